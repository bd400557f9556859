package org.gfxas.kernel.document;

import java.util.BitSet;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;

/**
 * Makes the lines of a source fit for a YAML parser, with one {@code char} for each byte so that every index is a
 * position. Tabs and the assembler's comments become blanks, except inside quotes. Bytes that YAML forbids or would
 * read as UTF-8 move to a private range of Unicode, from which {@link #restore} takes them back.
 */
final class YamlText {
    private static final char PRIVATE_RANGE = '\ue000';
    private static final int BYTE_VALUES = 256;

    private final char[] text;
    private final BitSet strayCommas = new BitSet();
    private int flowDepth;
    private boolean mayCloseComment = true;

    private YamlText(Bytes source) {
        text = new char[source.length()];
        for (int i = 0; i < text.length; i++) {
            int b = source.u8(i);
            boolean plain = (b >= ' ' && b <= '~') || b == '\n' || b == '\r' || b == '\t';
            text[i] = (char) (plain ? b : PRIVATE_RANGE + b);
        }
    }

    static String prepare(Bytes source) {
        YamlText yaml = new YamlText(source);
        yaml.blank();
        return new String(yaml.text);
    }

    /** The text of a parsed scalar. An escape such as {@code \xe9} stands for a character, not for a byte. */
    static String restore(String parsed) {
        int ascii = 0;
        while (ascii < parsed.length() && parsed.charAt(ascii) < 0x80) {
            ascii++;
        }
        if (ascii == parsed.length()) {
            return parsed;
        }
        ByteSink bytes = new ByteSink(parsed.length());
        for (int i = 0; i < parsed.length(); i = parsed.offsetByCodePoints(i, 1)) {
            int c = parsed.codePointAt(i);
            if (c >= PRIVATE_RANGE && c < PRIVATE_RANGE + BYTE_VALUES) {
                bytes.u8(c - PRIVATE_RANGE);
            } else {
                bytes.bytes(Bytes.of(Character.toString(c)));
            }
        }
        return bytes.toBytes().text();
    }

    private void blank() {
        int at = 0;
        while (at < text.length) {
            at = switch (text[at]) {
                case '\t' -> blank(at, at + 1);
                case ';' -> blank(at, endOfLine(at));
                case '/' -> slash(at);
                case '#' -> follows(at, " \n") ? blank(at, endOfLine(at)) : at + 1;
                case '\'', '"' -> follows(at, " \n[{,:") ? quoted(at) : at + 1;
                case '[', '{', ']', '}', ',' -> punctuation(at);
                default -> at + 1;
            };
        }
        for (int comma = strayCommas.nextSetBit(0); comma >= 0; comma = strayCommas.nextSetBit(comma + 1)) {
            text[comma] = ' ';
        }
    }

    /** LLVM passes over a comma with no item before it, such as an empty macro argument leaves. */
    private int punctuation(int at) {
        char c = text[at];
        if (c == ']' || c == '}') {
            flowDepth = Math.max(0, flowDepth - 1);
        } else if (c != ',') {
            flowDepth += flowDepth > 0 || ":-".indexOf(previousMark(at)) >= 0 ? 1 : 0;
        } else if (flowDepth > 0 && ",[{".indexOf(previousMark(at)) >= 0) {
            strayCommas.set(at);
        }
        return at + 1;
    }

    private char previousMark(int at) {
        int before = at - 1;
        while (before >= 0 && text[before] <= ' ') {
            before--;
        }
        return before < 0 ? '-' : text[before];
    }

    private int slash(int start) {
        if (charAt(start + 1) == '/') {
            return blank(start, endOfLine(start));
        }
        if (charAt(start + 1) == '*' && mayCloseComment && follows(start, " \n[]{},")) {
            for (int at = start + 2; at < text.length; at++) {
                if (text[at] == '*' && charAt(at + 1) == '/') {
                    return blank(start, at + 2);
                }
            }
            mayCloseComment = false;
        }
        return start + 1;
    }

    /** Skips a quoted scalar that ends on its line; any other quote is taken for an apostrophe. */
    private int quoted(int start) {
        char quote = text[start];
        int at = start + 1;
        while (charAt(at) != '\n') {
            boolean escape = quote == '"' ? text[at] == '\\' : text[at] == quote && charAt(at + 1) == quote;
            if (!escape && text[at] == quote) {
                return at + 1;
            }
            at += escape ? 2 : 1;
        }
        return start + 1;
    }

    private int blank(int start, int end) {
        for (int at = start; at < end; at++) {
            if (text[at] != '\n') {
                text[at] = ' ';
            }
        }
        return end;
    }

    private int endOfLine(int start) {
        int at = start;
        while (charAt(at) != '\n') {
            at++;
        }
        return at;
    }

    private boolean follows(int at, String characters) {
        return at == 0 || characters.indexOf(text[at - 1]) >= 0;
    }

    private char charAt(int at) {
        return at < text.length ? text[at] : '\n';
    }
}
