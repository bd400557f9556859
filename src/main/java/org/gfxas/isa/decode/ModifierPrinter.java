package org.gfxas.isa.decode;

import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import org.gfxas.isa.Form;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Keyword;
import org.gfxas.isa.Modifier;
import org.gfxas.isa.NameGroup;
import org.gfxas.isa.Unit;
import org.jspecify.annotations.Nullable;

/** Prints an instruction's modifiers, leaving out most of those that have their default. */
final class ModifierPrinter {
    private static final int MOST_ELEMENTS = 4;
    private static final int DATA_FORMAT_BITS = 4;
    private static final int SYSTEM_SCOPE = 3;
    private static final int BYPASS_HINT = 3;

    private final InstructionSet set;

    ModifierPrinter(InstructionSet set) {
        this.set = set;
    }

    /** The values as they were written, if any are given, show what the words have lost. */
    void print(StringBuilder out, Decoded instruction, Form form, @Nullable Map<Integer, Long> written) {
        for (Modifier modifier : form.modifiers()) {
            Long asWritten = written == null ? null : written.get(modifier.id());
            boolean changed =
                    modifier.field().get(instruction.words) != modifier.field().get(form.template());
            if (modifier.elements().length > 0) {
                elements(out, instruction, form, modifier);
            } else if (modifier.group().equals(Modifier.DROPPED)) {
                out.append(asWritten != null && asWritten != 0 ? " " + modifier.name() : "");
            } else if (modifier.group().equals(Modifier.SWIZZLE)) {
                String text = SwizzlePrinter.print(
                        (int) instruction.modifier(modifier), set.names(Modifier.SWIZZLE), written == null);
                out.append(changed ? " " + modifier.name() + ":" + text : "");
            } else if (asWritten != null && isPrintedAsWritten(modifier, form, asWritten)) {
                out.append(' ').append(modifier.name()).append(':').append(ControlPrinter.hex(asWritten));
            } else if (changed || modifier.alwaysPrinted()) {
                out.append(' ').append(text(instruction, form, modifier));
            }
        }
    }

    private boolean isPrintedAsWritten(Modifier modifier, Form form, long value) {
        Keyword.Style style = Objects.requireNonNull(
                        set.keyword(set.keywordsOf(modifier).get(0)))
                .style();
        return (style == Keyword.Style.MASK && value != 0)
                || (style == Keyword.Style.NUMBER && form.instruction().unit() == Unit.SCALAR_MEMORY);
    }

    private static void elements(StringBuilder out, Decoded instruction, Form form, Modifier modifier) {
        int value = modifier.field().get(instruction.words);
        int usual = modifier.field().get(form.template());
        int[] bits = modifier.elements();
        // Where all elements are listed though the last must be 0, those that must be 0 are not printed.
        int count = bits.length;
        while (bits.length == MOST_ELEMENTS && count > 0 && bits[count - 1] == Modifier.ZERO) {
            count--;
        }
        StringJoiner list = new StringJoiner(",", " " + modifier.name() + ":[", "]");
        boolean changed = false;
        for (int i = 0; i < count; i++) {
            list.add(bits[i] < 0 ? "0" : Integer.toString(value >> bits[i] & 1));
            changed |= bits[i] >= 0 && ((value ^ usual) >> bits[i] & 1) != 0;
        }
        out.append(changed ? list.toString() : "");
    }

    private String text(Decoded instruction, Form form, Modifier modifier) {
        long value = instruction.modifier(modifier);
        for (String name : set.keywordsOf(modifier)) {
            Keyword keyword = Objects.requireNonNull(set.keyword(name));
            String text = keyword.standsAlone()
                    ? keyword.values()[0] == value ? "" : null
                    : value(instruction, form, modifier, keyword);
            if (text != null) {
                return keyword.standsAlone() ? name : name + ":" + text;
            }
        }
        return modifier.name() + ":" + value;
    }

    /** The value as this keyword writes it, if it can. */
    private @Nullable String value(Decoded instruction, Form form, Modifier modifier, Keyword keyword) {
        long value = instruction.modifier(modifier);
        return switch (keyword.style()) {
            case MASK -> ControlPrinter.hex(value);
            case CHOICE -> choice(keyword, value);
            case LANES -> lanes(keyword.values()[0], value);
            case FORMAT -> format((int) value);
            case NAME, INDEX ->
                modifier.name().equals("th")
                        ? hint(instruction, modifier)
                        : set.names(keyword.group()).name(value);
            default -> number(form, modifier, value);
        };
    }

    private static String number(Form form, Modifier modifier, long value) {

        boolean hex = form.instruction().unit() == Unit.SCALAR_MEMORY
                || (modifier.name().equals("bitop3") && value > 10);
        return hex ? ControlPrinter.hex(value) : Long.toString(value);
    }

    private static @Nullable String choice(Keyword keyword, long value) {
        for (int i = 0; i < keyword.values().length; i++) {
            if (keyword.values()[i] == value) {
                return Integer.toString(keyword.written()[i]);
            }
        }
        return null;
    }

    private static @Nullable String lanes(int count, long value) {
        int width = Integer.numberOfTrailingZeros(count);
        StringJoiner list = new StringJoiner(",", "[", "]");
        for (int i = 0; i < count; i++) {
            list.add(Long.toString(value >> i * width & count - 1));
        }
        return value >> count * width == 0 ? list.toString() : null;
    }

    private String format(int value) {
        NameGroup unified = set.names("format");
        if (!unified.names().isEmpty()) {
            return unified.name(value) == null ? Integer.toString(value) : "[" + unified.name(value) + "]";
        }
        int data = value & (1 << DATA_FORMAT_BITS) - 1;
        StringJoiner names = new StringJoiner(",", "[", "]");
        if (data != 1) {
            names.add(set.names("data_format").name(data));
        }
        if (value != data) {
            names.add(set.names("number_format").name(value >> DATA_FORMAT_BITS));
        }
        return names.toString();
    }

    /** Several hints share the field's bits; the form's group and the scope tell which is meant. */
    private @Nullable String hint(Decoded instruction, Modifier modifier) {
        long bits = instruction.modifier(modifier);
        boolean bypass = bits == BYPASS_HINT
                && instruction.modifier("scope") == SYSTEM_SCOPE
                && !modifier.group().endsWith("atomic");
        NameGroup group = set.names(modifier.group());
        for (String name : group.names()) {
            if ((group.value(name) & modifier.range().high()) == bits && name.endsWith("BYPASS") == bypass) {
                return name;
            }
        }
        return null;
    }
}
