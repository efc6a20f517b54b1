package banrye;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** One warm case's standard streams and exit. Closing them leaves the descriptors open. */
public final class Streams {
    // Closing any stream on a descriptor closes the others too. That is the only sign of it on
    // Windows, where a standard descriptor stays valid.
    private static final FileInputStream IN =
            new FileInputStream(FileDescriptor.in) {
                @Override
                public void close() {
                    wasClosed = true;
                }
            };
    private static final FileOutputStream OUT = new Output(FileDescriptor.out);
    private static final FileOutputStream ERR = new Output(FileDescriptor.err);
    private static volatile boolean wasClosed;
    private static volatile Streams current;

    private volatile Integer exitCode;

    private Streams() {}

    /** They buffer as the JVM's own do, so what a program fails to flush is lost here too. */
    static Streams install() {
        current = new Streams();
        System.setIn(new BufferedInputStream(new Input()));
        System.setOut(current.printer(OUT));
        System.setErr(current.printer(ERR));
        return current;
    }

    static byte[] readInput() throws IOException {
        return new Input().readAllBytes();
    }

    static boolean areIntact() {
        return !wasClosed;
    }

    /** Stands in for System.exit. What finally blocks write on the way out is dropped. */
    public static void exit(int code) {
        current.end(code);
        throw new Error("System.exit");
    }

    /** The first code counts. */
    synchronized int end(int code) {
        if (exitCode == null) {
            exitCode = code & 0xff;
        }
        return exitCode;
    }

    boolean haveEnded() {
        return exitCode != null;
    }

    private PrintStream printer(OutputStream target) {
        OutputStream gate =
                new OutputStream() {
                    @Override
                    public void write(int value) throws IOException {
                        write(new byte[] {(byte) value}, 0, 1);
                    }

                    @Override
                    public void write(byte[] bytes, int from, int length) throws IOException {
                        if (!haveEnded()) {
                            target.write(bytes, from, length);
                        }
                    }
                };
        return new PrintStream(new BufferedOutputStream(gate), true, StandardCharsets.UTF_8);
    }

    private static final class Output extends FileOutputStream {
        Output(FileDescriptor descriptor) {
            super(descriptor);
        }

        @Override
        public void close() {
            wasClosed = true;
        }
    }

    private static final class Input extends FilterInputStream {
        Input() {
            super(IN);
        }

        @Override
        public void close() {}
    }
}
