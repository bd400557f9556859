package org.gfxas.isa.decode;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.gfxas.isa.Form;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.NamedRegister;
import org.gfxas.isa.Operand;
import org.gfxas.isa.Operand.Flag;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Property;
import org.gfxas.isa.Suffix;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.SyntaxHints;
import org.gfxas.isa.ValueType;

/**
 * Prints a decoded instruction as llvm-mc does, or with {@link SyntaxHints}, so that it assembles to the same words. The two can
 * differ: a literal that holds 1 must be printed as {@code lit(0x1)}, or it would come back as an inline constant.
 */
public final class InstructionPrinter {
    private static final String[] FLOATS = {"0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"};
    /** A vector instruction of one word that has more operands than these has a constant among them. */
    private static final int BINARY_OPERANDS = 3;

    private static final String WIDE_INVERSE_TWO_PI = "0.15915494309189532";

    private final InstructionSet set;
    private final ModifierPrinter modifiers;
    private final ControlPrinter controls;
    /** By code and width. */
    private final Map<Integer, String> registerNames = new HashMap<>();

    public InstructionPrinter(InstructionSet set) {
        this.set = set;
        this.modifiers = new ModifierPrinter(set);
        this.controls = new ControlPrinter(set);
        for (String name : set.registerNames()) {
            NamedRegister register = Objects.requireNonNull(set.register(name));
            registerNames.putIfAbsent(key(register.code(), register.width()), name);
        }
    }

    public String print(Decoded instruction) {
        return print(instruction, SyntaxHints.NONE);
    }

    public String print(Decoded instruction, SyntaxHints hints) {
        StringBuilder out = new StringBuilder();
        Form second = instruction.secondForm();
        int split = second == null ? instruction.count : instruction.secondStart;

        half(out, instruction, instruction.form(), 0, split, hints);
        if (second != null) {
            half(out.append(" :: "), instruction, second, split, instruction.count, hints);
        }
        return out.toString();
    }

    private void half(StringBuilder out, Decoded instruction, Form form, int from, int to, SyntaxHints hints) {
        out.append(form.instruction().mnemonic())
                .append((hints.isExact() ? exactSuffix(form) : form.printedSuffix()).text());
        for (int value = from; value < to; value++) {
            boolean listed = value > from && sameOperand(instruction, value - 1, value);
            boolean continues = value + 1 < to && sameOperand(instruction, value, value + 1);
            out.append(value == from || instruction.operand(value - 1).syntax() == Syntax.TARGET ? " " : ", ");
            out.append(continues && !listed ? "[" : "");
            out.append(value(instruction, compressed(instruction, form, value), hints));
            out.append(listed && !continues ? "]" : "");
        }
        modifiers.print(out, instruction, form, hints.modifiers());
    }

    /** llvm-mc prints a few long forms with no suffix, though that text would assemble as the short form. */
    private Suffix exactSuffix(Form form) {
        Form first = set.forms(form.instruction().mnemonic()).get(0);
        boolean shadowed = first.encoding().words() == 1 && form.encoding().words() > 1 && form.required() == 0;
        return shadowed && form.printedSuffix() == Suffix.NONE
                ? Suffix.values()[Integer.numberOfTrailingZeros(form.suffixes())]
                : form.printedSuffix();
    }

    /** Only the entries of a list of addresses share an operand's field. */
    private static boolean sameOperand(Decoded instruction, int a, int b) {
        return instruction.operand(a).field() != null
                && Objects.equals(
                        instruction.operand(a).field(), instruction.operand(b).field());
    }

    /** A compressed export names each of its two registers twice. */
    private static int compressed(Decoded instruction, Form form, int value) {
        return value > 0 && form.encoding().read("compr", instruction.words) != 0 ? -value : value;
    }

    private String value(Decoded instruction, int index, SyntaxHints hints) {
        if (index < 0) {
            boolean on = instruction.kind(-index) != OperandKind.OFF.bit();
            return on ? "v" + instruction.code((1 - index) / 2) % OperandKind.FIRST_VECTOR_CODE : "off";
        }
        Operand operand = instruction.operand(index);
        String symbolic = hints.symbolic();
        if (index == hints.inlined()) {
            return "inline(" + symbolic + ")";
        }
        return switch (operand.syntax()) {
            case VALUE, LIST, VCC, OFF, LITERAL -> marked(instruction, index, plain(instruction, index, hints));
            case BRANCH ->
                symbolic != null
                        ? symbolic
                        : Long.toString(Objects.requireNonNullElse(hints.negative(), (long) instruction.code(index)));
            case NUMBER, HEX -> controls.number(instruction, index);
            default -> controls.print(operand.syntax(), instruction.code(index), hints.isExact());
        };
    }

    private static String marked(Decoded instruction, int index, String plain) {
        if (instruction.has(index, Flag.SEXT)) {
            return "sext(" + plain + ")";
        }
        boolean abs = instruction.has(index, Flag.ABS);
        String text = abs ? "|" + plain + "|" : plain;
        if (!instruction.has(index, Flag.NEG)) {
            return text;
        }
        // A minus before a constant would be read as part of it.
        return !abs && (instruction.kind(index) & OperandKind.CONSTANTS) != 0 ? "neg(" + text + ")" : "-" + text;
    }

    private String plain(Decoded instruction, int index, SyntaxHints hints) {
        int kind = instruction.kind(index);
        int code = instruction.code(index);
        int width = instruction.width(index);
        if ((kind & OperandKind.VECTORS) != 0) {
            String half = (kind & OperandKind.HALVES) == 0 ? "" : instruction.has(index, Flag.HI) ? ".h" : ".l";
            return numbered(kind == OperandKind.AGPR.bit() ? "a" : "v", code - OperandKind.FIRST_VECTOR_CODE, width)
                    + half;
        }
        if (kind == OperandKind.OFF.bit()) {
            return "off";
        }
        if (kind == OperandKind.LITERAL.bit()) {
            return hints.symbolic() != null && hints.inlined() == SyntaxHints.NO_OPERAND
                    ? hints.symbolic()
                    : literal(instruction, instruction.operand(index), hints);
        }
        return kind == OperandKind.INLINE.bit()
                ? inline(code, instruction.operand(index).type())
                : scalar(code, width);
    }

    private String scalar(int code, int width) {
        String name =
                registerNames.getOrDefault(key(code, width), registerNames.get(key(code, NamedRegister.ANY_WIDTH)));
        int firstTtmp = set.get(Property.FIRST_TTMP);
        if (name != null) {
            return name;
        }
        return code >= firstTtmp ? numbered("ttmp", code - firstTtmp, width) : numbered("s", code, width);
    }

    private static String inline(int code, ValueType type) {
        if (InlineConstants.isInteger(code)) {
            return Integer.toString(InlineConstants.integer(code));
        }
        int index = code - InlineConstants.FIRST_FLOAT;
        return index == FLOATS.length - 1 && type.bits() == Long.SIZE ? WIDE_INVERSE_TWO_PI : FLOATS[index];
    }

    /** With {@code lit()} or {@code lit64()} wherever the bare number would be encoded another way. */
    private String literal(Decoded instruction, Operand operand, SyntaxHints hints) {
        long bits = instruction.literal();
        ValueType type = operand.type();
        boolean mandatory = operand.syntax() == Syntax.LITERAL;
        Long negative = hints.negative();
        if (!hints.literalFunction().isEmpty()) {
            return hints.literalFunction() + "(" + hex(negative == null || type.bits() == Long.SIZE ? bits : negative)
                    + ")";
        }
        if (type == ValueType.I16 && !hints.isExact()) {
            return hex(bits & 0xffff);
        }
        if (negative != null && type == ValueType.I64 && set.has(Property.LITERAL64)) {
            return hex(negative);
        }
        if (instruction.literalWords == 2) {
            boolean highOnly = type == ValueType.F64 && (int) bits == 0;
            if (highOnly && (mandatory || instruction.form().operands().length > BINARY_OPERANDS)) {
                return hex(bits >>> Integer.SIZE);
            }
            boolean shortens = type == ValueType.F64
                    ? highOnly || bits >>> Integer.SIZE == 0 || bits == (int) bits
                    : bits >>> Integer.SIZE - 1 == 0;
            return shortens || instruction.ownWords > 1 || isInline(bits, type)
                    ? "lit64(" + hex(bits) + ")"
                    : hex(bits);
        }
        if (type == ValueType.I32 && isInline(bits, type)) {
            return inline(InlineConstants.code(bits, type, true), type);
        }
        boolean inlines = isInline(bits, type) || (type == ValueType.F64 && isInline(bits << Integer.SIZE, type));
        return inlines && OperandKind.INLINE.isIn(operand.kinds()) ? "lit(" + hex(bits) + ")" : hex(bits);
    }

    private boolean isInline(long bits, ValueType type) {
        return InlineConstants.code(bits, type, set.has(Property.INVERSE_TWO_PI)) != InlineConstants.LITERAL;
    }

    private static String hex(long bits) {
        return "0x" + Long.toHexString(bits);
    }

    private static String numbered(String prefix, int first, int width) {
        return width == 1 ? prefix + first : prefix + "[" + first + ":" + (first + width - 1) + "]";
    }

    private static int key(int code, int width) {
        return code << Byte.SIZE | width;
    }
}
