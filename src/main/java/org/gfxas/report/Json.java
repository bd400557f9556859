package org.gfxas.report;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.gfxas.text.Printable;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** Prints maps, lists, strings, numbers, booleans and null as JSON. What holds no map or list goes on one line. */
final class Json {
    private static final String STEP = "  ";

    private final StringBuilder out = new StringBuilder();

    private Json() {}

    static String print(Object value) {
        Json json = new Json();
        json.value(value, "\n");
        return json.out.append('\n').toString();
    }

    private void value(@Nullable Object value, String newLine) {
        if (value instanceof Map<?, ?> map) {
            members('{', map.entrySet(), isFlat(map.values()), newLine, '}');
        } else if (value instanceof List<?> list) {
            members('[', list, isFlat(list), newLine, ']');
        } else if (value instanceof Map.Entry<?, ?> member) {
            string(String.valueOf(member.getKey()));
            out.append(": ");
            value(member.getValue(), newLine);
        } else if (value instanceof String text) {
            string(text);
        } else {
            out.append(value);
        }
    }

    private void members(char open, Iterable<?> members, boolean flat, String newLine, char close) {
        String inner = newLine + STEP;
        String separator = flat ? "" : inner;
        out.append(open);
        for (Object member : members) {
            out.append(separator);
            value(member, inner);
            separator = flat ? ", " : "," + inner;
        }
        out.append(flat ? "" : newLine).append(close);
    }

    private static boolean isFlat(Iterable<?> values) {
        for (Object value : values) {
            if (value instanceof Map<?, ?> || value instanceof List<?>) {
                return false;
            }
        }
        return true;
    }

    private void string(String name) {
        String text = Utf8.wellFormed(name);
        out.append('"');
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (Printable.needsEscape(c)) {
                out.append("\\u").append(HexFormat.of().toHexDigits((char) c));
            } else {
                out.append(c == '"' || c == '\\' ? "\\" : "").appendCodePoint(c);
            }
        }
        out.append('"');
    }
}
