package org.gfxas.document;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.gfxas.elf.Bytes;
import org.gfxas.syntax.Names;
import org.jspecify.annotations.Nullable;

/**
 * Reads the YAML that compilers and generators print, straight from its bytes. A full parser takes longer to load than a small
 * kernel takes to assemble, and nearly all metadata needs no more than this:
 *
 * <pre>
 * amdhsa.version: [1, 2]       ; brackets that close on their line
 * amdhsa.kernels:              ; mappings and lists by indentation
 *   - .language: OpenCL C      ; words on one line
 *     .symbol: 'k.kd'          ; quotes with no escape in them
 * </pre>
 *
 * At anything else, errors included, it gives up, and {@link FullYamlReader} reads the text from its start. So it has no messages.
 */
final class PlainYamlReader {
    /** YAML looks no further for the colon after a key. */
    private static final int LONGEST_KEY = 1024;

    /** The column of the end of the document, which closes every block. */
    private static final int END = -1;

    /** By byte, whether it can stand inside a scalar with no quotes, and means nothing to YAML or the assembler there. */
    private static final boolean[] IN_WORD = new boolean[256];

    static {
        for (char c = '!'; c <= '~'; c++) {
            IN_WORD[c] = Character.isLetterOrDigit(c) || "_.$+-*()<>=@".indexOf(c) >= 0;
        }
    }

    private final byte[] text;
    private final int base;
    private final ScalarTyping typing;

    /** Nearly all keys and values come many times. By their number as names, the first of each. */
    private final List<Scalar> firsts = new ArrayList<>();

    private final Names names = new Names();
    private int at;
    private int lineStart;
    private int nodes;

    /** That of the first thing on the current line that has not been read. */
    private int column;

    private static final class NotPlain extends Exception {
        private static final long serialVersionUID = 1;

        NotPlain() {
            super(null, null, false, false);
        }
    }

    private PlainYamlReader(byte[] text, int base, ScalarTyping typing) {
        this.text = text;
        this.base = base;
        this.typing = typing;
    }

    /** What {@link FullYamlReader} would give, positions included, or null. */
    static @Nullable Node read(Bytes yaml, int base, ScalarTyping typing) {
        // One more newline spares every loop a test for the end.
        byte[] text = new byte[yaml.length() + 1];
        yaml.copyTo(text, 0);
        text[yaml.length()] = '\n';
        try {
            return new PlainYamlReader(text, base, typing).document();
        } catch (NotPlain e) {
            return null;
        }
    }

    private Node document() throws NotPlain {
        skipEmptyLines();
        if (isMarker('-')) {
            skipMarker();
        }
        require(column != END);
        Node root = block(0);
        if (isMarker('.')) {
            skipMarker();
        }
        require(at == text.length);
        return root;
    }

    /** A node that may go on over the next lines. They are read up to the first that is not part of it. */
    private Node block(int depth) throws NotPlain {
        if (isDash()) {
            return blockSequence(depth);
        }
        int start = at;
        Node first = inline(depth);
        if (first instanceof Scalar key && text[at] == ':') {
            return blockMapping(colonAfter(key, start), start, depth);
        }
        nextLine();
        return first;
    }

    private Node blockSequence(int depth) throws NotPlain {
        int position = begin(at, depth);
        int own = column;
        List<Node> items = new ArrayList<>();
        while (column == own && isDash()) {
            at++;
            skipSpaces();
            column = at - lineStart;
            items.add(block(depth + 1));
        }
        return new Sequence(items, position);
    }

    private Node blockMapping(Scalar firstKey, int start, int depth) throws NotPlain {
        int own = column;
        List<Mapping.Entry> entries = new ArrayList<>();
        entries.add(new Mapping.Entry(firstKey, blockValue(own, depth + 1)));
        while (column == own) {
            entries.add(new Mapping.Entry(key(depth + 1), blockValue(own, depth + 1)));
        }
        return mapping(entries, begin(start, depth));
    }

    /** A list may stand as far left as its key. */
    private Node blockValue(int keyColumn, int depth) throws NotPlain {
        if (!isAtEndOfLine()) {
            Node value = inline(depth);
            nextLine();
            return value;
        }
        nextLine();
        require(column > keyColumn || (column == keyColumn && isDash()));
        return block(depth);
    }

    /** A node on this line, and the spaces after it. */
    private Node inline(int depth) throws NotPlain {
        if (text[at] != '[' && text[at] != '{') {
            return scalar(depth);
        }
        int position = begin(at, depth);
        if (accept('[')) {
            List<Node> items = new ArrayList<>();
            while (!accept(']')) {
                require(items.isEmpty() || accept(','));
                items.add(inline(depth + 1));
            }
            return new Sequence(items, position);
        }
        accept('{');
        List<Mapping.Entry> entries = new ArrayList<>();
        while (!accept('}')) {
            require(entries.isEmpty() || accept(','));
            entries.add(new Mapping.Entry(key(depth + 1), inline(depth + 1)));
        }
        return mapping(entries, position);
    }

    private static Mapping mapping(List<Mapping.Entry> entries, int position) throws NotPlain {
        Mapping mapping = new Mapping(entries, position);
        require(!mapping.repeatsKey());
        return mapping;
    }

    private Scalar key(int depth) throws NotPlain {
        int start = at;
        return colonAfter(scalar(depth), start);
    }

    private Scalar colonAfter(Scalar key, int start) throws NotPlain {
        require(at - start < LONGEST_KEY && text[at] == ':' && text[at + 1] <= ' ');
        accept(':');
        return key;
    }

    private Scalar scalar(int depth) throws NotPlain {
        int position = begin(at, depth);
        int name = text[at] == '\'' || text[at] == '"' ? quoted() : words();
        skipSpaces();
        if (name == firsts.size()) {
            firsts.add(typing.type(names.text(name), position));
        }
        Scalar first = firsts.get(name);
        return new Scalar(first.type(), first.bits(), first.text(), position);
    }

    private int quoted() throws NotPlain {
        byte quote = text[at++];
        int start = at;
        for (; text[at] != quote; at++) {
            require(text[at] >= ' ' && text[at] <= '~' && text[at] != '\\');
        }
        return names.intern(text, start, at++);
    }

    private int words() throws NotPlain {
        int start = at;
        byte first = text[at];
        require(IN_WORD[first & 0xff] && first != '*' && first != '>' && first != '@');
        require(first != '-' || (text[at + 1] >= '0' && text[at + 1] <= '9'));
        int end = start;
        for (int next = start; IN_WORD[text[next] & 0xff] || text[next] == ' '; next++) {
            end = text[next] == ' ' ? end : next + 1;
        }
        at = end;
        return names.intern(text, start, end);
    }

    /** Counts a node, and returns its position. A mapping's first key is read before it, so that one is a level short. */
    private int begin(int start, int depth) throws NotPlain {
        require(++nodes <= Limit.YAML_NODES.most() && depth < Node.DEPTH_LIMIT);
        return base == Message.NOWHERE ? base : base + start;
    }

    private boolean accept(char mark) {
        if (text[at] != mark) {
            return false;
        }
        at++;
        skipSpaces();
        return true;
    }

    private boolean isDash() {
        return text[at] == '-' && text[at + 1] == ' ';
    }

    /** Whether the line starts with {@code ---} or {@code ...}. */
    private boolean isMarker(char mark) {
        return at == lineStart && at < text.length && text[at] == mark && text[at + 1] == mark && text[at + 2] == mark;
    }

    private void skipMarker() throws NotPlain {
        at += "---".length();
        skipSpaces();
        nextLine();
    }

    private void nextLine() throws NotPlain {
        require(isAtEndOfLine());
        skipEmptyLines();
    }

    private void skipEmptyLines() {
        while (at < text.length) {
            skipSpaces();
            if (!isAtEndOfLine()) {
                break;
            }
            while (text[at] != '\n') {
                at++;
            }
            lineStart = ++at;
        }
        column = at == text.length || isMarker('.') ? END : at - lineStart;
    }

    /** Whether no more than a comment is left of the line. */
    private boolean isAtEndOfLine() {
        return switch (text[at]) {
            case '\n', ';' -> true;
            case '\r' -> text[at + 1] == '\n';
            case '/' -> text[at + 1] == '/';
            case '#' -> at == lineStart || text[at - 1] == ' ';
            default -> false;
        };
    }

    private void skipSpaces() {
        int next = at;
        while (text[next] == ' ') {
            next++;
        }
        at = next;
    }

    private static void require(boolean isPlain) throws NotPlain {
        if (!isPlain) {
            throw new NotPlain();
        }
    }
}
