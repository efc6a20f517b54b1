package banrye;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** Runs a whole program. */
final class Program implements Driver.Job {
    private final Classes classes;
    private final String name;

    /** Throws for the newer forms of main, which are left to the JVM's own launcher. */
    Program(Classes classes, String name) throws ReflectiveOperationException {
        this.classes = classes;
        this.name = name;
        if (!Modifier.isStatic(main().getModifiers()) || main().getReturnType() != void.class) {
            throw new NoSuchMethodException("static void main");
        }
    }

    @Override
    public void run() throws ReflectiveOperationException {
        Method main = main();
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }

    private Method main() throws ReflectiveOperationException {
        return classes.fresh(name).getMethod("main", String[].class);
    }
}
