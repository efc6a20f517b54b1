using System;
using System.Collections;
using System.Globalization;
using System.Text;

namespace Banrye
{
    /// <summary>Writes the line that answers a call.</summary>
    sealed class Results
    {
        const int MostDepth = 1000;

        public readonly StringBuilder Line = new StringBuilder();
        readonly Nodes nodes;

        public Results(Nodes nodes) { this.nodes = nodes; }

        public void Write(object value, int depth = 0)
        {
            Type type = value?.GetType();
            if (depth > MostDepth)
            {
                throw new Mismatch("too-deep");
            }
            else if (value == null || value is bool)
            {
                Line.Append(value == null ? "null" : (bool)value ? "true" : "false");
            }
            else if (value is string || value is char || value is StringBuilder)
            {
                WriteText(value.ToString());
            }
            else if (value is double || value is float)
            {
                string word = ((IFormattable)value).ToString("R", CultureInfo.InvariantCulture);
                Line.Append(word).Append(word.IndexOfAny(".EIN".ToCharArray()) < 0 ? ".0" : "");
            }
            else if (type.IsPrimitive || value is decimal || type.Name == "BigInteger")
            {
                Line.Append(Convert.ToString(value, CultureInfo.InvariantCulture));
            }
            else if (nodes.Has(type))
            {
                Line.Append("{\"#node\":\"" + type.Name + "\",\"rows\":");
                WriteList(nodes.Rows(value), depth);
                Line.Append('}');
            }
            else if (Nodes.IsNested(type))
            {
                bool isInteger = (bool)type.GetMethod("IsInteger").Invoke(value, null);
                Write(type.GetMethod(isInteger ? "GetInteger" : "GetList").Invoke(value, null), depth);
            }
            else if (value is IDictionary)
            {
                WriteMap((IDictionary)value, depth);
            }
            else if (type.IsArray && type.GetArrayRank() > 1)
            {
                WriteGrid((Array)value, ((Array)value).GetEnumerator(), 0, depth);
            }
            else if (value is IEnumerable && type.GetInterface("ISet`1") == null)
            {
                WriteList((IEnumerable)value, depth);
            }
            else
            {
                throw new Mismatch("type\t" + Arguments.NameOf(type));
            }
        }

        void WriteList(IEnumerable items, int depth)
        {
            string separator = "";
            Line.Append('[');
            foreach (object item in items)
            {
                Line.Append(separator);
                Write(item, depth + 1);
                separator = ",";
            }
            Line.Append(']');
        }

        void WriteGrid(Array grid, IEnumerator cells, int rank, int depth)
        {
            if (rank == grid.Rank)
            {
                cells.MoveNext();
                Write(cells.Current, depth + 1);
                return;
            }
            Line.Append('[');
            for (int index = 0; index < grid.GetLength(rank); index++)
            {
                Line.Append(index > 0 ? "," : "");
                WriteGrid(grid, cells, rank + 1, depth);
            }
            Line.Append(']');
        }

        void WriteMap(IDictionary map, int depth)
        {
            string separator = "";
            Line.Append('{');
            foreach (DictionaryEntry entry in map)
            {
                Line.Append(separator);
                WriteText(Convert.ToString(entry.Key, CultureInfo.InvariantCulture));
                Line.Append(':');
                Write(entry.Value, depth + 1);
                separator = ",";
            }
            Line.Append('}');
        }

        void WriteText(string text)
        {
            Line.Append('"');
            foreach (char letter in text)
            {
                if (letter < ' ' || letter == '"' || letter == '\\')
                {
                    Line.Append("\\u").Append(((int)letter).ToString("x4"));
                }
                else
                {
                    Line.Append(letter);
                }
            }
            Line.Append('"');
        }
    }
}
