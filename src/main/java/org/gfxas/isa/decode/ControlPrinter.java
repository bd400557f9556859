package org.gfxas.isa.decode;

import java.util.Locale;
import java.util.StringJoiner;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.NameGroup;
import org.gfxas.isa.Operand;
import org.gfxas.isa.Range;
import org.gfxas.isa.Syntax;
import org.jspecify.annotations.Nullable;

/** Prints numbers, and the operands that have a grammar of their own. */
final class ControlPrinter {
    private static final String CHANNELS = "xyzw";
    private static final int REGISTER_BITS = 32;

    private final InstructionSet set;

    ControlPrinter(InstructionSet set) {
        this.set = set;
    }

    static String hex(long value) {
        return (value < 0 ? "-0x" : "0x") + Long.toHexString(Math.abs(value));
    }

    /** A count that llvm-mc does not bound is printed as an operand's constant would be. */
    String number(Decoded instruction, int index) {
        Operand operand = instruction.operand(index);
        long value = instruction.number(index);
        boolean large = operand.range().tolerated() == Range.ANY && value > InlineConstants.LARGEST_INTEGER;
        return operand.syntax() == Syntax.HEX || operand.field() == null || large ? hex(value) : Long.toString(value);
    }

    /** To be exact, a value with bits that no named field shows stays a number. */
    String print(Syntax syntax, int value, boolean exact) {
        int[] word = {value};
        if (exact
                && (syntax == Syntax.WAITCNT || syntax == Syntax.DELAY)
                && hasStrayBits(set.layout(syntax.name().toLowerCase(Locale.ROOT)), value)) {
            return hex(value);
        }
        return switch (syntax) {
            case WAITCNT -> counters(set.layout("waitcnt"), word);
            case DEPCTR ->
                hasStrayBits(set.layout("depctr"), value) ? hex(value) : counters(set.layout("depctr"), word);
            case DELAY -> delay(set.layout("delay"), word);
            case HWREG -> hardwareRegister(set.layout("hwreg"), word);
            case SENDMSG -> message(set.layout("sendmsg"), word);
            case GPR_IDX -> indexModes(value);
            case ATTRIBUTE -> "attr" + value / CHANNELS.length() + "." + CHANNELS.charAt(value % CHANNELS.length());
            case PARAMETER -> orNumber(set.names("parameter").name(value), value);
            case TARGET -> orNumber(set.names("target").name(value), value);
            default -> hex(value);
        };
    }

    /** Those that wait for something; all of them if none does. */
    private static String counters(Encoding layout, int[] word) {
        StringJoiner waiting = new StringJoiner(" ");
        StringJoiner all = new StringJoiner(" ");
        for (Field field : layout.fields().values()) {
            String text = field.name() + "(" + field.get(word) + ")";
            all.add(text);
            if (field.get(word) != field.range().high()) {
                waiting.add(text);
            }
        }
        return (waiting.length() > 0 ? waiting : all).toString();
    }

    private String delay(Encoding layout, int[] word) {
        StringJoiner fields = new StringJoiner(" | ").setEmptyValue("0");
        for (Field field : layout.fields().values()) {
            String name = set.names(field.name()).name(field.get(word));
            if (name == null) {
                return hex(word[0]);
            }
            if (field.get(word) != 0) {
                fields.add(field.name() + "(" + name + ")");
            }
        }
        return fields.toString();
    }

    private String hardwareRegister(Encoding layout, int[] word) {
        int id = layout.read("id", word);
        int offset = layout.read("offset", word);
        int size = layout.read("size", word);
        String bits = offset == 0 && size == REGISTER_BITS ? "" : ", " + offset + ", " + size;
        return "hwreg(" + orNumber(set.names("hwreg").name(id), id) + bits + ")";
    }

    private String message(Encoding layout, int[] word) {
        int id = layout.read("message", word);
        // Where the message's number has grown over the other fields, there are none.
        boolean whole = (layout.require("message").range().high()
                        >> layout.require("operation").low())
                != 0;
        int operation = whole ? 0 : layout.read("operation", word);
        int stream = whole ? 0 : layout.read("stream", word);
        String name = set.names("message").name(id);
        NameGroup operations = set.names(name + "");
        String operationName = operations.name(operation);
        if (name != null && operations.names().isEmpty() && operation == 0 && stream == 0) {
            return "sendmsg(" + name + ")";
        }
        boolean streamed = set.names("streamed").value(operationName + "") != NameGroup.ABSENT;
        if (operationName != null && (streamed || stream == 0)) {
            return "sendmsg(" + name + ", " + operationName + (streamed ? ", " + stream : "") + ")";
        }
        boolean stray = whole ? word[0] != id : hasStrayBits(layout, word[0]);
        return stray ? Integer.toString(word[0]) : "sendmsg(" + id + ", " + operation + ", " + stream + ")";
    }

    private String indexModes(int value) {
        NameGroup modes = set.names("gpr_idx");
        StringJoiner names = new StringJoiner(",", "gpr_idx(", ")");
        for (int rest = value; rest != 0; rest &= rest - 1) {
            String name = modes.name(Integer.lowestOneBit(rest));
            if (name == null) {
                return hex(value);
            }
            names.add(name);
        }
        return names.toString();
    }

    private static boolean hasStrayBits(Encoding layout, int value) {
        int[] rest = {value};
        for (Field field : layout.fields().values()) {
            field.put(rest, -field.bias());
        }
        return rest[0] != 0;
    }

    private static String orNumber(@Nullable String name, int value) {
        return name != null ? name : Integer.toString(value);
    }
}
