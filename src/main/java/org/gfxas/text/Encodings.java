package org.gfxas.text;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Brings a file, however it was saved, to what the scanner reads: bytes in which ASCII is itself, ending in a newline. */
public final class Encodings {
    private static final int UTF8_MARK_LENGTH = 3;

    private Encodings() {}

    /** The file itself, not a copy, if it needs no change. */
    public static byte[] normalize(byte[] file) {
        byte[] text = withNewlines(withoutMark(narrowed(file)));
        if (text.length > 0 && text[text.length - 1] == '\n') {
            return text;
        }
        byte[] ended = Arrays.copyOf(text, text.length + 1);
        ended[text.length] = '\n';
        return ended;
    }

    /** Whether a normalized text starts as UTF-16 or UTF-32 with no byte-order mark would. No source does. */
    public static boolean startsWithZeros(byte[] text) {
        for (int at = 0; at < Math.min(text.length, Integer.BYTES); at++) {
            if (text[at] == 0) {
                return true;
            }
        }
        return false;
    }

    /** The charsets take the order of the bytes from the mark. That of UTF-32 may begin like that of UTF-16. */
    private static byte[] narrowed(byte[] file) {
        if (startsWith(file, 0xff, 0xfe, 0, 0) || startsWith(file, 0, 0, 0xfe, 0xff)) {
            return Utf8.encode(new String(file, Charset.forName("UTF-32")));
        }
        return startsWith(file, 0xff, 0xfe) || startsWith(file, 0xfe, 0xff)
                ? Utf8.encode(new String(file, StandardCharsets.UTF_16))
                : file;
    }

    private static boolean startsWith(byte[] file, int... mark) {
        int same = 0;
        while (same < Math.min(mark.length, file.length) && file[same] == (byte) mark[same]) {
            same++;
        }
        return same == mark.length;
    }

    private static byte[] withoutMark(byte[] text) {
        return startsWith(text, 0xef, 0xbb, 0xbf) ? Arrays.copyOfRange(text, UTF8_MARK_LENGTH, text.length) : text;
    }

    /** If the first line ends in a carriage return alone, so do the others. */
    private static byte[] withNewlines(byte[] text) {
        int at = 0;
        while (at < text.length && text[at] != '\n' && (at == 0 || text[at - 1] != '\r' || text[at] == '\r')) {
            at++;
        }
        if (at == text.length || text[at] == '\n') {
            return text;
        }
        byte[] changed = text.clone();
        for (int i = 0; i < changed.length; i++) {
            if (changed[i] == '\r' && (i + 1 == changed.length || changed[i + 1] != '\n')) {
                changed[i] = '\n';
            }
        }
        return changed;
    }
}
