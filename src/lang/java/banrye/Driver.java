package banrye;

import java.io.FileDescriptor;
import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;

/**
 * Takes a folder of classes and a class, or a runnable jar. For a function, the further words of
 * {@link Calls} follow. With no arguments it does nothing, which shows what a start costs, or else
 * is a worker that many solvers share.
 */
public final class Driver {
    /** What one case runs. */
    interface Job {
        void run() throws Exception;
    }

    private Driver() {}

    public static void main(String[] args) throws Exception {
        if (System.getenv("BANRYE_SERVE") != null) {
            new Server().serve(args);
        } else if (args.length > 0) {
            // A pool that the function never shut down must not keep the process.
            System.exit(run(job(new Classes(args[0], false), args)));
        }
    }

    static Job job(Classes classes, String[] args) throws IOException, ReflectiveOperationException {
        if (args.length > 2) {
            return new Calls(classes, Arrays.asList(args).subList(1, args.length));
        }
        return new Program(classes, args.length > 1 ? args[1] : classes.mainOfJar());
    }

    /** Gives the exit code, and reports an uncaught exception as the JVM would. */
    static int run(Job job) {
        try {
            job.run();
            return 0;
        } catch (Throwable caught) {
            Throwable thrown =
                    caught instanceof InvocationTargetException ? caught.getCause() : caught;
            Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
            for (Throwable next = thrown; next != null && seen.add(next); next = next.getCause()) {
                next.setStackTrace(withoutDriver(next.getStackTrace()));
            }
            System.err.print("Exception in thread \"main\" ");
            thrown.printStackTrace();
            return 1;
        }
    }

    private static StackTraceElement[] withoutDriver(StackTraceElement[] frames) {
        int end = frames.length;
        while (end > 0
                && (frames[end - 1].getModuleName() != null
                        || frames[end - 1].getClassName().startsWith("banrye.")
                        || frames[end - 1].getClassName().startsWith("jdk.internal."))) {
            end--;
        }
        return Arrays.copyOf(frames, end);
    }

    /** The channel that an environment variable names. The jar's manifest opens java.io for this. */
    static FileDescriptor channel(String variable) throws ReflectiveOperationException {
        String number = System.getenv().getOrDefault(variable, "-1");
        if (number.equals("1")) {
            return FileDescriptor.out;
        }
        // Only Windows has this variable.
        String handle = System.getenv(variable + "_HANDLE");
        FileDescriptor descriptor = new FileDescriptor();
        Field field = FileDescriptor.class.getDeclaredField(handle == null ? "fd" : "handle");
        field.setAccessible(true);
        field.setInt(descriptor, Integer.parseInt(handle == null ? number : handle));
        return descriptor;
    }
}
