package banrye;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;

/** LeetCode's NestedInteger, through its methods, since a file may define its own. */
final class Nested {
    private Nested() {}

    static boolean is(Class<?> type) {
        return type.getName().endsWith("NestedInteger") && !type.isInterface();
    }

    static Object read(Json json, Class<?> type, Arguments values)
            throws Mismatch, IOException, ReflectiveOperationException {
        boolean isList = json.peek() == '[';
        Constructor<?> constructor =
                isList ? type.getDeclaredConstructor() : type.getDeclaredConstructor(int.class);
        constructor.setAccessible(true);
        if (!isList) {
            return constructor.newInstance(values.read(json, int.class));
        }
        Object list = constructor.newInstance();
        Method add = method(type, "add", type);
        while (json.nextItem()) {
            add.invoke(list, read(json, type, values));
        }
        return list;
    }

    /** The integer or the list that it holds. */
    static Object content(Object nested) throws ReflectiveOperationException {
        boolean isInteger = (Boolean) method(nested.getClass(), "isInteger").invoke(nested);
        return method(nested.getClass(), isInteger ? "getInteger" : "getList").invoke(nested);
    }

    private static Method method(Class<?> type, String name, Class<?>... parameters)
            throws NoSuchMethodException {
        Method method = type.getDeclaredMethod(name, parameters);
        method.setAccessible(true);
        return method;
    }
}
