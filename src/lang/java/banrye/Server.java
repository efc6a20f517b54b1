package banrye;

import banrye.ClassFile.Behaviour;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/** The warm worker. Each case gets a main thread of its own. */
final class Server {
    /** Garbage and dead classes past this would show in the next cases' memory. */
    private static final long MOST_GARBAGE = 6 << 20;

    private static final long POLL_MILLIS = 20;

    private static final int LOAD = '+';

    private final InputStream requests;
    private final OutputStream replies;
    private final ThreadGroup everyone = Thread.currentThread().getThreadGroup().getParent();
    private Driver.Job job;
    private boolean isCold;

    Server() throws ReflectiveOperationException {
        requests = new FileInputStream(Driver.channel("BANRYE_REQUESTS"));
        replies = new FileOutputStream(Driver.channel("BANRYE_REPLIES"));
    }

    /** {@code words} name the solver, unless requests will. */
    void serve(String[] words) throws IOException, InterruptedException, ReflectiveOperationException {
        if (words.length > 0) {
            load(words);
        }
        long live = heapInUse();
        reply("ready in-process");
        for (int request; (request = requests.read()) >= 0; ) {
            if (request == LOAD) {
                load(new String(Streams.readInput(), StandardCharsets.UTF_8).split("\0", -1));
                reply("loaded");
            } else {
                reply(isCold ? "cold" : runCase());
            }
            if (heapInUse() > live + MOST_GARBAGE) {
                System.gc();
                live = heapInUse();
            }
        }
    }

    private void load(String[] words) throws IOException, ReflectiveOperationException {
        Classes classes = new Classes(words[0], true);
        job = Driver.job(classes, words);
        Set<Behaviour> behaviours = classes.behaviours;
        // Writes to a bare descriptor could not be held back after an exit.
        isCold =
                behaviours.contains(Behaviour.NEEDS_OWN_PROCESS)
                        || behaviours.contains(Behaviour.EXITS) && behaviours.contains(Behaviour.USES_DESCRIPTORS);
    }

    private String runCase() throws InterruptedException {
        Streams streams = Streams.install();
        int threadsBefore = everyone.activeCount();

        Main main = new Main();
        for (main.start(); main.isAlive() && !streams.haveEnded(); ) {
            main.join(POLL_MILLIS);
        }
        for (Thread other; !streams.haveEnded() && (other = working()) != null; ) {
            other.join(POLL_MILLIS);
        }
        int code = streams.end(main.code);
        // After an exit, threads need a moment to unwind.
        main.join(POLL_MILLIS);
        Thread unwinding = working();
        if (unwinding != null) {
            unwinding.join(POLL_MILLIS);
        }

        boolean leftThreads = main.isAlive() || everyone.activeCount() > threadsBefore;
        boolean keep = !leftThreads && Streams.areIntact();
        // Java has no exact clock for all its threads, the collector's too, so banrye measures.
        return "exit " + code + " - - " + (keep ? 1 : 0);
    }

    /** A thread that would keep a JVM from ending. */
    private Thread working() {
        Thread[] threads = new Thread[everyone.activeCount() + 16];
        for (int index = everyone.enumerate(threads) - 1; index >= 0; index--) {
            if (!threads[index].isDaemon() && threads[index] != Thread.currentThread()) {
                return threads[index];
            }
        }
        return null;
    }

    private void reply(String line) throws IOException {
        replies.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    private static long heapInUse() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    private final class Main extends Thread {
        volatile int code;

        Main() {
            super("main");
        }

        @Override
        public void run() {
            code = Driver.run(job);
        }
    }
}
