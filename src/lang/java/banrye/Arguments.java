package banrye;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;

/** Turns the values of a case into the types of a method's parameters. */
final class Arguments {
    private static final int MOST_SHOWN = 40;

    private Arguments() {}

    static Object[] fit(List<?> given, Type[] types) throws Unfit, ReflectiveOperationException {
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            try {
                arguments[index] = convert(given.get(index), types[index]);
            } catch (Unfit unfit) {
                String type = types[index].getTypeName().replaceAll("[^<>, ]*[.$]", "");
                throw new Unfit(
                        "argument " + (index + 1) + " does not fit " + type + ": "
                                + unfit.getMessage());
            }
        }
        return arguments;
    }

    static Object convert(Object value, Type type) throws Unfit, ReflectiveOperationException {
        Class<?> raw = raw(type);
        if (value == null && !raw.isPrimitive()) {
            return null;
        }
        if (raw.isArray()) {
            Type item =
                    type instanceof GenericArrayType
                            ? ((GenericArrayType) type).getGenericComponentType()
                            : raw.getComponentType();
            List<?> values = list(value);
            Object array = Array.newInstance(raw.getComponentType(), values.size());
            for (int index = 0; index < values.size(); index++) {
                Array.set(array, index, convert(values.get(index), item));
            }
            return array;
        }
        if (value instanceof Map && raw.isAssignableFrom(LinkedHashMap.class)) {
            Map<Object, Object> entries = new LinkedHashMap<>();
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                entries.put(
                        convert(entry.getKey(), parameter(type, 0)),
                        convert(entry.getValue(), parameter(type, 1)));
            }
            return entries;
        }
        if (raw == Object.class && !(value instanceof List)) {
            boolean isInt = value instanceof Long && (Long) value == ((Long) value).intValue();
            return isInt ? (Object) ((Long) value).intValue() : value;
        }
        if (raw.isAssignableFrom(ArrayList.class) || raw.isAssignableFrom(LinkedList.class)) {
            List<Object> items =
                    raw.isAssignableFrom(ArrayList.class) ? new ArrayList<>() : new LinkedList<>();
            for (Object each : list(value)) {
                items.add(convert(each, parameter(type, 0)));
            }
            return items;
        }
        return Nodes.isNode(raw) ? Nodes.build(list(value), raw) : scalar(value, raw);
    }

    private static Object scalar(Object value, Class<?> type) throws Unfit {
        if (type == int.class || type == Integer.class) {
            return (int) integer(value, Integer.SIZE, "a 32-bit integer");
        } else if (type == long.class || type == Long.class) {
            return integer(value, Long.SIZE, "a 64-bit integer");
        } else if (type == short.class || type == Short.class) {
            return (short) integer(value, Short.SIZE, "a 16-bit integer");
        } else if (type == byte.class || type == Byte.class) {
            return (byte) integer(value, Byte.SIZE, "an 8-bit integer");
        } else if (type == double.class || type == Double.class) {
            return ((Number) require(value instanceof Number, value, "a number")).doubleValue();
        } else if (type == float.class || type == Float.class) {
            return ((Number) require(value instanceof Number, value, "a number")).floatValue();
        } else if (type == boolean.class || type == Boolean.class) {
            return require(value instanceof Boolean, value, "true or false");
        } else if (type == char.class || type == Character.class) {
            boolean fits = value instanceof String && ((String) value).length() == 1;
            return ((String) require(fits, value, "one character")).charAt(0);
        } else if (type.isAssignableFrom(String.class)) {
            return require(value instanceof String, value, "a string");
        } else if (type == BigInteger.class) {
            boolean fits = value instanceof Long || value instanceof BigInteger;
            return new BigInteger(require(fits, value, "an integer").toString());
        } else if (type == BigDecimal.class) {
            boolean fits =
                    value instanceof Number && Double.isFinite(((Number) value).doubleValue());
            return new BigDecimal(require(fits, value, "a finite number").toString());
        }
        throw new Unfit(shown(value) + " is not a " + type.getSimpleName());
    }

    private static long integer(Object value, int bits, String kind) throws Unfit {
        int spare = Long.SIZE - bits;
        boolean fits = value instanceof Long && (Long) value << spare >> spare == (Long) value;
        return (Long) require(fits, value, kind);
    }

    private static List<?> list(Object value) throws Unfit {
        return (List<?>) require(value instanceof List, value, "a list");
    }

    private static Object require(boolean fits, Object value, String kind) throws Unfit {
        if (fits) {
            return value;
        }
        throw new Unfit(shown(value) + " is not " + kind);
    }

    private static String shown(Object value) throws Unfit {
        String text = Results.encode(value, Object.class);
        return text.length() > MOST_SHOWN ? text.substring(0, MOST_SHOWN) + "..." : text;
    }

    private static Type parameter(Type type, int index) {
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
