package banrye;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/** Reads the values of a call straight into the types of a method's parameters. */
final class Arguments {
    private final Nodes nodes;

    Arguments(Nodes nodes) {
        this.nodes = nodes;
    }

    /** The call must have as many values as there are types. */
    Object[] readAll(Json json, Type[] types)
            throws Mismatch, IOException, ReflectiveOperationException {
        Object[] arguments = new Object[types.length];
        for (int index = 0; json.nextItem(); index++) {
            try {
                arguments[index] = read(json, types[index]);
            } catch (Mismatch mismatch) {
                String type = types[index].getTypeName().replaceAll("[^<>, ]*[.$]", "");
                throw new Mismatch("argument\t" + (index + 1) + "\t" + type + "\t" + mismatch.getMessage());
            }
        }
        return arguments;
    }

    Object read(Json json, Type type)
            throws Mismatch, IOException, ReflectiveOperationException {
        Class<?> raw = raw(type);
        boolean takesList =
                raw.isAssignableFrom(ArrayList.class) || raw.isAssignableFrom(LinkedList.class);
        if (json.peek() == '[' && raw.isArray()) {
            return array(json, type, raw.getComponentType());
        } else if (json.peek() == '[' && (takesList || raw == Iterator.class)) {
            boolean isLinked = takesList && !raw.isAssignableFrom(ArrayList.class);
            List<Object> items = isLinked ? new LinkedList<>() : new ArrayList<>();
            while (json.nextItem()) {
                items.add(read(json, parameter(type, 0)));
            }
            return takesList ? items : items.iterator();
        } else if (json.peek() == '[' && nodes.classOf(raw) != null) {
            return nodes.read(json, raw, this);
        } else if (Nested.is(raw)) {
            return Nested.read(json, raw, this);
        } else if (json.peek() == '{' && raw.isAssignableFrom(LinkedHashMap.class)) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            while (json.nextItem()) {
                Object key = read(json, parameter(type, 0));
                json.at++; // The colon.
                entries.put(key, read(json, parameter(type, 1)));
            }
            return entries;
        }
        long start = json.at;
        // A list or a map that has come this far fits nothing, and any object can stand for it.
        Object value = json.peek() == '[' || json.peek() == '{' ? json : json.scalar();
        if (value == null && !raw.isPrimitive()) {
            return null;
        } else if (raw == Object.class) {
            boolean isInt = value instanceof Long && (Long) value == ((Long) value).intValue();
            return isInt ? (Object) ((Long) value).intValue() : value;
        }
        try {
            require(!raw.isArray() && !takesList, value, "list");
            return scalar(value, raw);
        } catch (Mismatch wanted) {
            throw new Mismatch(json.shown(start) + "\t" + wanted.getMessage());
        }
    }

    private Object array(Json json, Type type, Class<?> rawItem)
            throws Mismatch, IOException, ReflectiveOperationException {
        if (type instanceof WildcardType) {
            return array(json, ((WildcardType) type).getUpperBounds()[0], rawItem);
        }
        Type item =
                type instanceof GenericArrayType
                        ? ((GenericArrayType) type).getGenericComponentType()
                        : rawItem;
        Object array = Array.newInstance(rawItem, json.count());
        for (int index = 0; json.nextItem(); index++) {
            if (!readUnboxed(json, array, index)) {
                Array.set(array, index, read(json, item));
            }
        }
        return array;
    }

    /** Reads an item of an int[] or a long[] without boxing it. Whether it could. */
    private static boolean readUnboxed(Json json, Object array, int index) throws IOException {
        if (!(array instanceof int[] || array instanceof long[]) || !json.hasSmallInteger()) {
            return false;
        }
        long start = json.at;
        long value = json.smallInteger();
        if (array instanceof long[]) {
            ((long[]) array)[index] = value;
        } else if (value == (int) value) {
            ((int[]) array)[index] = (int) value;
        } else {
            json.at = start;
        }
        return json.at > start;
    }

    /** Where the value does not fit, the exception says what is wanted, such as "string". */
    private static Object scalar(Object value, Class<?> type) throws Mismatch {
        if (type == int.class || type == Integer.class) {
            return (int) integer(value, Integer.SIZE, "int32");
        } else if (type == long.class || type == Long.class) {
            return integer(value, Long.SIZE, "int64");
        } else if (type == short.class || type == Short.class) {
            return (short) integer(value, Short.SIZE, "int16");
        } else if (type == byte.class || type == Byte.class) {
            return (byte) integer(value, Byte.SIZE, "int8");
        } else if (type == double.class || type == Double.class) {
            return ((Number) require(value instanceof Number, value, "number")).doubleValue();
        } else if (type == float.class || type == Float.class) {
            return ((Number) require(value instanceof Number, value, "number")).floatValue();
        } else if (type == boolean.class || type == Boolean.class) {
            return require(value instanceof Boolean, value, "boolean");
        } else if (type == char.class || type == Character.class) {
            boolean fits = value instanceof String && ((String) value).length() == 1;
            return ((String) require(fits, value, "char")).charAt(0);
        } else if (type.isAssignableFrom(String.class)) {
            return require(value instanceof String, value, "string");
        } else if (type == BigInteger.class) {
            boolean fits = value instanceof Long || value instanceof BigInteger;
            return new BigInteger(require(fits, value, "int").toString());
        } else if (type == BigDecimal.class) {
            boolean fits =
                    value instanceof Number && Double.isFinite(((Number) value).doubleValue());
            return new BigDecimal(require(fits, value, "number").toString());
        }
        throw new Mismatch("other");
    }

    private static long integer(Object value, int bits, String kind) throws Mismatch {
        int spare = Long.SIZE - bits;
        boolean fits = value instanceof Long && (Long) value << spare >> spare == (Long) value;
        return (Long) require(fits, value, kind);
    }

    private static Object require(boolean fits, Object value, String kind) throws Mismatch {
        if (fits) {
            return value;
        }
        throw new Mismatch(kind);
    }

    private static Type parameter(Type type, int index) {
        if (type instanceof WildcardType) {
            return parameter(((WildcardType) type).getUpperBounds()[0], index);
        }
        return type instanceof ParameterizedType
                ? ((ParameterizedType) type).getActualTypeArguments()[index]
                : Object.class;
    }

    private static Class<?> raw(Type type) {
        if (type instanceof Class) {
            return (Class<?>) type;
        } else if (type instanceof ParameterizedType) {
            return raw(((ParameterizedType) type).getRawType());
        } else if (type instanceof GenericArrayType) {
            Class<?> item = raw(((GenericArrayType) type).getGenericComponentType());
            return Array.newInstance(item, 0).getClass();
        } else if (type instanceof WildcardType) {
            return raw(((WildcardType) type).getUpperBounds()[0]);
        }
        return Object.class;
    }
}
