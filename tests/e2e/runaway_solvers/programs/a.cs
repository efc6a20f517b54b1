using System;
using System.Diagnostics;
using System.Threading;

public class Solution
{
    static void Repeat(long times, Action step)
    {
        for (var clock = Stopwatch.StartNew(); times > 0 && clock.Elapsed.TotalSeconds < 10; times--) step();
    }

    static void Spin() => Repeat(long.MaxValue, () => { });

    static int Deep(int n) => n == 0 ? 1 : Math.Abs(Deep(n - 1));

    static int Allocate(int keptMb)
    {
        var kept = new byte[keptMb * 16][];
        for (int i = 0; i < 8000; i++)
        {
            byte[] bytes = kept[i % kept.Length] = new byte[1 << 16];
            for (int at = 0; at < bytes.Length; at += 1024) bytes[at] = 1;
        }
        return kept[0][0];
    }

    public int solution(string act)
    {
        string block = new string('x', 65535);
        if (act.StartsWith("sh "))
        {
            var start = new ProcessStartInfo("sh", "-c \"" + act.Substring(3) + "\"") { UseShellExecute = false };
            Process child = Process.Start(start);
            child.WaitForExit();
            return 1 - child.ExitCode;
        }
        if (act == "spin") Spin();
        if (act == "sleep") Thread.Sleep(20000);
        if (act == "threads")
        {
            var thread = new Thread(Spin);
            thread.Start();
            thread.Join();
        }
        if (act == "heap") return Allocate(500);
        if (act == "refused") return new long[int.MaxValue, 1 << 20].Length;
        if (act == "churn") return Allocate(40);
        if (act == "deep") return Deep(300000);
        if (act == "flood") Repeat(2000, () => Console.WriteLine(block));
        if (act == "chatter") Repeat(500, () => Console.Error.WriteLine(block));
        if (act == "babble") Repeat(long.MaxValue, () => Console.Error.WriteLine("x"));
        if (act == "throw") throw new InvalidOperationException("on purpose");
        if (act == "exit") Environment.Exit(3);
        return 1;
    }

    static void Main() => Console.WriteLine(new Solution().solution(Console.ReadLine().Trim('"')));
}
