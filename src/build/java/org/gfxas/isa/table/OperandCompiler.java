package org.gfxas.isa.table;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gfxas.isa.Field;
import org.gfxas.isa.Operand.Flag;
import org.gfxas.isa.Operand.Mark;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Range;
import org.gfxas.isa.Sizing;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.Use;
import org.gfxas.isa.ValueType;
import org.jspecify.annotations.Nullable;

/** Compiles one operand of a signature, such as {@code src0 vsrc f16 neg abs}. */
final class OperandCompiler {
    private static final Pattern TERM = Pattern.compile("([+-]?)(\\w+)");
    private static final Pattern RANGE = Pattern.compile("(-?\\d+)\\.\\.(\\d+)(~(\\d*))?");
    private static final Range NO_RANGE = Range.of(0, 0);

    private final Map<String, Integer> classes = new HashMap<>();

    OperandCompiler(Tables tables) {
        for (OperandKind kind : OperandKind.values()) {
            classes.put(kind.name().toLowerCase(Locale.ROOT), kind.bit());
        }
        for (List<String> row : tables.rows("registers.tbl", "class")) {
            classes.put(row.get(0), kinds(String.join("+", Tables.from(row, 1))));
        }
    }

    /** Only a result that may be discarded takes read-only registers. */
    Item compile(List<String> words, EncodingDeclaration layout, int use, boolean discardable) {
        Field field = layout.find(words.get(0));
        if (words.size() == 1) {
            return plain(Tables.constant(Syntax.class, words.get(0)), null, ValueType.MASK, 0, use, NO_RANGE);
        }
        if (words.get(0).equals("literal") && !words.get(1).equals("number")) {
            int marks = words.contains("symbol") ? Mark.SYMBOL.bit() : 0;
            return plain(Syntax.LITERAL, null, Tables.constant(ValueType.class, words.get(1)), marks, use, NO_RANGE);
        }
        if (words.get(1).equals("list")) {
            int[] parts = Tables.split(words.get(2), "+").stream()
                    .mapToInt(Integer::parseInt)
                    .toArray();
            return plain(Syntax.LIST, field, ValueType.B32, 0, use, NO_RANGE, parts);
        }
        if (words.size() == 2 || RANGE.matcher(words.get(2)).matches()) {
            Range range = words.size() == 2 ? NO_RANGE : range(words.get(2));
            return plain(Tables.constant(Syntax.class, words.get(1)), field, ValueType.I32, 0, use, range);
        }
        return value(words, layout, use, (use & Use.WRITE) != 0 && !discardable ? OperandKind.READ_ONLY : 0);
    }

    /** Reads {@code LOW..HIGH}, which may end in {@code ~} or {@code ~MOST}. */
    static Range range(String text) {
        Matcher match = RANGE.matcher(text);
        if (!match.matches()) {
            throw new IllegalArgumentException(text + " is no range");
        }
        long high = Long.parseLong(match.group(2));
        String most = match.group(4);
        long tolerated = most == null ? high : most.isEmpty() ? Range.ANY : Long.parseLong(most);
        return new Range(Long.parseLong(match.group(1)), high, tolerated);
    }

    private static Item plain(
            Syntax syntax, @Nullable Field field, ValueType type, int marks, int use, Range range, int... parts) {
        int[] flags = new int[Flag.values().length];
        Arrays.fill(flags, -1);
        Item item = new Item()
                .constant(syntax)
                .optionalField(field)
                .number(0)
                .constant(type)
                .number(0);
        return item.constant(Sizing.FIXED)
                .number(marks)
                .number(use)
                .numbers(flags)
                .range(range)
                .numbers(parts);
    }

    private Item value(List<String> words, EncodingDeclaration layout, int use, int barred) {
        int kinds = kinds(words.get(1)) & ~barred;
        List<String> shape = Tables.split(words.get(2), "*");
        ValueType type = Tables.constant(ValueType.class, shape.get(0));
        long widths = 0;
        for (String width : Tables.split(shape.size() > 1 ? shape.get(1) : type.bits() > 32 ? "2" : "1", "/")) {
            widths |= 1L << Integer.parseInt(width);
        }
        Sizing sizing = Sizing.FIXED;
        int marks = 0;
        for (String word : Tables.from(words, 3)) {
            if (word.startsWith("@")) {
                sizing = Tables.constant(Sizing.class, word.substring(1));
            } else {
                marks |= Tables.constant(Mark.class, word).bit();
            }
        }
        widths |= sizing == Sizing.BUFFER_DATA ? widths << 1 : 0;
        Item item = new Item()
                .constant(Syntax.VALUE)
                .optionalField(layout.field(words.get(0)))
                .number(kinds);
        item.constant(type).number(widths).constant(sizing).number(marks).number(use);
        return item.numbers(flags(words.get(0), layout, kinds, marks))
                .range(NO_RANGE)
                .numbers();
    }

    /** Fields share bits, so an operand gets only the flags that it can use. */
    private static List<Integer> flags(String field, EncodingDeclaration layout, int kinds, int marks) {
        return Arrays.stream(Flag.values())
                .map(flag -> {
                    boolean used =
                            switch (flag) {
                                case NEG, ABS, SEXT ->
                                    (marks & Mark.valueOf(flag.name()).bit()) != 0;
                                case HI -> (kinds & OperandKind.HALVES) != 0;
                                case ACC -> OperandKind.AGPR.isIn(kinds);
                                case SCALAR, ON -> true;
                            };
                    Field bit = layout.find(field + "." + flag.name().toLowerCase(Locale.ROOT));
                    return used && bit != null ? bit.low() : -1;
                })
                .toList();
    }

    private int kinds(String text) {
        int kinds = 0;
        for (Matcher term = TERM.matcher(text); term.find(); ) {
            Integer bits = classes.get(term.group(2));
            if (bits == null) {
                throw new IllegalArgumentException("registers.tbl has no class or kind " + term.group(2));
            }
            kinds = term.group(1).equals("-") ? kinds & ~bits : kinds | bits;
        }
        return kinds;
    }
}
