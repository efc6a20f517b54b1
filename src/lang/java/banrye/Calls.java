package banrye;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Calls the solver's function once for each line of standard input. */
final class Calls implements Driver.Job {
    private final Classes classes;
    private final String className;
    private final String methodName;
    private final OutputStream results;

    Calls(Classes classes, String className, String methodName, OutputStream results) {
        this.classes = classes;
        this.className = className;
        this.methodName = methodName;
        this.results = results;
    }

    @Override
    public void run() throws IOException, ReflectiveOperationException {
        Json lines = new Json(new String(System.in.readAllBytes(), StandardCharsets.UTF_8));
        while (lines.hasMore()) {
            results.write((call(lines.nextLine()) + "\n").getBytes(StandardCharsets.UTF_8));
        }
    }

    private String call(List<?> given) throws ReflectiveOperationException {
        Class<?> owner = classes.fresh(className);
        List<Method> overloads = overloads(owner);
        String misfit = null;
        for (Method method : overloads) {
            if (method.getParameterCount() == given.size()) {
                Object[] arguments;
                try {
                    arguments = Arguments.fit(given, method.getGenericParameterTypes());
                } catch (Unfit unfit) {
                    misfit = misfit == null ? unfit.getMessage() : misfit;
                    continue;
                }
                return invoke(owner, method, arguments);
            }
        }
        if (misfit == null) {
            int count = overloads.get(0).getParameterCount();
            String takes = count + (count == 1 ? " argument" : " arguments");
            misfit = "the function takes " + takes + ", but the case has " + given.size();
        }
        return "!misfit " + misfit;
    }

    private static String invoke(Class<?> owner, Method method, Object[] arguments)
            throws ReflectiveOperationException {
        method.setAccessible(true);
        Object instance = Modifier.isStatic(method.getModifiers()) ? null : create(owner);
        Object result = method.invoke(instance, arguments);
        Class<?> type = method.getReturnType();
        if (type == void.class && arguments.length > 0) {
            result = arguments[0];
            type = method.getParameterTypes()[0];
        }
        try {
            return Results.encode(result, type);
        } catch (Unfit unfit) {
            return "!result the result cannot be compared: " + unfit.getMessage();
        }
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
        Constructor<?> constructor =
                outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return outer == null ? constructor.newInstance() : constructor.newInstance(create(outer));
    }

    private List<Method> overloads(Class<?> owner) {
        List<Method> found = new ArrayList<>();
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(methodName) && !method.isSynthetic()) {
                found.add(method);
            }
        }
        if (found.size() > 1) {
            found.sort(
                    Comparator.comparing((Method it) -> !Modifier.isPublic(it.getModifiers()))
                            .thenComparing(Calls::width)
                            .thenComparing(Method::toString));
        }
        return found;
    }

    /** As in Java itself, an integer goes to an int before a long, and to that before a double. */
    private static int width(Method method) {
        List<String> widening = List.of("long", "biginteger", "float", "double", "object");
        int width = 0;
        for (Class<?> type : method.getParameterTypes()) {
            width += widening.indexOf(type.getSimpleName().replace("[]", "").toLowerCase()) + 1;
        }
        return width;
    }
}
