using System;
using System.IO;
using System.Text;

namespace Banrye
{
    /// <summary>Reads the calls on standard input, which banrye wrote and so are well formed.</summary>
    sealed class Json
    {
        byte[] text;
        int length;

        /// <summary>The offset of the next byte. A caller may go back to one that it saved.</summary>
        public int At;

        /// <summary>Leaves standard input at its end, so that the solver finds it empty.</summary>
        public Json()
        {
            var all = new MemoryStream();
            Channel.Input.CopyTo(all, 4096);
            text = all.GetBuffer();
            length = (int)all.Length;
        }

        public bool HasMore => At < length;

        public char Next => (char)text[At];

        /// <summary>Steps past the end of a line, and lets go of the text if that was the last.</summary>
        public void EndLine()
        {
            At = Array.IndexOf(text, (byte)'\n', At) + 1;
            text = HasMore ? text : null;
        }

        /// <summary>Steps into the list or map that starts here, or on to its next item, if it has one.</summary>
        public bool NextItem()
        {
            int sign = text[At++];
            if ((sign == '[' || sign == '{') && (Next == ']' || Next == '}'))
            {
                sign = text[At++];
            }
            return sign != ']' && sign != '}';
        }

        /// <summary>How many items the list that starts here has.</summary>
        public int Count()
        {
            int start = At, count = 0;
            for (; NextItem(); count++)
            {
                Skip();
            }
            At = start;
            return count;
        }

        /// <summary>The value that starts here, as it is written.</summary>
        public string Raw()
        {
            int start = At;
            Skip();
            return Encoding.UTF8.GetString(text, start, At - start);
        }

        void Skip()
        {
            for (int depth = 0; depth > 0 || (Next != ',' && Next != ':' && Next != ']' && Next != '}'); At++)
            {
                if (Next == '"')
                {
                    for (At++; Next != '"';)
                    {
                        At += Next == '\\' ? 2 : 1;
                    }
                }
                depth += Next == '[' || Next == '{' ? 1 : Next == ']' || Next == '}' ? -1 : 0;
            }
        }

        /// <summary>The text of a string, or null for any other value.</summary>
        public static string Unquoted(string raw)
        {
            if (raw[0] != '"')
            {
                return null;
            }
            var plain = new StringBuilder(raw.Length);
            for (int at = 1; at < raw.Length - 1; at++)
            {
                if (raw[at] != '\\')
                {
                    plain.Append(raw[at]);
                }
                else if (raw[++at] == 'u')
                {
                    plain.Append((char)Convert.ToInt32(raw.Substring(at + 1, 4), 16));
                    at += 4;
                }
                else
                {
                    plain.Append("\b\f\n\r\t\"\\/"["bfnrt\"\\/".IndexOf(raw[at])]);
                }
            }
            return plain.ToString();
        }
    }
}
