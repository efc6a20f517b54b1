package banrye;

import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.Array;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Writes the line that answers a call. */
final class Results {
    private static final int MOST_DEPTH = 1000;
    /** A longer result is written in parts, so that its text takes little of the heap. */
    private static final int MOST_BUFFERED = 1 << 15;

    private final FileOutputStream file;
    private final StringBuilder out = new StringBuilder();
    private long written;

    Results(FileOutputStream file) {
        this.file = file;
    }

    /** Takes back what was written of the line, and says why the result is no value. */
    void refuse(Mismatch mismatch) throws IOException {
        out.setLength(0);
        if (written > 0) {
            FileChannel channel = file.getChannel();
            channel.truncate(channel.size() - written);
        }
        sendLine("!result " + mismatch.getMessage());
    }

    void append(String text) {
        out.append(text);
    }

    void sendLine(String end) throws IOException {
        out.append(end).append('\n');
        flush();
        written = 0;
    }

    private void flush() throws IOException {
        byte[] bytes = out.toString().getBytes(StandardCharsets.UTF_8);
        file.write(bytes);
        written += bytes.length;
        out.setLength(0);
    }

    void write(Object value, Nodes nodes, int depth)
            throws Mismatch, IOException, ReflectiveOperationException {
        if (out.length() > MOST_BUFFERED) {
            flush();
        }
        if (depth > MOST_DEPTH) {
            throw new Mismatch("too-deep");
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            out.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            string(value.toString());
        } else if (value.getClass().isArray()) {
            out.append('[');
            for (int index = 0, length = Array.getLength(value); index < length; index++) {
                out.append(index > 0 ? "," : "");
                write(Array.get(value, index), nodes, depth + 1);
            }
            out.append(']');
        } else if (value instanceof List || value instanceof Queue) {
            write(((Collection<?>) value).toArray(), nodes, depth);
        } else if (value instanceof Map) {
            String separator = "";
            out.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                out.append(separator);
                string(String.valueOf(entry.getKey()));
                out.append(':');
                write(entry.getValue(), nodes, depth + 1);
                separator = ",";
            }
            out.append('}');
        } else if (nodes.classOf(value.getClass()) != null) {
            nodes.write(value, this, depth);
        } else if (Nested.is(value.getClass())) {
            write(Nested.content(value), nodes, depth);
        } else {
            String name = value.getClass().getSimpleName();
            throw new Mismatch("type\t" + name);
        }
    }

    private void string(String text) {
        out.append('"');
        for (int at = 0, next; at < text.length(); at += Character.charCount(next)) {
            next = text.codePointAt(at);
            if (next == '"' || next == '\\') {
                out.append('\\').append((char) next);
            } else if (next < ' ') {
                out.append(next < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(next));
            } else {
                out.appendCodePoint(next);
            }
        }
        out.append('"');
    }
}
