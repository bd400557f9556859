package org.gfxas.check.flow;

import org.gfxas.isa.Form;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;

/** What an instruction means for control flow and for addresses in SGPRs. */
enum Role {
    /** Its results, if it has any in SGPRs, are not followed. It must come first. */
    PLAIN,
    ALLOCATE_VGPRS,

    MOVE,
    /** Adds, and sets {@code scc} to the carry. */
    ADD_LOW,
    ADD_HIGH,
    SUBTRACT_LOW,
    SUBTRACT_HIGH,
    /** Adds and leaves no carry, in 32 or 64 bits. */
    ADD,
    SUBTRACT,
    /** Extends the sign of an address's high half. */
    EXTEND,
    GET_PC,

    SCALAR_LOAD,
    SCALAR_BUFFER_LOAD,
    GLOBAL_LOAD,

    BRANCH,
    CALL,
    JUMP,
    END,
    /** Nobody can tell where it goes on: the words are no instruction, or it forks through a stack. */
    LOST;

    private static final Role[] ALL = values();

    static Role at(int ordinal) {
        return ALL[ordinal];
    }

    static Role of(Form form) {
        Unit unit = form.instruction().unit();
        String mnemonic = form.instruction().mnemonic();
        if (unit == Unit.SCALAR_ALU) {
            return ofArithmetic(mnemonic);
        } else if (unit == Unit.BRANCH) {
            return ofBranch(form, mnemonic);
        } else if (unit == Unit.SCALAR_MEMORY) {
            Role other = mnemonic.startsWith("s_buffer_load_") ? SCALAR_BUFFER_LOAD : PLAIN;
            return mnemonic.startsWith("s_load_") ? SCALAR_LOAD : other;
        }
        return unit == Unit.VECTOR_MEMORY && mnemonic.startsWith("global_load_") ? GLOBAL_LOAD : PLAIN;
    }

    boolean computes() {
        return isBetween(MOVE, GET_PC);
    }

    boolean loads() {
        return isBetween(SCALAR_LOAD, GLOBAL_LOAD);
    }

    boolean endsBlock() {
        return isBetween(BRANCH, LOST);
    }

    boolean fallsThrough() {
        return !isBetween(JUMP, LOST);
    }

    private boolean isBetween(Role first, Role last) {
        return ordinal() >= first.ordinal() && ordinal() <= last.ordinal();
    }

    private static Role ofArithmetic(String mnemonic) {
        return switch (mnemonic) {
            case "s_mov_b32", "s_mov_b64", "s_movk_i32" -> MOVE;
            case "s_add_u32", "s_add_co_u32" -> ADD_LOW;
            case "s_addc_u32", "s_add_co_ci_u32" -> ADD_HIGH;
            case "s_sub_u32", "s_sub_co_u32" -> SUBTRACT_LOW;
            case "s_subb_u32", "s_sub_co_ci_u32" -> SUBTRACT_HIGH;
            case "s_add_i32", "s_add_co_i32", "s_addk_i32", "s_addk_co_i32", "s_add_nc_u64" -> ADD;
            case "s_sub_i32", "s_sub_co_i32", "s_sub_nc_u64" -> SUBTRACT;
            case "s_sext_i32_i16" -> EXTEND;
            case "s_getpc_b64", "s_get_pc_i64" -> GET_PC;
            case "s_alloc_vgpr" -> ALLOCATE_VGPRS;
            default -> PLAIN;
        };
    }

    private static Role ofBranch(Form form, String mnemonic) {
        if (form.is(Trait.ENDS)) {
            return END;
        } else if (form.is(Trait.CALLS)) {
            return CALL;
        } else if (mnemonic.endsWith("_fork") || mnemonic.endsWith("_join") || mnemonic.startsWith("s_rfe")) {
            return LOST;
        } else if (form.is(Trait.JUMPS) || form.is(Trait.JUMPS_INDIRECTLY)) {
            return JUMP;
        }
        int operands = form.operands().length;
        return operands > 0 && form.operands()[operands - 1].syntax() == Syntax.BRANCH ? BRANCH : LOST;
    }
}
