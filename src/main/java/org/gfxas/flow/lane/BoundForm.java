package org.gfxas.flow.lane;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Field;
import org.gfxas.isa.Form;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Modifier;
import org.gfxas.isa.Operator;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/** What the names in a formula stand for in one form. They are looked up once, for all instructions of the form. */
final class BoundForm {
    /** The form has no such operand. */
    static final int ABSENT = -1;

    /** It has, but its register is not known. */
    static final int HIDDEN = -2;

    /** For each half of a packed result, the modifier whose bits pick the halves of its sources. */
    static final List<String> PACKED_SELECTS = List.of("op_sel", "op_sel_hi");

    /** Stands for the high half of {@code src_shared_base}. No address of memory has it. */
    static final long APERTURE = 0xffff0000L;

    enum Kind {
        SOURCE,
        RESULT,
        SCC,
        EXEC,
        M0,
        LANE,
        UNKNOWN,
        /** The operand in the field of that name, or else a modifier. */
        FIELD
    }

    /**
     * A name that the formula reads.
     *
     * @param index which of the sources or results it is, or which of all operands lies in its field
     * @param part which register of that operand, as in {@code vaddr.1}
     */
    record Input(int step, String name, Kind kind, int index, int part) {
        /** That of a field; else {@link #ABSENT} or {@link #HIDDEN}. */
        int register(DecodedCode code, int instruction) {
            if (kind != Kind.FIELD || index == ABSENT || index >= code.operandCount(instruction)) {
                return ABSENT;
            }
            int access = code.operand(instruction, index);
            if (!Access.isUsed(access)) {
                return ABSENT;
            }
            return part < Access.count(access) && !Access.isDisplaced(access) ? Access.first(access) + part : HIDDEN;
        }
    }

    final Form form;
    final Formula formula;
    final List<Input> inputs = new ArrayList<>();

    /** By step; null for one that is no constant. */
    final @Nullable BoundOperand[] constants;

    /** With one of these set, an instruction does more than its formula. */
    final List<Modifier> departures = new ArrayList<>(0);

    /** By operand, the field with which SDWA selects a part of it, if any. */
    final @Nullable Field[] selects;

    final @Nullable Field resultSelect;
    final boolean isPacked;
    final boolean readsLane;

    /** The operand that holds the address of a {@code ds_*}. */
    final Input address;

    BoundForm(Form form) {
        this.form = form;
        formula = Formula.of(form.instruction().mnemonic());
        constants = new BoundOperand[formula.steps().size()];
        for (int i = 0; i < constants.length; i++) {
            Formula.Step step = formula.steps().get(i);
            if (step.operator() == Operator.CONSTANT) {
                constants[i] = BoundOperand.of(LaneValue.of(step.constant()));
            } else if (step.input().equals("aperture")) {
                constants[i] = BoundOperand.of(LaneValue.of(APERTURE));
            } else if (step.operator() == Operator.INPUT) {
                inputs.add(input(i, step.input()));
            }
        }
        boolean picksHalves = false;
        for (Modifier modifier : form.modifiers()) {
            picksHalves |= modifier.name().equals(PACKED_SELECTS.get(1));
            if (mayDepart(modifier) && !formula.reads(modifier.name())) {
                departures.add(modifier);
            }
        }
        isPacked = picksHalves;
        selects = new Field[form.operands().length];
        for (int i = 0; i < selects.length && form.encoding().field("src0_sel") != null; i++) {
            Field home = form.operands()[i].field();
            selects[i] = home == null ? null : form.encoding().field(home.name().concat("_sel"));
        }
        resultSelect = form.encoding().field("dst_sel");
        readsLane = formula.reads("lane");
        address = field(ABSENT, "addr");
    }

    private static boolean mayDepart(Modifier modifier) {
        return switch (modifier.name()) {
            case "clamp", "omod", "dpp", "dpp8", "neg_lo", "neg_hi" -> true;
            default -> false;
        };
    }

    private Input input(int step, String name) {
        return switch (name) {
            case "a", "b", "c" -> new Input(step, name, Kind.SOURCE, name.charAt(0) - 'a', 0);
            case "old" -> new Input(step, name, Kind.RESULT, 0, 0);
            case "old2" -> new Input(step, name, Kind.RESULT, 1, 0);
            case "scc" -> new Input(step, name, Kind.SCC, 0, 0);
            case "exec" -> new Input(step, name, Kind.EXEC, 0, 0);
            case "m0" -> new Input(step, name, Kind.M0, 0, 0);
            case "lane" -> new Input(step, name, Kind.LANE, 0, 0);
            case "unknown" -> new Input(step, name, Kind.UNKNOWN, 0, 0);
            default -> field(step, name);
        };
    }

    /** For a name such as {@code addr} or {@code vaddr.1}. */
    private Input field(int step, String name) {
        int dot = name.indexOf('.');
        String fieldName = dot < 0 ? name : name.substring(0, dot);
        int operand = ABSENT;
        for (int i = 0; operand == ABSENT && i < form.operands().length; i++) {
            Field home = form.operands()[i].field();
            operand = home != null && home.name().equals(fieldName) ? i : ABSENT;
        }
        return new Input(step, name, Kind.FIELD, operand, dot < 0 ? 0 : name.charAt(dot + 1) - '0');
    }
}
