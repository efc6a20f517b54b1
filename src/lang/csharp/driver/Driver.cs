using System;
using System.Reflection;
using System.Threading;

namespace Banrye
{
    /// <summary>
    /// Takes the size of the stack in KB, and an assembly. For a function, the words of
    /// <see cref="Calls"/> follow. With no arguments it does nothing, which shows what a start costs.
    /// </summary>
    static class Driver
    {
        static void Main(string[] args)
        {
            if (args.Length == 0)
            {
                return;
            }
            if (Channel.IsWindows)
            {
                // The usual streams are in the console's code page.
                Channel.RenewConsole();
            }
            var solver = new Solver(args[1]);
            Func<int> job = solver.RunMain;
            if (args.Length > 2)
            {
                job = new Calls(solver, args, 2).AnswerAll;
            }
            // A thread that the function left running must not keep the process.
            ThreadStart work = () => Environment.Exit(Run(job));
            if (Environment.GetEnvironmentVariable("BANRYE_SERVE") != null)
            {
                work = () => Server.Serve(job);
            }
            var thread = new Thread(work, int.Parse(args[0]) * 1024);
            thread.Start();
            thread.Join();
        }

        /// <summary>Gives the exit code, and reports an uncaught exception as the runtime would.</summary>
        public static int Run(Func<int> job)
        {
            try
            {
                return job();
            }
            catch (Exception caught)
            {
                Exception thrown = caught is TargetInvocationException ? caught.InnerException : caught;
                string[] lines = Array.FindAll(thrown.ToString().Split('\n'), line => !IsOwnFrame(line));
                Channel.Errors.Send("Unhandled exception. " + string.Join("\n", lines) + "\n");
                return 1;
            }
        }

        static bool IsOwnFrame(string line)
        {
            string[] signs = { "Banrye.", "System.Reflection.", "InvokeStub_", "InvokeMethod(", "(wrapper " };
            return line.StartsWith("  ") && Array.Exists(signs, line.Contains);
        }
    }
}
