import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.spi.ToolProvider;

/**
 * A compile server, as docs/drivers.md describes one. It compiles Java, or Kotlin where it is given
 * the jar of that compiler. Each request gets a new compiler, so only the compiler's code is shared.
 */
final class CompileServer {
    private static final PrintStream NOWHERE = new PrintStream(OutputStream.nullOutputStream());

    private CompileServer() {}

    public static void main(String[] args) throws Exception {
        BufferedReader requests =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream replies = System.out;
        System.setOut(NOWHERE);
        Class<?> kotlin = args.length > 0 ? loadKotlin(args[0]) : null;
        for (String count; (count = requests.readLine()) != null; ) {
            String[] words = new String[Integer.parseInt(count)];
            for (int index = 0; index < words.length; index++) {
                words[index] = requests.readLine();
            }
            boolean isDone = kotlin == null ? javac(words) : kotlinc(kotlin, words);
            replies.print(isDone ? "ok\n" : "failed\n");
            replies.flush();
        }
        // Kotlin's compiler leaves threads behind.
        System.exit(0);
    }

    private static boolean javac(String[] words) {
        return ToolProvider.findFirst("javac").orElseThrow().run(NOWHERE, NOWHERE, words) == 0;
    }

    /** On the class path, a jar that is a link would not find the jars that lie beside the link. */
    private static Class<?> loadKotlin(String jar) throws Exception {
        ClassLoader loader = new URLClassLoader(new URL[] {new File(jar).toURI().toURL()});
        Thread.currentThread().setContextClassLoader(loader);
        return loader.loadClass("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
    }

    private static boolean kotlinc(Class<?> compiler, String[] words) throws ReflectiveOperationException {
        Object exitCode =
                compiler.getMethod("exec", PrintStream.class, String[].class)
                        .invoke(compiler.getConstructor().newInstance(), NOWHERE, words);
        return exitCode.toString().equals("OK");
    }
}
