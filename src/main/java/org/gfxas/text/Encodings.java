package org.gfxas.text;

import java.nio.charset.Charset;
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

    /** UTF-16 and UTF-32 show by their byte-order mark, or by the zeros in their first characters. */
    private static byte[] narrowed(byte[] file) {
        if (file.length < Integer.BYTES || file.length % 2 != 0) {
            return file;
        }
        boolean little =
                (file[0] == (byte) 0xff && file[1] == (byte) 0xfe) || (file[0] != 0 && file[1] == 0 && file[3] == 0);
        boolean big =
                (file[0] == (byte) 0xfe && file[1] == (byte) 0xff) || (file[0] == 0 && file[2] == 0 && file[3] != 0);
        String charset;
        if (little) {
            charset = file[2] == 0 && file[3] == 0 ? "UTF-32LE" : "UTF-16LE";
        } else if (file[0] == 0 && file[1] == 0 && file[3] != 0) {
            charset = "UTF-32BE";
        } else if (big) {
            charset = "UTF-16BE";
        } else {
            return file;
        }
        return Utf8.encode(new String(file, Charset.forName(charset)));
    }

    private static byte[] withoutMark(byte[] text) {
        boolean marked = text.length >= UTF8_MARK_LENGTH
                && text[0] == (byte) 0xef
                && text[1] == (byte) 0xbb
                && text[2] == (byte) 0xbf;
        return marked ? Arrays.copyOfRange(text, UTF8_MARK_LENGTH, text.length) : text;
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
