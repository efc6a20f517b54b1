package banrye;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** A method or a constructor, with the arguments that it is to get. */
final class Call {
    final Object[] arguments;
    private final Executable target;

    private Call(Executable target, Object[] arguments) {
        this.target = target;
        this.arguments = arguments;
    }

    /** The methods of this name, or the constructors for null. The narrowest comes first. */
    static List<Executable> overloads(Class<?> owner, String name) {
        List<Executable> found = new ArrayList<>();
        for (Executable each : name == null ? owner.getDeclaredConstructors() : owner.getDeclaredMethods()) {
            if ((name == null || each.getName().equals(name)) && !each.isSynthetic()) {
                each.setAccessible(true);
                found.add(each);
            }
        }
        if (found.size() > 1) {
            found.sort(
                    Comparator.comparing((Executable it) -> !Modifier.isPublic(it.getModifiers()))
                            .thenComparing(Call::width)
                            .thenComparing(Executable::toString));
        }
        return found;
    }

    /** Reads a list of arguments for the first of {@code overloads} that they fit. */
    static Call read(Json json, List<Executable> overloads, Arguments values)
            throws Mismatch, IOException, ReflectiveOperationException {
        long start = json.at;
        int given = json.count();
        Mismatch first = null;
        for (Executable target : overloads) {
            Type[] types = parameters(target);
            if (types.length == given) {
                try {
                    return new Call(target, values.readAll(json, types));
                } catch (Mismatch mismatch) {
                    first = first == null ? mismatch : first;
                    json.at = start;
                }
            }
        }
        int takes = parameters(overloads.get(0)).length;
        throw first != null ? first : new Mismatch("count\t" + takes + "\t" + given);
    }

    boolean isVoid() {
        return ((Method) target).getReturnType() == void.class;
    }

    /** Calls the method on a new object of its class, if it needs one. */
    Object invoke() throws ReflectiveOperationException {
        boolean isStatic = Modifier.isStatic(target.getModifiers());
        return invokeOn(isStatic ? null : create(target.getDeclaringClass()));
    }

    Object invokeOn(Object instance) throws ReflectiveOperationException {
        return ((Method) target).invoke(instance, arguments);
    }

    Object construct() throws ReflectiveOperationException {
        List<Object> all = new ArrayList<>(Arrays.asList(arguments));
        Class<?> outer = outer(target.getDeclaringClass());
        if (outer != null) {
            all.add(0, create(outer));
        }
        return ((Constructor<?>) target).newInstance(all.toArray());
    }

    private static Object create(Class<?> type) throws ReflectiveOperationException {
        Class<?> outer = outer(type);
        Constructor<?> constructor =
                outer == null ? type.getDeclaredConstructor() : type.getDeclaredConstructor(outer);
        constructor.setAccessible(true);
        return new Call(constructor, new Object[0]).construct();
    }

    /** The class of the object that an inner class needs around it, or null. */
    private static Class<?> outer(Class<?> type) {
        return Modifier.isStatic(type.getModifiers()) ? null : type.getDeclaringClass();
    }

    /** An inner class's constructor may list the outer object first, which no case gives. */
    private static Type[] parameters(Executable target) {
        Type[] types = target.getGenericParameterTypes();
        boolean isInner = target instanceof Constructor && outer(target.getDeclaringClass()) != null;
        int count = target.getParameterCount() - (isInner ? 1 : 0);
        return Arrays.copyOfRange(types, types.length - count, types.length);
    }

    /** As in Java itself, an integer goes to an int before a long, and to that before a double. */
    private static int width(Executable target) {
        List<String> widening = List.of("long", "biginteger", "float", "double", "object");
        int width = 0;
        for (Class<?> type : target.getParameterTypes()) {
            width += widening.indexOf(type.getSimpleName().replace("[]", "").toLowerCase()) + 1;
        }
        return width;
    }
}
