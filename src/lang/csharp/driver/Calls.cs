using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;

namespace Banrye
{
    /// <summary>Calls the solver's function, or drives its class, once for each line of standard input.</summary>
    sealed class Calls
    {
        static readonly bool IsMetered = Environment.GetEnvironmentVariable("BANRYE_METER") != null;

        readonly Solver solver;
        readonly string className, methodName;
        /// <summary>What a line is answered with: "result", "with-argument" or "sequence".</summary>
        readonly string answer;
        readonly Dictionary<string, string[]> nodeFields = new Dictionary<string, string[]>();

        /// <summary>
        /// From <c>start</c> on, the words are the class, the method, the kind of answer, and each
        /// class of nodes, such as <c>ListNode:val,next</c>.
        /// </summary>
        public Calls(Solver solver, string[] words, int start)
        {
            this.solver = solver;
            className = words[start];
            methodName = words[start + 1];
            answer = words[start + 2];
            for (int index = start + 3; index < words.Length; index++)
            {
                nodeFields[words[index].Split(':')[0]] = words[index].Split(':')[1].Split(',');
            }
        }

        public int AnswerAll()
        {
            for (var json = new Json(); json.HasMore;)
            {
                Channel.Results.Send(Answer(json) + "\n");
            }
            return 0;
        }

        string Answer(Json json)
        {
            Type owner = solver.FreshClass(className);
            var nodes = new Nodes(nodeFields);
            var values = new Arguments(json, nodes);
            var results = new Results(nodes);
            List<Call> calls;
            try
            {
                calls = answer == "sequence" ? ReadSequence(owner, values) : new List<Call> { Read(owner, methodName, values) };
            }
            catch (Mismatch why)
            {
                return "!misfit " + why.Message;
            }
            finally
            {
                json.EndLine();
            }
            if (IsMetered)
            {
                GC.Collect();
            }
            try
            {
                Mark("resume\n");
                if (answer == "sequence")
                {
                    Drive(calls, results);
                }
                else
                {
                    results.Write(Invoke(owner, calls[0]));
                }
                return results.Line.ToString();
            }
            catch (Mismatch why)
            {
                return "!result " + why.Message;
            }
        }

        object Invoke(Type owner, Call call)
        {
            object instance = call.Target.IsStatic ? null : Activator.CreateInstance(owner, true);
            object result = call.Target.Invoke(instance, call.Values);
            // A lazy sequence does its work only when it is read, and that work is the solver's.
            bool isLazy = ((MethodInfo)call.Target).ReturnType.Name.StartsWith("IEnumerable");
            if (!isLazy || result is ICollection)
            {
                Mark("pause\n");
            }
            if (call.Values.Length > 0 && ((MethodInfo)call.Target).ReturnType == typeof(void))
            {
                return call.Values[0];
            }
            return call.Values.Length > 0 && answer == "with-argument" ? new[] { result, call.Values[0] } : result;
        }

        static void Drive(List<Call> calls, Results results)
        {
            object instance = ((ConstructorInfo)calls[0].Target).Invoke(calls[0].Values);
            results.Line.Append("[null");
            foreach (Call call in calls.GetRange(1, calls.Count - 1))
            {
                results.Line.Append(',');
                results.Write(call.Target.Invoke(instance, call.Values));
            }
            results.Line.Append(']');
            Mark("pause\n");
        }

        /// <summary>The constructor's call comes first.</summary>
        static List<Call> ReadSequence(Type owner, Arguments values)
        {
            Json json = values.Json;
            json.NextItem();
            var calls = new List<Call> { Read(owner, ConstructorInfo.ConstructorName, values) };
            while (json.NextItem())
            {
                json.NextItem();
                string name = Json.Unquoted(json.Raw());
                json.NextItem();
                calls.Add(Read(owner, name, values));
                json.NextItem();
            }
            return calls;
        }

        /// <summary>Reads a list of arguments for the first overload that they fit, the public ones first.</summary>
        static Call Read(Type owner, string name, Arguments values)
        {
            MemberInfo[] overloads = owner.GetMember(name, MemberTypes.Method | MemberTypes.Constructor, Solver.Members);
            Array.Sort(overloads, (one, other) => Rank(one).CompareTo(Rank(other)));
            int start = values.Json.At, given = values.Json.Count();
            Mismatch first = null;
            foreach (MethodBase target in overloads)
            {
                ParameterInfo[] parameters = target.GetParameters();
                try
                {
                    if (given == parameters.Length || (given < parameters.Length && parameters[given].HasDefaultValue))
                    {
                        return new Call { Target = target, Values = values.ReadAll(parameters) };
                    }
                }
                catch (Mismatch why)
                {
                    first = first ?? why;
                    values.Json.At = start;
                }
            }
            throw first ?? new Mismatch("count\t" + ((MethodBase)overloads[0]).GetParameters().Length + "\t" + given);
        }

        static long Rank(MemberInfo overload)
        {
            return (((MethodBase)overload).IsPublic ? 0 : 1L << 32) + overload.MetadataToken;
        }

        /// <summary>Tells banrye when the solver's code starts and ends.</summary>
        static void Mark(string line)
        {
            if (IsMetered)
            {
                Channel.Replies.Send(line);
                Channel.Requests.ReadByte();
            }
        }

        sealed class Call
        {
            public MethodBase Target;
            public object[] Values;
        }
    }
}
