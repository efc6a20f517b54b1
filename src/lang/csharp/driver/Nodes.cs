using System;
using System.Collections;
using System.Collections.Generic;
using System.Reflection;
using System.Runtime.CompilerServices;

namespace Banrye
{
    /// <summary>The nodes of one call. It builds them from rows of fields, and walks them into such rows.</summary>
    sealed class Nodes
    {
        readonly Dictionary<string, string[]> fieldNames;
        /// <summary>It is indexed by id. A node is made when its id is first seen.</summary>
        readonly List<object> given = new List<object>();
        /// <summary>It is filled only once a node is returned, since the heap is the solver's until then.</summary>
        Dictionary<object, int> ids;

        /// <summary>Takes the names of each class's fields, by the name of the class.</summary>
        public Nodes(Dictionary<string, string[]> fieldNames) { this.fieldNames = fieldNames; }

        public bool Has(Type type) => fieldNames.ContainsKey(type.Name);

        public static bool IsNested(Type type) => type.Name == "NestedInteger" && !type.IsInterface;

        public object Read(Arguments values, Type type)
        {
            Json json = values.Json;
            FieldInfo[] fields = Fields(type);
            Func<object> blank = Blanks(type);
            json.NextItem();
            object first = Link(json, blank);
            while (json.NextItem())
            {
                json.NextItem();
                object node = Link(json, blank);
                for (int index = 0; json.NextItem(); index++)
                {
                    Type declared = fields[index].FieldType;
                    object value =
                        declared == type ? Link(json, blank)
                        : HoldsLinks(declared, type) ? Links(json, type, declared, blank)
                        : values.Read(declared);
                    fields[index].SetValue(node, value);
                }
            }
            return first;
        }

        object Link(Json json, Func<object> blank)
        {
            int id;
            if (!int.TryParse(json.Raw(), out id))
            {
                return null;
            }
            while (given.Count <= id)
            {
                given.Add(null);
            }
            return given[id] ?? (given[id] = blank());
        }

        object Links(Json json, Type type, Type declared, Func<object> blank)
        {
            var links = Array.CreateInstance(type, json.Count());
            for (int index = 0; json.NextItem(); index++)
            {
                links.SetValue(Link(json, blank), index);
            }
            return declared.IsArray ? links : Activator.CreateInstance(typeof(List<>).MakeGenericType(type), new object[] { links });
        }

        static bool HoldsLinks(Type declared, Type type)
        {
            return declared.GetElementType() == type || Array.IndexOf(declared.GenericTypeArguments, type) == 0;
        }

        /// <summary>Makes nodes with the simplest constructor, since a file may define its own class.</summary>
        static Func<object> Blanks(Type type)
        {
            ConstructorInfo[] all = type.GetConstructors(Solver.Members & ~BindingFlags.Static);
            Array.Sort(all, (one, other) => one.GetParameters().Length - other.GetParameters().Length);
            int count = all[0].GetParameters().Length;
            // Reflection passes zero where it is given null for a number.
            return () => all[0].Invoke(new object[count]);
        }

        /// <summary>A row for <c>first</c>, and for each node that it leads to.</summary>
        public IEnumerable<List<object>> Rows(object first)
        {
            Type type = first.GetType();
            FieldInfo[] fields = Fields(type);
            var queue = new List<object>();
            var seen = new HashSet<object>(new Identity());
            Func<object, object> link = node =>
            {
                if (node != null && seen.Add(node))
                {
                    queue.Add(node);
                }
                return node == null ? null : (object)Id(node);
            };
            link(first);
            for (int next = 0; next < queue.Count; next++)
            {
                var row = new List<object> { Id(queue[next]) };
                foreach (FieldInfo field in fields)
                {
                    object value = field.GetValue(queue[next]);
                    if (HoldsLinks(field.FieldType, type))
                    {
                        var links = new List<object>();
                        foreach (object node in (IEnumerable)value ?? new object[0])
                        {
                            links.Add(link(node));
                        }
                        value = links;
                    }
                    row.Add(field.FieldType == type ? link(value) : value);
                }
                yield return row;
            }
        }

        /// <summary>It is negative for a node that the solver made.</summary>
        int Id(object node)
        {
            if (ids == null)
            {
                ids = new Dictionary<object, int>(new Identity());
                for (int index = 0; index < given.Count; index++)
                {
                    ids[given[index] ?? new object()] = index;
                }
            }
            int id;
            return ids.TryGetValue(node, out id) ? id : (ids[node] = -1 - ids.Count);
        }

        /// <summary>A solver's own class may have properties in place of fields.</summary>
        FieldInfo[] Fields(Type type)
        {
            const BindingFlags anyCase = Solver.Members | BindingFlags.IgnoreCase;
            return Array.ConvertAll(fieldNames[type.Name], name =>
                type.GetField(name, anyCase)
                ?? type.GetField("<" + name + ">k__BackingField", anyCase)
                ?? throw new Mismatch("no-field\t" + type.Name + "\t" + name));
        }

        sealed class Identity : IEqualityComparer<object>
        {
            bool IEqualityComparer<object>.Equals(object one, object other) => one == other;

            public int GetHashCode(object node) => RuntimeHelpers.GetHashCode(node);
        }
    }
}
