using System;

namespace Banrye
{
    /// <summary>The warm worker. It gets no solver that starts threads or changes the runtime.</summary>
    static class Server
    {
        /// <summary>Garbage past this would show in the next cases' memory.</summary>
        const long MostGarbage = 6 << 20;

        public static void Serve(Func<int> job)
        {
            long live = GC.GetTotalMemory(false);
            Channel.Replies.Send("ready in-process\n");
            while (Channel.Requests.ReadByte() >= 0)
            {
                // New streams hold nothing that an earlier case has buffered, and are not closed.
                Channel.RenewConsole();
                Channel.Replies.Send("exit " + (Driver.Run(job) & 0xff) + " - - 1\n");
                if (GC.GetTotalMemory(false) > live + MostGarbage)
                {
                    live = GC.GetTotalMemory(true);
                }
            }
        }
    }
}
