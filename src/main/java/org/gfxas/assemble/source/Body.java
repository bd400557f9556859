package org.gfxas.assemble.source;

import java.util.List;
import org.gfxas.collect.IntList;
import org.gfxas.diagnostic.Template;
import org.gfxas.text.Utf8;

/**
 * The lines of a macro or a loop, split once into text that stays and slots that arguments fill, so that each call only
 * copies bytes. {@code v_mov_b32 v\n, 0} is the text {@code v_mov_b32 v}, the slot of {@code n}, and the text {@code , 0}.
 * After the arguments for the parameters come those for {@code \@} and {@code \+}, which {@link #addCounters} sets.
 */
public final class Body implements Template {
    private static final int SLOT_INTS = 3;
    /** The argument of {@code \()}, which only ends a parameter's name. */
    private static final int NOTHING = -1;

    /** What, besides {@code \name}, stands for something. */
    public enum Substitution {
        /** In {@code .rept}, where {@code \@} is left for a macro that the loop defines. */
        REPETITION,
        PLAIN,
        /** {@code .altmacro}: also the bare name of a parameter that is nowhere written with a backslash. */
        BARE_UNLESS_ESCAPED,
        /** {@code .altmacro} by GNU's rule: the bare name of every parameter. */
        BARE
    }

    private final String description;
    private final byte[] text;
    private final int origin;
    private final List<String> parameters;
    private final Substitution style;

    /** Three numbers for each slot: its start, its end and its argument. */
    private final int[] slots;

    /** For each parameter, whether the body writes it with a backslash, and whether it writes it bare. */
    private final boolean[] escaped;

    private final boolean[] bare;

    private boolean usesCounters;

    // Where the last search for an offset ended. Messages come in the order of the text, so the next goes on from
    // there.
    private int lastExpansion = -1;
    private int lastOffset;
    private int lastSlot;
    private int lastGrowth;

    public Body(String description, byte[] text, int origin, List<String> parameters, Substitution style) {
        this.description = description;
        this.text = text;
        this.origin = origin;
        this.parameters = parameters;
        this.style = style;
        this.escaped = new boolean[parameters.size()];
        this.bare = new boolean[parameters.size()];
        IntList found = split(false);
        boolean bareNames = style == Substitution.BARE || style == Substitution.BARE_UNLESS_ESCAPED;
        slots = (bareNames ? split(true) : found).toArray();
    }

    public boolean writesEscaped(int parameter) {
        return escaped[parameter];
    }

    /** Always false in a style where a bare name stands for nothing. */
    public boolean writesBare(int parameter) {
        return bare[parameter];
    }

    /** Gives the arguments the count of all macro calls so far, and that of this body's expansions. */
    public void addCounters(Arguments arguments, long calls, long expansions) {
        if (usesCounters) {
            arguments.append(calls);
            arguments.finish(parameters.size());
            arguments.append(expansions);
            arguments.finish(parameters.size() + 1);
        }
    }

    @Override
    public String description() {
        return description;
    }

    @Override
    public int origin() {
        return origin;
    }

    @Override
    public int bodyOffset(int offset, int[] lengths, int first) {
        boolean resumes = first == lastExpansion && offset >= lastOffset;
        int growth = resumes ? lastGrowth : 0;
        int i = resumes ? lastSlot : 0;
        for (; i < slots.length && offset >= slots[i] + growth; i += SLOT_INTS) {
            int length = slots[i + 2] == NOTHING ? 0 : lengths[first + slots[i + 2]];
            if (offset < slots[i] + growth + length) {
                break;
            }
            growth += length - (slots[i + 1] - slots[i]);
        }
        lastExpansion = first;
        lastOffset = offset;
        lastSlot = i;
        lastGrowth = growth;
        return i < slots.length ? Math.min(slots[i], offset - growth) : offset - growth;
    }

    int length() {
        return text.length;
    }

    long expandedLength(Arguments arguments) {
        long length = text.length;
        for (int i = 0; i < slots.length; i += SLOT_INTS) {
            length += (slots[i + 2] == NOTHING ? 0 : arguments.lengths[slots[i + 2]]) - (slots[i + 1] - slots[i]);
        }
        return length;
    }

    void expand(Arguments arguments, byte[] target) {
        int from = 0;
        int to = 0;
        for (int i = 0; i < slots.length; i += SLOT_INTS) {
            System.arraycopy(text, from, target, to, slots[i] - from);
            to += slots[i] - from;
            from = slots[i + 1];
            int argument = slots[i + 2];
            if (argument != NOTHING && arguments.has(argument)) {
                System.arraycopy(arguments.text, arguments.starts[argument], target, to, arguments.lengths[argument]);
                to += arguments.lengths[argument];
            }
        }
        System.arraycopy(text, from, target, to, text.length - from);
    }

    /** Finds the slots, and notes how each parameter is written. */
    private IntList split(boolean bareNames) {
        IntList found = new IntList();
        int at = 0;
        while (at < text.length) {
            if (text[at] == '\\') {
                at = escape(at, bareNames, found);
            } else if (bareNames && inName(text[at])) {
                at = word(at, found);
            } else {
                at++;
            }
        }
        return found;
    }

    private int word(int start, IntList found) {
        int end = endOfName(start);
        int parameter = parameterAt(start, end);
        if (parameter < 0) {
            return end;
        }
        bare[parameter] = true;
        boolean replaced = style == Substitution.BARE || !escaped[parameter];
        return replaced ? addSlot(found, start, text[end] == '&' ? end + 1 : end, parameter) : end;
    }

    private int escape(int start, boolean bareNames, IntList found) {
        byte next = text[start + 1];
        if (next == '+' || (next == '@' && style != Substitution.REPETITION)) {
            usesCounters = true;
            return addSlot(found, start, start + 2, parameters.size() + (next == '+' ? 1 : 0));
        }
        if (next == '(' && text[start + 2] == ')') {
            return addSlot(found, start, start + "\\()".length(), NOTHING);
        }
        int end = endOfName(start + 1);
        int parameter = parameterAt(start + 1, end);
        if (parameter < 0) {
            return end;
        }
        escaped[parameter] = true;
        return addSlot(found, start, bareNames && text[end] == '&' ? end + 1 : end, parameter);
    }

    private static int addSlot(IntList found, int start, int end, int argument) {
        found.add(start);
        found.add(end);
        found.add(argument);
        return end;
    }

    private int parameterAt(int start, int end) {
        return parameters.indexOf(Utf8.decode(text, start, end - start));
    }

    private int endOfName(int start) {
        int at = start;
        while (inName(text[at])) {
            at++;
        }
        return at;
    }

    private static boolean inName(byte c) {
        return (c > 0 && Character.isLetterOrDigit(c)) || c == '_' || c == '$' || c == '.';
    }
}
