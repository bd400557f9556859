package org.gfxas.isa.encode;

import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Severity;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.Field;
import org.gfxas.isa.Form;
import org.gfxas.isa.Modifier;
import org.gfxas.isa.NameGroup;
import org.gfxas.isa.Operand;
import org.gfxas.isa.Range;

/** Checks the order and values of a statement's modifiers, and puts them in the words. */
final class ModifierPacker {
    // Marks that names.tbl adds to a cache hint's value.
    private static final int NEEDS_SYSTEM_SCOPE = 0x40;
    private static final int NEEDS_OTHER_SCOPE = 0x80;
    private static final int SYSTEM_SCOPE = 3;

    private final Line line;
    private final int[] words;

    ModifierPacker(Line line, int[] words) {
        this.line = line;
        this.words = words;
    }

    void pack(Form form, Statement statement) {
        Statement.WrittenModifier hint = null;
        int rank = 0;
        for (int i = 0; i < statement.settingCount; i++) {
            Statement.WrittenModifier setting = statement.settings[i];
            Modifier modifier = form.modifier(setting.id);
            if (modifier == null) {
                // It turns off a flag that this form lacks.
                continue;
            }
            if (modifier.rank() < rank) {
                String earlier = statement.settings[Math.max(0, i - 1)].keyword;
                throw new SourceError(setting.position, setting.keyword + " must come before " + earlier);
            }
            rank = modifier.rank();
            put(setting, modifier, statement);
            hint = modifier.name().equals("th") ? setting : hint;
        }
        if (hint != null) {
            checkScope(hint, form.encoding().read("scope", words) == SYSTEM_SCOPE);
        }
    }

    /** Where {@code op_sel} picks any half, it must agree with every {@code .l} and {@code .h}. */
    void checkHalf(WrittenOperand argument, Operand operand, Statement statement) {
        int bit = operand.flag(Operand.Flag.HI);
        for (int i = 0; i < statement.settingCount; i++) {
            Statement.WrittenModifier setting = statement.settings[i];
            if (setting.value != 0
                    && setting.keyword.equals("op_sel")
                    && (words[bit >> 5] >>> bit & 1) != (argument.highHalf ? 1 : 0)) {
                throw new SourceError(
                        setting.position,
                        "op_sel picks other halves than the .l and .h of the operands; it can be left out");
            }
        }
    }

    private void put(Statement.WrittenModifier setting, Modifier modifier, Statement statement) {
        Field field = modifier.field();
        if (!modifier.group().equals(Modifier.DROPPED)) {
            long value = checked(setting, modifier, statement);
            // Where the field is part of the encoding's mark, no other value may reach it.
            field.put(words, field.bias() != 0 && (int) value != 0 ? 1 : (int) value);
        } else if (setting.value != 0) {
            String text = setting.keyword + " is lost: " + statement.mnemonic.text + " has no bit for it on "
                    + line.set.processor();
            Message loss = Message.of(Check.VALUE_RANGE, setting.position, text);
            // LLVM's compiler writes this flag on gfx90a's float atomics, and its output must assemble.
            line.report(setting.keyword.equals("scc") ? loss.withSeverity(Severity.WARNING) : loss);
        }
    }

    private long checked(Statement.WrittenModifier setting, Modifier modifier, Statement statement) {
        if (modifier.elements().length > 0) {
            return elements(setting, modifier, statement);
        }
        boolean swizzles = modifier.group().equals(Modifier.SWIZZLE);
        if (setting.swizzle && !swizzles) {
            throw new SourceError(setting.position, statement.mnemonic.text + " does not take swizzle(...)");
        }
        Range range = modifier.range();
        if (modifier.group().isEmpty() || swizzles || setting.wraps) {
            Range tolerant =
                    setting.wraps && !range.contains(setting.value) ? new Range(0, range.high(), Range.ANY) : range;
            line.checkRange(setting.keyword, setting.value, tolerant, setting.position);
        }
        if (!modifier.group().isEmpty() && !swizzles) {
            checkGroup(setting, modifier, statement);
        }
        return setting.value;
    }

    private void checkGroup(Statement.WrittenModifier setting, Modifier modifier, Statement statement) {
        NameGroup group = line.set.names(modifier.group());
        if (group.name(setting.wraps ? setting.value & modifier.range().high() : setting.value) == null) {
            throw new SourceError(
                    setting.position,
                    "this form of " + statement.mnemonic.text + " does not take that " + setting.keyword
                            + Line.examples(group));
        }
    }

    private int elements(Statement.WrittenModifier setting, Modifier modifier, Statement statement) {
        int value = modifier.field().get(words);
        int[] bits = modifier.elements();
        for (int i = 0; i < bits.length; i++) {
            int element = (int) setting.value >> i & 1;
            if (bits[i] >= 0) {
                value = (value & ~(1 << bits[i])) | element << bits[i];
            } else if (bits[i] == Modifier.ZERO && element != 0) {
                throw new SourceError(
                        setting.position,
                        "element " + (i + 1) + " of " + setting.keyword + " must be 0 for " + statement.mnemonic.text);
            } else if (element != 0 && modifier.name().startsWith("neg")) {
                String text = "element " + (i + 1) + " of " + setting.keyword + " is lost: this form of "
                        + statement.mnemonic.text + " has no bit for it, so it must be 0";
                line.report(Message.of(Check.VALUE_RANGE, setting.position, text));
            }
        }
        return value;
    }

    private static void checkScope(Statement.WrittenModifier hint, boolean system) {
        if ((hint.value & (system ? NEEDS_OTHER_SCOPE : NEEDS_SYSTEM_SCOPE)) != 0) {
            throw new SourceError(
                    hint.position,
                    system ? "with scope:SCOPE_SYS this hint is called BYPASS" : "a BYPASS hint needs scope:SCOPE_SYS");
        }
    }
}
