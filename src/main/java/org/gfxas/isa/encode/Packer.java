package org.gfxas.isa.encode;

import java.util.Arrays;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Severity;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.Field;
import org.gfxas.isa.Form;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.Operand;
import org.gfxas.isa.Operand.Flag;
import org.gfxas.isa.Operand.Mark;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Range;
import org.gfxas.isa.Sizing;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.ValueType;
import org.gfxas.syntax.Expression;
import org.jspecify.annotations.Nullable;

/**
 * Puts a statement into the words of the form that was selected for it, and has the rules between operands checked.
 * Selection looks at one operand at a time, so {@code v_fma_f32 v0, 1000, 2000, v1} gets this far, and is refused here:
 * all operands, and both halves of a dual instruction, share one literal.
 */
final class Packer {
    private static final Range ONE_WORD = new Range(Integer.MIN_VALUE, 0xffffffffL, Range.ANY);

    private final Line line;
    private final MachineCode code;
    private final int[] words;
    private final ModifierPacker modifiers;
    private final VectorRegisterRules rules;
    private final ConstantBus bus;
    private final ImageAddresses addresses;
    private @Nullable WrittenOperand literal;

    Packer(Line line, MachineCode code) {
        this.line = line;
        this.code = code;
        this.words = code.words;
        this.modifiers = new ModifierPacker(line, words);
        this.rules = new VectorRegisterRules(line.set, words);
        this.bus = new ConstantBus(line.set);
        this.addresses = new ImageAddresses(line.set, code);
    }

    void start() {
        Arrays.fill(words, 0);
        code.fixup = null;
        code.flaw = null;
        code.form = null;
        literal = null;
        bus.clear();
    }

    /** Adds a whole instruction, or one half of a dual one. */
    void add(Form form, Statement statement) {
        code.secondForm = code.form == null ? null : form;
        code.form = code.form == null ? form : code.form;
        int[] template = form.template();
        for (int i = 0; i < template.length; i++) {
            words[i] |= template[i];
        }
        code.wordCount = template.length;
        if (statement.settingCount > 0) {
            modifiers.pack(form, statement);
        }
        Operand[] operands = form.operands();
        for (int i = 0; i < operands.length; i++) {
            if (operands[i].syntax() == Syntax.VALUE && statement.arguments[i].kind != WrittenOperand.LIST) {
                value(statement.arguments[i], operands[i], form, statement);
            } else {
                other(statement.arguments[i], operands[i], form, statement);
            }
            Expression inlined = statement.arguments[i].inlined;
            if (inlined != null) {
                leaveOpen(inlined, statement.arguments[i].position, operands[i], form);
            }
        }
        if (form.instruction().unit().isVectorAlu()) {
            bus.add(form, statement);
        }
        if (form.is(Trait.WHOLE_ACCUMULATOR)) {
            VectorRegisterRules.checkAccumulator(statement);
        }
        if (form.is(Trait.SCALAR_LOW_HALF) && !code.flipped) {
            rules.checkScalarHalves(form, statement);
        }
        if (form.instruction().unit() == Unit.EXPORT) {
            Exports.compress(form, words);
        }
    }

    MachineCode finish() {
        WrittenOperand last = literal;
        code.forcedWords = last == null ? 0 : last.forcedWords;
        if (last != null) {
            boolean wide = last.code == InlineConstants.LITERAL64;
            if (last.deferred != null) {
                Fixup.Kind kind = wide ? Fixup.Kind.LITERAL64 : Fixup.Kind.LITERAL32;
                defer(new Fixup(kind, code.wordCount * Integer.BYTES, last.deferred, last.position));
            }
            words[code.wordCount++] = (int) last.literal;
            if (wide) {
                words[code.wordCount++] = (int) (last.literal >>> Integer.SIZE);
            }
        }
        return code;
    }

    /** The fields that {@code inline()} can fill are whole bytes of the first word. */
    private void leaveOpen(Expression inlined, int position, Operand operand, Form form) {
        Field field = operand.field();
        boolean isSource = operand.syntax() == Syntax.VALUE && OperandKind.INLINE.isIn(operand.kinds());
        boolean isSigned = operand.syntax() == Syntax.HEX && operand.range().low() == Short.MIN_VALUE;
        Fixup.Kind kind = isSource ? Fixup.Kind.INLINE_CONSTANT : Fixup.Kind.INLINE16;
        Unit unit = form.instruction().unit();
        if (field == null
                || (unit != Unit.SCALAR_ALU && unit != Unit.BRANCH)
                || !(isSource || (isSigned && !form.is(Trait.UNSIGNED)))
                || field.totalWidth() != kind.width() * Byte.SIZE) {
            throw new SourceError(
                    position, "inline() is for a source or a signed 16-bit constant of a scalar ALU instruction");
        }
        field.put(words, 0);
        defer(new Fixup(kind, field.low() / Byte.SIZE, inlined, position));
    }

    private void defer(Fixup fixup) {
        if (code.fixup != null) {
            throw new SourceError(fixup.position(), "only one operand of an instruction can wait for its value");
        }
        code.fixup = fixup;
    }

    private void value(WrittenOperand argument, Operand operand, Form form, Statement statement) {
        Field field = operand.field();
        if (field != null) {
            field.put(words, argument.code);
        }
        if (argument.isVector()) {
            vector(argument, operand, form, statement);
        } else if (argument.kind != OperandKind.OFF.bit()) {
            set(operand.flag(Flag.SCALAR));
            if (argument.isConstant() && argument.code >= InlineConstants.LITERAL64) {
                literal(argument, form);
            }
        }
        if (argument.marks != 0) {
            set((argument.marks & Mark.NEG.bit()) != 0 ? operand.flag(Flag.NEG) : -1);
            set((argument.marks & Mark.ABS.bit()) != 0 ? operand.flag(Flag.ABS) : -1);
            set((argument.marks & Mark.SEXT.bit()) != 0 ? operand.flag(Flag.SEXT) : -1);
        }
        if (operand.sizing() != Sizing.FIXED) {
            rules.checkWidth(argument, operand, form);
        }
    }

    private void vector(WrittenOperand argument, Operand operand, Form form, Statement statement) {
        rules.checkAlignment(argument, operand);
        if (operand.flag(Flag.ACC) >= 0) {
            VectorRegisterRules.checkSameFile(argument, operand, form, statement);
            set(argument.kind == OperandKind.AGPR.bit() ? operand.flag(Flag.ACC) : -1);
        }
        if (operand.flag(Flag.HI) >= 0) {
            modifiers.checkHalf(argument, operand, statement);
            set(argument.highHalf ? operand.flag(Flag.HI) : -1);
        }
        set(operand.flag(Flag.ON));
    }

    private void other(WrittenOperand argument, Operand operand, Form form, Statement statement) {
        Field field = operand.field();
        if (argument.kind == WrittenOperand.LIST) {
            addresses.pack(statement, argument, operand, form);
        } else if (operand.syntax() == Syntax.LITERAL) {
            if (operand.type() == ValueType.I32) {
                line.checkRange("the constant", argument.value, ONE_WORD, argument.position);
            }
            literal(argument, form);
        } else if (argument.deferred != null) {
            defer(new Fixup(Fixup.Kind.BRANCH, 0, argument.deferred, argument.position));
        } else if (operand.syntax() == Syntax.NUMBER || operand.syntax() == Syntax.HEX) {
            line.checkRange("the operand", argument.value, operand.range(), argument.position);
            number(argument, operand, form);
        } else if (field != null) {
            field.put(words, (int) argument.value);
        }
    }

    /** A number with no field of its own is the literal. */
    private void number(WrittenOperand argument, Operand operand, Form form) {
        Field field = operand.field();
        if (field != null) {
            // A range may leave the field's high bits unused.
            field.put(words, (int)
                    (operand.range().low() == 0
                            ? argument.value & operand.range().high()
                            : argument.value));
        } else {
            argument.code = InlineConstants.LITERAL;
            argument.literal = argument.value;
            literal(argument, form);
        }
    }

    private void literal(WrittenOperand argument, Form form) {
        WrittenOperand earlier = literal;
        if (earlier != null
                && (earlier.literal != argument.literal || earlier.deferred != null || argument.deferred != null)) {
            throw new SourceError(
                    Message.error(argument.position, "an instruction has room for one literal, and this is a second")
                            .withNote(earlier.position, "the first is here; move one of them to a register"));
        }
        literal = earlier != null && earlier.code == InlineConstants.LITERAL64 ? earlier : argument;
        if (argument.forcedWords > 0 && argument.code == InlineConstants.LITERAL64) {
            checkForced(argument, form);
        } else if (argument.inexact) {
            double kept = Double.longBitsToDouble(argument.value >>> Integer.SIZE << Integer.SIZE);
            String text = "a literal holds only the high 32 bits of a 64-bit float, so this one becomes " + kept;
            line.report(Message.of(Check.VALUE_RANGE, argument.position, text).withSeverity(Severity.WARNING));
        }
    }

    /** Where 64-bit literals exist, llvm-mc writes one even for {@code lit()}, with the 32 bits in its low word. */
    private void checkForced(WrittenOperand argument, Form form) {
        String function = argument.forcedWords == 1 ? "lit()" : "lit64()";
        if (form.encoding().words() > 1) {
            String text = function + " makes a 64-bit literal here, and only an instruction of one word can have one;"
                    + " leave " + function + " out, or move the value to a register";
            if (argument.forcedWords == 2
                    && (int) argument.literal != 0
                    && !Constants.fitsIn(argument.literal, Integer.SIZE)) {
                // llvm-mc refuses a value that needs both words, so there are no bytes of its to write.
                throw new SourceError(argument.position, text);
            }
            code.flaw = Message.of(Check.VALUE_RANGE, argument.position, text);
        } else if (argument.forcedWords == 1 && argument.literal != argument.unforced) {
            String meant = "0x" + Long.toHexString(argument.unforced);
            String text = "lit() turns this 64-bit operand from " + meant + " into 0x"
                    + Long.toHexString(argument.literal) + "; leave lit() out, or write lit64(" + meant + ")";
            line.report(Message.of(Check.VALUE_RANGE, argument.position, text));
        }
    }

    private void set(int bit) {
        if (bit >= 0) {
            words[bit >> 5] |= 1 << bit;
        }
    }
}
