using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Banrye
{
    /// <summary>Reads the values of a call straight into the types of a method's parameters.</summary>
    sealed class Arguments
    {
        const int MostShown = 40;

        public readonly Json Json;
        readonly Nodes nodes;

        public Arguments(Json json, Nodes nodes)
        {
            Json = json;
            this.nodes = nodes;
        }

        /// <summary>A parameter that the call has no value for gets its default.</summary>
        public object[] ReadAll(ParameterInfo[] parameters)
        {
            var arguments = new object[parameters.Length];
            int index = 0;
            for (; Json.NextItem(); index++)
            {
                Type type = parameters[index].ParameterType;
                try
                {
                    arguments[index] = Read(type.IsByRef ? type.GetElementType() : type);
                }
                catch (Mismatch why)
                {
                    throw new Mismatch("argument\t" + (index + 1) + "\t" + NameOf(type) + "\t" + why.Message);
                }
            }
            for (; index < parameters.Length; index++)
            {
                arguments[index] = parameters[index].DefaultValue;
            }
            return arguments;
        }

        public static string NameOf(Type type)
        {
            string inner = string.Join(", ", Array.ConvertAll(type.GenericTypeArguments, NameOf));
            return type.IsGenericType ? type.Name.Split('`')[0] + "<" + inner + ">" : type.Name;
        }

        public object Read(Type declared)
        {
            Type type = Nullable.GetUnderlyingType(declared) ?? declared;
            if (Json.Next == 'n' && (!declared.IsValueType || type != declared))
            {
                Json.Raw();
                return null;
            }
            if (type == typeof(object))
            {
                return Read(Suggested());
            }
            if (Nodes.IsNested(type))
            {
                return ReadNested(type);
            }
            object container = Json.Next == '[' ? ReadList(type) : Json.Next == '{' ? ReadMap(type) : null;
            if (container != null)
            {
                return container;
            }
            string word = Json.Raw(), wanted;
            return Scalar(word, type, out wanted) ?? throw Misfit(word, wanted);
        }

        static Mismatch Misfit(string word, string wanted)
        {
            return new Mismatch((word.Length > MostShown ? word.Substring(0, MostShown) + "..." : word) + "\t" + wanted);
        }

        /// <summary>The type that the next value's own form suggests.</summary>
        Type Suggested()
        {
            int start = Json.At;
            string word = Json.Raw();
            Json.At = start;
            switch (word[0])
            {
                case '[': return typeof(List<object>);
                case '{': return typeof(Dictionary<string, object>);
                case '"': return typeof(string);
                case 't': case 'f': return typeof(bool);
            }
            long integer;
            return !long.TryParse(word, out integer) ? typeof(double) : integer == (int)integer ? typeof(int) : typeof(long);
        }

        /// <summary>Null where the type takes no list.</summary>
        object ReadList(Type type)
        {
            if (nodes.Has(type))
            {
                return nodes.Read(this, type);
            }
            if (type.IsArray)
            {
                return type.GetArrayRank() == 1 ? ReadArray(type.GetElementType()) : ReadGrid(type);
            }
            if (type.GenericTypeArguments.Length != 1)
            {
                return null;
            }
            Type item = type.GenericTypeArguments[0], list = typeof(List<>).MakeGenericType(item);
            Type made = type.IsInterface ? list : type;
            ConstructorInfo from = made.GetConstructor(new[] { typeof(IEnumerable<>).MakeGenericType(item) });
            if (type.GetGenericTypeDefinition() == typeof(IEnumerator<>))
            {
                // LeetCode passes an enumerator that stands at its first item.
                IEnumerator items = ((IEnumerable)ReadList(list)).GetEnumerator();
                items.MoveNext();
                return items;
            }
            bool fits = from != null && type.IsAssignableFrom(made);
            return fits ? from.Invoke(new object[] { ReadArray(item) }) : null;
        }

        Array ReadArray(Type item)
        {
            var array = Array.CreateInstance(item, Json.Count());
            for (int index = 0; Json.NextItem(); index++)
            {
                array.SetValue(Read(item), index);
            }
            return array;
        }

        /// <summary>Programmers passes a table as an array such as <c>int[,]</c>.</summary>
        Array ReadGrid(Type type)
        {
            var lengths = new int[type.GetArrayRank()];
            int start = Json.At;
            for (int rank = 0; rank < lengths.Length && Json.Next == '['; rank++, Json.At++)
            {
                lengths[rank] = Json.Count();
            }
            Json.At = start;
            var grid = Array.CreateInstance(type.GetElementType(), lengths);
            Fill(grid, new int[lengths.Length], 0);
            return grid;
        }

        void Fill(Array grid, int[] place, int rank)
        {
            if (rank == place.Length)
            {
                grid.SetValue(Read(grid.GetType().GetElementType()), place);
                return;
            }
            if (Json.Next != '[' || Json.Count() != grid.GetLength(rank))
            {
                throw Misfit(Json.Raw(), "list" + grid.GetLength(rank));
            }
            for (place[rank] = 0; Json.NextItem(); place[rank]++)
            {
                Fill(grid, place, rank + 1);
            }
        }

        /// <summary>Null where the type takes no map.</summary>
        object ReadMap(Type type)
        {
            Type[] parts = type.GenericTypeArguments;
            Type made = parts.Length == 2 ? typeof(Dictionary<,>).MakeGenericType(parts) : null;
            if (!type.IsAssignableFrom(made))
            {
                return null;
            }
            var map = (IDictionary)Activator.CreateInstance(made);
            while (Json.NextItem())
            {
                object key = Read(parts[0]);
                Json.At++; // The colon.
                map[key] = Read(parts[1]);
            }
            return map;
        }

        object ReadNested(Type type)
        {
            if (Json.Next != '[')
            {
                return Activator.CreateInstance(type, Read(typeof(int)));
            }
            object list = Activator.CreateInstance(type);
            while (Json.NextItem())
            {
                type.GetMethod("Add").Invoke(list, new[] { ReadNested(type) });
            }
            return list;
        }

        /// <summary>Null where the word does not fit. <c>wanted</c> is a word such as "string".</summary>
        static object Scalar(string word, Type type, out string wanted)
        {
            string text = Json.Unquoted(word);
            TypeCode code = type.IsEnum ? TypeCode.Object : Type.GetTypeCode(type);
            switch (code)
            {
                case TypeCode.String:
                    wanted = "string";
                    return text;
                case TypeCode.Char:
                    wanted = "char";
                    return text?.Length == 1 ? (object)text[0] : null;
                case TypeCode.Boolean:
                    wanted = "boolean";
                    return word == "true" || word == "false" ? (object)(word == "true") : null;
                case TypeCode.Object:
                case TypeCode.DateTime:
                    bool isBig = type.Name == "BigInteger";
                    wanted = isBig ? "int" : typeof(IEnumerable).IsAssignableFrom(type) ? "list" : "other";
                    bool fits = isBig && word.TrimStart('-').TrimStart("0123456789".ToCharArray()) == "";
                    return fits ? type.GetMethod("Parse", new[] { typeof(string) }).Invoke(null, new object[] { word }) : null;
            }
            try
            {
                wanted = null;
                return Convert.ChangeType(word, code, CultureInfo.InvariantCulture);
            }
            catch (Exception error) when (error is FormatException || error is OverflowException)
            {
                string sign = type.Name[0] == 'U' || code == TypeCode.Byte ? "uint" : "int";
                wanted = code >= TypeCode.Single ? "number" : sign + 8 * Marshal.SizeOf(type);
                return null;
            }
        }
    }
}
