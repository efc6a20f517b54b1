using System;
using System.IO;
using System.Text;

namespace Banrye
{
    /// <summary>The warm worker. It gets no solver that starts threads or changes the runtime.</summary>
    static class Server
    {
        /// <summary>Garbage past this would show in the next cases' memory.</summary>
        const long MostGarbage = 6 << 20;

        public static void Serve(Func<int> job)
        {
            var text = new UTF8Encoding(false);
            long live = GC.GetTotalMemory(false);
            Channel.Replies.Send("ready in-process\n");
            while (Channel.Requests.ReadByte() >= 0)
            {
                // New streams hold nothing that an earlier case has buffered, and are not closed.
                Console.SetIn(new StreamReader(Channel.Input, text, false));
                Console.SetOut(new StreamWriter(Channel.Output, text) { AutoFlush = true });
                Console.SetError(new StreamWriter(Channel.Errors, text) { AutoFlush = true });
                Channel.Replies.Send("exit " + (Driver.Run(job) & 0xff) + " - - 1\n");
                if (GC.GetTotalMemory(false) > live + MostGarbage)
                {
                    live = GC.GetTotalMemory(true);
                }
            }
        }
    }
}
