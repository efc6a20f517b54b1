package banrye;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads calls, which banrye wrote and so are well formed. */
final class Json {
    private static final int MOST_LONG_DIGITS = 18;

    private final String text;
    private int at;

    Json(String text) {
        this.text = text;
    }

    boolean hasMore() {
        return at < text.length();
    }

    /** Its items are null, Boolean, Long, BigInteger, Double, String, List or Map. */
    List<?> nextLine() {
        List<?> line = list();
        at++;
        return line;
    }

    private Object value() {
        char first = text.charAt(at);
        return first == '[' ? list() : first == '{' ? map() : first == '"' ? string() : word();
    }

    private List<?> list() {
        List<Object> items = new ArrayList<>();
        for (at++; text.charAt(at) != ']'; at += text.charAt(at) == ',' ? 1 : 0) {
            items.add(value());
        }
        at++;
        return items;
    }

    private Map<?, ?> map() {
        Map<String, Object> entries = new LinkedHashMap<>();
        for (at++; text.charAt(at) != '}'; at += text.charAt(at) == ',' ? 1 : 0) {
            String key = string();
            at++;
            entries.put(key, value());
        }
        at++;
        return entries;
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        at++;
        for (char next; (next = text.charAt(at++)) != '"'; ) {
            string.append(next == '\\' ? escaped() : next);
        }
        return string.toString();
    }

    private char escaped() {
        char letter = text.charAt(at++);
        if (letter == 'u') {
            at += 4;
            return (char) Integer.parseInt(text, at - 4, at, 16);
        }
        int index = "bfnrt".indexOf(letter);
        return index < 0 ? letter : "\b\f\n\r\t".charAt(index);
    }

    private Object word() {
        int start = at;
        boolean isInteger = true;
        for (char next; (next = text.charAt(at)) != ',' && next != ']' && next != '}'; at++) {
            isInteger &= next == '-' || next >= '0' && next <= '9';
        }
        if (isInteger && at - start <= MOST_LONG_DIGITS) {
            return Long.parseLong(text, start, at, 10);
        }
        String word = text.substring(start, at);
        if (isInteger) {
            BigInteger big = new BigInteger(word);
            return big.bitLength() < Long.SIZE ? (Object) big.longValue() : big;
        }
        switch (word) {
            case "null":
                return null;
            case "true":
            case "false":
                return Boolean.valueOf(word);
            default:
                return Double.valueOf(word);
        }
    }
}
