using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

namespace Banrye
{
    /// <summary>
    /// A descriptor, or a handle on Windows. It goes through the system's own library, since Mono opens
    /// none that it did not make, and .NET would keep an offset of its own.
    /// </summary>
    sealed class Channel : Stream
    {
        const int Interrupted = 4;
        const int StandardInputHandle = -10;

        public static readonly bool IsWindows = Path.DirectorySeparatorChar == '\\';
        public static readonly Channel Input = Standard(0);
        public static readonly Channel Output = Standard(1);
        public static readonly Channel Errors = Standard(2);
        public static readonly Channel Results = Named("BANRYE_RESULTS");
        public static readonly Channel Requests = Named("BANRYE_REQUESTS");
        public static readonly Channel Replies = Named("BANRYE_REPLIES");

        readonly int descriptor;

        Channel(int descriptor) { this.descriptor = descriptor; }

        static Channel Standard(int number)
        {
            return new Channel(IsWindows ? (int)GetStdHandle(StandardInputHandle - number) : number);
        }

        static Channel Named(string variable)
        {
            string number = Environment.GetEnvironmentVariable(variable) ?? "-1";
            string handle = Environment.GetEnvironmentVariable(variable + "_HANDLE");
            return number == "1" ? Output : new Channel(int.Parse(handle ?? number));
        }

        [DllImport("kernel32")]
        static extern IntPtr GetStdHandle(int which);

        [DllImport("kernel32")]
        static extern bool ReadFile(IntPtr handle, ref byte bytes, int count, out int done, IntPtr overlapped);

        [DllImport("kernel32")]
        static extern bool WriteFile(IntPtr handle, ref byte bytes, int count, out int done, IntPtr overlapped);

        [DllImport("libc", SetLastError = true)]
        static extern IntPtr read(int descriptor, ref byte bytes, IntPtr count);

        [DllImport("libc", SetLastError = true)]
        static extern IntPtr write(int descriptor, ref byte bytes, IntPtr count);

        /// <summary>Gives the console new streams, in UTF-8.</summary>
        public static void RenewConsole()
        {
            var text = new UTF8Encoding(false);
            Console.SetIn(new StreamReader(Input, text, false));
            Console.SetOut(new StreamWriter(Output, text) { AutoFlush = true });
            Console.SetError(new StreamWriter(Errors, text) { AutoFlush = true });
        }

        public void Send(string text)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(text);
            Write(bytes, 0, bytes.Length);
        }

        public override int Read(byte[] bytes, int offset, int count)
        {
            if (IsWindows && count > 0)
            {
                // It fails at the end of a pipe.
                int taken;
                return ReadFile((IntPtr)descriptor, ref bytes[offset], count, out taken, IntPtr.Zero) ? taken : 0;
            }
            long done = 0;
            while (count > 0 && (done = (long)read(descriptor, ref bytes[offset], (IntPtr)count)) < 0)
            {
                ThrowUnlessInterrupted();
            }
            return (int)done;
        }

        public override void Write(byte[] bytes, int offset, int count)
        {
            if (IsWindows && count > 0)
            {
                int written;
                if (!WriteFile((IntPtr)descriptor, ref bytes[offset], count, out written, IntPtr.Zero))
                {
                    throw new IOException("cannot write");
                }
                return;
            }
            for (int end = offset + count; offset < end;)
            {
                long done = (long)write(descriptor, ref bytes[offset], (IntPtr)(end - offset));
                if (done < 0)
                {
                    ThrowUnlessInterrupted();
                }
                offset += (int)Math.Max(done, 0);
            }
        }

        static void ThrowUnlessInterrupted()
        {
            int error = Marshal.GetLastWin32Error();
            if (error != Interrupted)
            {
                throw new IOException("errno " + error);
            }
        }

        public override bool CanRead => true;
        public override bool CanWrite => true;
        public override bool CanSeek => false;
        public override long Length { get { throw new NotSupportedException(); } }

        public override long Position
        {
            get { throw new NotSupportedException(); }
            set { throw new NotSupportedException(); }
        }

        public override void Flush() { }
        public override long Seek(long offset, SeekOrigin origin) { throw new NotSupportedException(); }
        public override void SetLength(long value) { throw new NotSupportedException(); }
    }
}
