package banrye;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** An agent that writes down the solver's innermost frames every few milliseconds. */
public final class Sampler extends Thread {
    private static final int INTERVAL_MILLISECONDS = 4;
    private static final int MOST_FRAMES = 16;

    private Sampler() {
        setDaemon(true);
    }

    public static void premain(String options) {
        new Sampler().start();
    }

    @Override
    public void run() {
        try (OutputStream file = new FileOutputStream(".banrye-samples", true)) {
            while (true) {
                Thread.sleep(INTERVAL_MILLISECONDS);
                for (Map.Entry<Thread, StackTraceElement[]> it : getAllStackTraces().entrySet()) {
                    if (it.getKey() != this && it.getKey().getState() == State.RUNNABLE) {
                        file.write(line(it.getValue()).getBytes(StandardCharsets.UTF_8));
                    }
                }
            }
        } catch (IOException | InterruptedException | OutOfMemoryError stopped) {
            // The samples so far are in the file.
        }
    }

    /** Leaves out the frames of the JDK and of the driver, whose files may be named as the user's. */
    private static String line(StackTraceElement[] stack) {
        StringBuilder line = new StringBuilder("1");
        int frames = 0;
        for (int at = 0; at < stack.length && frames < MOST_FRAMES; at++) {
            StackTraceElement frame = stack[at];
            if (frame.getModuleName() == null && !frame.getClassName().startsWith("banrye.")) {
                line.append('\t').append(frame.getFileName());
                line.append(':').append(frame.getLineNumber());
                frames++;
            }
        }
        return frames == 0 ? "" : line.append('\n').toString();
    }
}
