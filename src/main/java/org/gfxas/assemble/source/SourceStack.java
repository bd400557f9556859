package org.gfxas.assemble.source;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Scanner;
import org.gfxas.syntax.StatementCache;
import org.gfxas.syntax.Tokens;
import org.gfxas.syntax.WordLine;
import org.gfxas.text.Encodings;
import org.jspecify.annotations.Nullable;

/**
 * The texts being read, innermost on top: in a {@code .rept} in a macro that an included file calls, they are the main file,
 * that file, the macro's expansion and one pass of the loop. A text that ends gives way to the one below it. Nothing
 * recurses, so nesting is bounded by limits and not by Java's stack.
 */
public final class SourceStack {
    private static final byte[] NO_TEXT = {};

    /** What even an empty pass counts against the limit on expanded text. */
    private static final int LEAST_CHARGE = 16;

    /** A longer buffer is kept only while it is well used, so that memory follows the text being expanded. */
    private static final int LONGEST_SPARE_BUFFER = 1 << 16;

    /** Supplies the passes of a loop. */
    public interface Loop {
        /** Calls {@link #reread} or {@link #expand} and returns true, or returns false after the last pass. */
        boolean nextPass(SourceStack input);
    }

    /** One level of nesting. The object and its buffer are used again for the next text at that level. */
    private static final class NestedText {
        byte[] text = NO_TEXT;
        int offset;
        int limit;
        int base;

        /** In a macro or loop, the next statement's key in the cache: the position of the body, plus the statements before it. */
        int key;

        byte[] buffer = NO_TEXT;

        /** The bytes of expanded text at this level and those around it. */
        long expanded;

        boolean isFile;
        int openConditions;

        /** The {@link #mark} when it began. */
        long mark;

        /** What {@link #macroArguments} returns. */
        String arguments = "";

        @Nullable
        Loop loop;
    }

    private final Names names;
    private final Tokens tokens;
    private final Scanner scanner;
    private final StatementCache repeated;
    private final SourceMap sources;
    private final NameListener listener;
    private final List<NestedText> levels = new ArrayList<>();
    private NestedText top = new NestedText();
    private int depth;
    private int includeDepth;
    private int expansions;
    private long levelsEntered;
    private long expandedText;
    private boolean stopped;

    public SourceStack(Names names, Tokens tokens, SourceMap sources, NameListener listener) {
        this.listener = listener;
        this.names = names;
        this.tokens = tokens;
        this.scanner = new Scanner(names, tokens);
        this.repeated = new StatementCache(scanner, tokens);
        this.sources = sources;
        levels.add(top);
    }

    /** The current statement. */
    public Tokens tokens() {
        return tokens;
    }

    /** The names that its tokens hold by number. */
    public Names names() {
        return names;
    }

    public NameListener listener() {
        return listener;
    }

    /** Starts on the main file, and returns the position of its first byte. */
    public int open(String name, byte[] text) {
        top.isFile = true;
        requireText(text, "this file", Message.NOWHERE);
        read(text, 0, text.length, sources.addFile(name, text, Message.NOWHERE));
        listener.file(name, text, top.base, Message.NOWHERE);
        return top.base;
    }

    /** Scans the next statement into the tokens; false at the end of the source. */
    public boolean next() {
        if (top.offset >= top.limit && !refill()) {
            return false;
        }
        NestedText level = top;
        level.offset = level.isFile
                ? scanner.scan(level.text, level.offset, level.limit, level.base)
                : repeated.scan(level.key++, level.text, level.offset, level.limit, level.base);
        listener.scanned(tokens);
        return true;
    }

    /** Reads the next statement of the current file or macro into the line, if it is one and no listener needs its tokens. */
    @SuppressWarnings("ReferenceEquality") // There is one such object.
    public boolean nextWords(WordLine line) {
        NestedText level = top;
        boolean mayRead = level.offset < level.limit && listener == NameListener.NONE;
        int next = mayRead ? line.read(level.text, level.offset, level.base) : -1;
        if (next >= 0) {
            level.offset = next;
        }
        return next >= 0;
    }

    /** Scans the next statement of the current file or macro, unless there is none or it starts with a dot. */
    public boolean nextUnlessDirective() {
        return top.offset < top.limit && scanner.leadingDirective(top.text, top.offset, top.limit) < 0 && next();
    }

    /** Passes over statements that start with no dot, and returns the name that starts the next; -1 at the end. */
    public int peekDirective() {
        while (top.offset < top.limit || refill()) {
            int name = scanner.leadingDirective(top.text, top.offset, top.limit);
            if (name >= 0) {
                return name;
            }
            skip();
        }
        return -1;
    }

    /** Passes over the statement that {@link #peekDirective} found. */
    public void skip() {
        top.offset = top.isFile
                ? scanner.skip(top.text, top.offset, top.limit)
                : repeated.skip(top.key++, top.text, top.offset, top.limit);
    }

    /** Scans the rest of the current statement anew, from an offset in the tokens' source. */
    public void rescan(int offset) {
        top.offset = scanner.rescan(offset, top.limit, top.base, top.offset);
        tokens.skipToEnd();
        charge(tokens.start() - offset, top.base + offset);
        tokens.reset(0);
    }

    /**
     * Takes the lines up to the directive that closes a block, and scans that directive. The block must end in the file
     * or macro that it starts in.
     *
     * @param openers the names of the directives that nest
     * @param closers the names of those that close; a message names the first
     */
    public Span takeBlock(int[] openers, int[] closers, int position) {
        int start = top.offset;
        for (int open = 1; top.offset < top.limit; skip()) {
            int name = scanner.leadingDirective(top.text, top.offset, top.limit);
            if (contains(openers, name)) {
                open++;
            } else if (contains(closers, name) && --open == 0) {
                Span block = new Span(top.text, start, top.offset, top.base);
                next();
                tokens.refuseLookalikes();
                return block;
            }
        }
        listener.cutShort();
        top.offset = listener.readsOn() ? start : top.offset;
        throw new SourceError(position, "this block has no " + names.text(closers[0]));
    }

    /** Takes the statements of the current file or macro unscanned, up to its end or to one that starts with this name. */
    public Span takeUntil(int directive) {
        int start = top.offset;
        while (top.offset < top.limit && scanner.leadingDirective(top.text, top.offset, top.limit) != directive) {
            skip();
        }
        return new Span(top.text, start, top.offset, top.base);
    }

    /** Scans the next statement of the current file or macro, if there is one. */
    public boolean nextInSameText() {
        boolean found = top.offset < top.limit && next();
        if (found) {
            tokens.refuseLookalikes();
        }
        return found;
    }

    /** Starts on an included file, and returns the position of its first byte. */
    public int include(Includes.Found file, int position) {
        byte[] text = file.text();
        requireText(text, "'" + file.path() + "'", position);
        Limit.INCLUDE_DEPTH.enforce(includeDepth + 1L, position);
        charge(text.length, position);
        int base = sources.addFile(file.path(), text, position);
        listener.file(file.path(), text, base, position);
        push(true, null, 0);
        read(text, 0, text.length, base);
        return base;
    }

    private static void requireText(byte[] text, String subject, int position) {
        if (Encodings.startsWithZeros(text)) {
            throw new SourceError(
                    position,
                    subject + " has zero bytes at its start, so it is no text, or it is UTF-16 or UTF-32 without a"
                            + " byte-order mark; save it as UTF-8");
        }
    }

    /** Opens a level for a loop or, with none, for one call of {@link #expand}. */
    public void enter(@Nullable Loop loop, int openConditions, int position) {
        Limit.MACRO_DEPTH.enforce(depth - includeDepth + 1L, position);
        push(false, loop, openConditions);
    }

    /** Reads lines again, where they stand. */
    public void reread(Span lines, int position) {
        charge(lines.length(), position);
        read(lines.text, lines.start, lines.end, lines.base);
        top.key = lines.position();
    }

    /** Reads a body with the arguments put in. */
    public void expand(Body body, Arguments arguments, int position) {
        long length = body.expandedLength(arguments);
        charge(Math.max(length, body.length()) + (long) Integer.BYTES * arguments.count(), position);
        Limit.EXPANSIONS.enforce(++expansions, position);
        top.expanded = levels.get(depth - 1).expanded + length;
        Limit.EXPANSION_BUFFERS.enforce(top.expanded, position);
        if (length > top.buffer.length || top.buffer.length > Math.max(LONGEST_SPARE_BUFFER, 2 * length)) {
            top.buffer = new byte[(int) (length + length / 4)];
        }
        body.expand(arguments, top.buffer);
        int base = sources.addExpansion(body, (int) length, position, arguments.lengths, arguments.count());
        read(top.buffer, 0, (int) length, base);
        top.key = body.origin();
    }

    /** Refuses at once a loop that could only end by passing the limit. */
    public void requireRoom(Span lines, long passes, int position) {
        if (passes > (Limit.EXPANDED_TEXT.most() - expandedText) / Math.max(LEAST_CHARGE, lines.length())) {
            throw new SourceError(Limit.EXPANDED_TEXT.message(position));
        }
    }

    /** Counts text that is read more than once against the limit. */
    private void charge(long bytes, int position) {
        expandedText += Math.max(LEAST_CHARGE, bytes);
        Limit.EXPANDED_TEXT.enforce(expandedText, position);
        Limit.NAMES.enforce(names.count(), position);
    }

    public boolean isInMacro() {
        return depth > includeDepth;
    }

    /** A number that rises whenever a file, macro or loop begins. */
    public long mark() {
        return levelsEntered;
    }

    /** The {@link #mark} at the first line of the innermost macro or loop. */
    public long markOfMacro() {
        int level = depth;
        while (levels.get(level).isFile) {
            level--;
        }
        return levels.get(level).mark;
    }

    /** Takes the text of the arguments of the macro that has just been entered. */
    public void keepMacroArguments(String arguments) {
        top.arguments = arguments;
    }

    /** What was kept for the innermost macro, also in its loops and the files that it includes; else empty. */
    public String macroArguments() {
        return top.arguments;
    }

    /** Leaves the innermost macro or loop, and returns the number of conditions that were open when it began. */
    public int exitMacro() {
        while (top.isFile) {
            pop();
        }
        int openConditions = top.openConditions;
        pop();
        return openConditions;
    }

    /** Reads nothing more. */
    public void stop() {
        while (depth > 0) {
            pop();
        }
        top.offset = top.limit;
        stopped = true;
    }

    public boolean wasStopped() {
        return stopped;
    }

    private boolean refill() {
        while (top.offset >= top.limit) {
            Loop loop = top.loop;
            if (depth == 0) {
                return false;
            }
            if (loop == null || !loop.nextPass(this)) {
                pop();
            }
        }
        return true;
    }

    private void read(byte[] text, int start, int limit, int base) {
        top.text = text;
        top.offset = start;
        top.limit = limit;
        top.base = base;
    }

    private void push(boolean isFile, @Nullable Loop loop, int openConditions) {
        if (++depth == levels.size()) {
            levels.add(new NestedText());
        }
        top = levels.get(depth);
        top.expanded = levels.get(depth - 1).expanded;
        top.arguments = levels.get(depth - 1).arguments;
        top.isFile = isFile;
        top.loop = loop;
        top.openConditions = openConditions;
        top.mark = ++levelsEntered;
        top.offset = top.limit;
        includeDepth += isFile ? 1 : 0;
    }

    private void pop() {
        includeDepth -= top.isFile ? 1 : 0;
        top.text = NO_TEXT;
        top.buffer = top.buffer.length > LONGEST_SPARE_BUFFER ? NO_TEXT : top.buffer;
        top = levels.get(--depth);
    }

    private static boolean contains(int[] list, int name) {
        for (int member : list) {
            if (member == name) {
                return true;
            }
        }
        return false;
    }
}
