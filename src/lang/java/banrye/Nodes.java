package banrye;

import java.io.IOException;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The nodes of one call. It builds them from rows of fields, and walks them into such rows. */
final class Nodes {
    private final Map<String, String[]> fieldNames;
    /** banrye counts the ids from 0. A node is made when its id is first seen. */
    private final List<Object> given = new ArrayList<>();
    /** It is filled only once a node is returned, since the heap is the solver's until then. */
    private final Map<Object, Integer> ids = new IdentityHashMap<>();

    /** Takes the names of each class's fields, by the name of the class. */
    Nodes(Map<String, String[]> fieldNames) {
        this.fieldNames = fieldNames;
    }

    /** Reads words such as {@code ListNode:val,next}. */
    static Map<String, String[]> described(List<String> words) {
        Map<String, String[]> fieldNames = new HashMap<>();
        for (String word : words) {
            fieldNames.put(word.split(":")[0], word.split(":")[1].split(","));
        }
        return fieldNames;
    }

    /** The class of nodes that {@code type} is or extends, or null. */
    Class<?> classOf(Class<?> type) {
        while (type != null && !fieldNames.containsKey(type.getSimpleName())) {
            type = type.getSuperclass();
        }
        return type;
    }

    Object read(Json json, Class<?> type, Arguments values)
            throws Mismatch, IOException, ReflectiveOperationException {
        Class<?> linked = classOf(type);
        Field[] fields = fields(linked);
        Blanks blanks = new Blanks(type);
        json.nextItem();
        Object first = link(json, blanks);
        while (json.nextItem()) {
            json.nextItem();
            Object node = link(json, blanks);
            for (int index = 0; json.nextItem(); index++) {
                Field field = fields[index];
                if (field.getType() == linked) {
                    field.set(node, link(json, blanks));
                } else if (index > 0 && json.peek() == '[') {
                    field.set(node, links(json, field.getType(), blanks));
                } else {
                    field.set(node, values.read(json, field.getGenericType()));
                }
            }
        }
        return first;
    }

    private Object link(Json json, Blanks blanks) throws IOException, ReflectiveOperationException {
        if (json.peek() == 'n') {
            json.skipValue();
            return null;
        }
        int id = (int) json.smallInteger();
        while (given.size() <= id) {
            given.add(null);
        }
        if (given.get(id) == null) {
            given.set(id, blanks.next());
        }
        return given.get(id);
    }

    private Object links(Json json, Class<?> type, Blanks blanks)
            throws IOException, ReflectiveOperationException {
        List<Object> links = type == LinkedList.class ? new LinkedList<>() : new ArrayList<>();
        while (json.nextItem()) {
            links.add(link(json, blanks));
        }
        return type.isArray()
                ? links.toArray((Object[]) Array.newInstance(type.getComponentType(), 0))
                : links;
    }

    /** Writes a row for {@code first}, and for each node that it leads to. */
    void write(Object first, Results results, int depth)
            throws Mismatch, IOException, ReflectiveOperationException {
        if (ids.isEmpty()) {
            for (int id = 0; id < given.size(); id++) {
                ids.put(given.get(id), id);
            }
        }
        Class<?> type = classOf(first.getClass());
        Field[] fields = fields(type);
        Walk walk = new Walk();
        walk.id(first);
        results.append("{\"#node\":\"" + type.getSimpleName() + "\",\"rows\":[");
        for (int next = 0; next < walk.queue.size(); next++) {
            Object node = walk.queue.get(next);
            List<Object> row = new ArrayList<>(List.of(ids.get(node)));
            for (Field field : fields) {
                Object value = field.get(node);
                boolean isList =
                        field.getType().isArray() || Collection.class.isAssignableFrom(field.getType());
                if (field.getType() == type) {
                    row.add(walk.id(value));
                } else {
                    row.add(isList && field != fields[0] ? walk.ids(value) : value);
                }
            }
            results.append(next > 0 ? "," : "");
            results.write(row, this, depth + 1);
        }
        results.append("]}");
    }

    private Field[] fields(Class<?> type) throws Mismatch {
        String[] names = fieldNames.get(type.getSimpleName());
        Field[] fields = new Field[names.length];
        for (int index = 0; index < names.length; index++) {
            try {
                fields[index] = type.getDeclaredField(names[index]);
                fields[index].setAccessible(true);
            } catch (NoSuchFieldException missing) {
                throw new Mismatch("no-field\t" + type.getSimpleName() + "\t" + names[index]);
            }
        }
        return fields;
    }

    /** The nodes of one result, in the order in which they were reached. */
    private final class Walk {
        final List<Object> queue = new ArrayList<>();
        private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());

        Integer id(Object node) {
            if (node == null) {
                return null;
            } else if (seen.add(node)) {
                queue.add(node);
                ids.putIfAbsent(node, -1 - ids.size());
            }
            return ids.get(node);
        }

        List<Integer> ids(Object links) {
            List<Integer> found = new ArrayList<>();
            if (links != null) {
                for (Object link :
                        links instanceof Collection ? ((Collection<?>) links).toArray() : (Object[]) links) {
                    found.add(id(link));
                }
            }
            return found;
        }
    }

    /** Makes nodes with a class's simplest constructor, since a file may define its own class. */
    private static final class Blanks {
        private Constructor<?> simplest;
        private final Object[] zeros;

        Blanks(Class<?> type) {
            for (Constructor<?> each : type.getDeclaredConstructors()) {
                if (simplest == null || each.getParameterCount() < simplest.getParameterCount()) {
                    simplest = each;
                }
            }
            simplest.setAccessible(true);
            zeros = new Object[simplest.getParameterCount()];
            for (int index = 0; index < zeros.length; index++) {
                zeros[index] = Array.get(Array.newInstance(simplest.getParameterTypes()[index], 1), 0);
            }
        }

        Object next() throws ReflectiveOperationException {
            return simplest.newInstance(zeros);
        }
    }
}
