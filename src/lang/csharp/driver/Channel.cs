using System;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

namespace Banrye
{
    /// <summary>A descriptor, through the C library, since Mono opens none that it did not make.</summary>
    sealed class Channel : Stream
    {
        const int Interrupted = 4;

        public static readonly Channel Input = new Channel(0);
        public static readonly Channel Output = new Channel(1);
        public static readonly Channel Errors = new Channel(2);
        public static readonly Channel Results = Named("BANRYE_RESULTS");
        public static readonly Channel Requests = Named("BANRYE_REQUESTS");
        public static readonly Channel Replies = Named("BANRYE_REPLIES");

        readonly int descriptor;

        Channel(int descriptor) { this.descriptor = descriptor; }

        static Channel Named(string variable)
        {
            return new Channel(int.Parse(Environment.GetEnvironmentVariable(variable) ?? "-1"));
        }

        [DllImport("libc", SetLastError = true)]
        static extern IntPtr read(int descriptor, ref byte bytes, IntPtr count);

        [DllImport("libc", SetLastError = true)]
        static extern IntPtr write(int descriptor, ref byte bytes, IntPtr count);

        public void Send(string text)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(text);
            Write(bytes, 0, bytes.Length);
        }

        public override int Read(byte[] bytes, int offset, int count)
        {
            long done = 0;
            while (count > 0 && (done = (long)read(descriptor, ref bytes[offset], (IntPtr)count)) < 0)
            {
                ThrowUnlessInterrupted();
            }
            return (int)done;
        }

        public override void Write(byte[] bytes, int offset, int count)
        {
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
