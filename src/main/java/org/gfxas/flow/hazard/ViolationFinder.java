package org.gfxas.flow.hazard;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.HazardCondition;
import org.gfxas.isa.HazardRoles;
import org.gfxas.isa.HazardRoles.Side;
import org.gfxas.isa.HazardRow;
import org.gfxas.isa.Property;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;

/** Holds an instruction against the producers before it, as the second instruction of their rows. */
final class ViolationFinder {
    private final DecodedCode code;
    private final ImplicitAccesses implicit;
    private final ActiveRows active;
    private final HazardMachine machine;
    private final LoneRules loneRules;
    private final RowMatcher seconds;
    private final boolean halvesAreRegisters;
    private final List<Violation> found = new ArrayList<>();

    // The last scalar write of exec in one block.
    private int searchedBlock = -1;
    private int lastRestore;

    ViolationFinder(ActiveRows active, HazardMachine machine, ImplicitAccesses implicit, TimingQuery query) {
        this.active = active;
        this.implicit = implicit;
        this.machine = machine;
        code = query.code();
        loneRules = new LoneRules(query);
        seconds = new RowMatcher(
                code,
                active.table.filter(Side.SECOND),
                implicit,
                !query.assumes(Assumption.UNCERTAIN_OPERANDS_ARE_UNUSED));
        halvesAreRegisters = code.set().has(Property.HALF_REGISTERS);
    }

    /** Also tells the machine of the steps that the instruction takes. The list is filled again by the next call. */
    List<Violation> find(Block block, int instruction, HazardRoles roles) {
        if (!found.isEmpty()) {
            found.clear();
        }
        Window window = machine.window;
        seconds.gather(instruction, roles.second(), window.rows() | active.lone);
        long apart = active.with(HazardCondition.APART);
        for (int match = 0; match < seconds.count; match++) {
            int access = seconds.accesses[match];
            long rows = seconds.rows[match];
            for (int i = 0, size = window.size(); i < size; i++) {
                Producer producer = window.get(i);
                long met = producer.rows & rows;
                if (met != 0 && access != RowMatcher.NO_REGISTER && producer.access != RowMatcher.NO_REGISTER) {
                    met &= mayOverlap(access, producer.access) ? -1 : apart;
                }
                if ((met & active.with(HazardCondition.UNRESTORED)) != 0 && restoresExec(block, instruction)) {
                    met &= ~active.with(HazardCondition.UNRESTORED);
                }
                if (met != 0) {
                    meet(producer, met, instruction, access);
                }
            }
            for (long rest = rows & active.lone; rest != 0; rest &= rest - 1) {
                if (loneRules.isBroken(active.lowest(rest), instruction, access)) {
                    HazardRow row = active.lowest(rest);
                    found.add(new Violation(row, (rest & -rest & active.strict) != 0, instruction, access, null));
                }
            }
        }
        return found;
    }

    /**
     * For a jump to code that is not seen, adds to the last list every row that is still open, since any instruction may
     * come next. It leaves out the rows that the jump itself ends, and those that it begins, which no line before it can cure.
     */
    void addUnseen(int jump, HazardRoles roles) {
        long settled = roles.first().whole().certain() | roles.cure().whole().certain();
        Window window = machine.window;
        if (found.isEmpty()) {
            // The jump itself is a wait state. If it breaks a rule too, that one is not counted on.
            window.advance(1, 0);
        }
        for (int i = 0; i < window.size(); i++) {
            Producer producer = window.get(i);
            for (long rest = producer.rows & ~active.steps & ~settled; rest != 0; rest &= rest - 1) {
                HazardRow row = active.lowest(rest);
                // Such a line needs a register of the instruction that is not seen.
                boolean curable = !String.join("", row.repairLines()).contains(HazardRow.SOURCE);
                if (curable) {
                    found.add(new Violation(row, false, jump, RowMatcher.NO_REGISTER, producer));
                }
            }
        }
    }

    private void meet(Producer producer, long rows, int instruction, int access) {
        boolean identical = Access.first(access) == Access.first(producer.access)
                && Access.count(access) == Access.count(producer.access);
        long met = Producer.mayCoincide(access, producer.access)
                ? rows
                : rows & ~active.with(identical ? HazardCondition.DIFFERENT : HazardCondition.IDENTICAL);
        if ((met & active.with(HazardCondition.OTHER_OPCODE)) != 0
                && code.mnemonic(instruction).equals(code.mnemonic(producer.instruction))) {
            met &= ~active.with(HazardCondition.OTHER_OPCODE);
        }
        if ((met & active.with(HazardCondition.OWN_SOURCE)) != 0
                && !overwritesSource(instruction, access)
                && !overwritesSource(producer.instruction, producer.access)) {
            met &= ~active.with(HazardCondition.OWN_SOURCE);
        }
        for (long rest = met; rest != 0; rest &= rest - 1) {
            HazardRow row = active.lowest(rest);
            if (row.grade() == HazardRow.Grade.STEP) {
                machine.step(producer, row, instruction, access);
            } else if (!row.has(HazardCondition.BOTH) || alsoReads(producer.partner, row)) {
                boolean agreed = (row.bit() & active.strict) == 0
                        && isSure(producer.access, access, row)
                        && !producer.isSupersededFor(access)
                        && !isExcusedByThePipe(producer, row, instruction)
                        && !(row.has(HazardCondition.LATE_WORDS) && isReadLateEnough(producer, row, access));
                if ((row.bit() & (agreed ? active.wantedIfAgreed : active.wantedIfStrict)) != 0) {
                    found.add(new Violation(row, !agreed, instruction, access, producer));
                }
            }
        }
    }

    private boolean isExcusedByThePipe(Producer producer, HazardRow row, int second) {
        return row.hasDistance()
                && producer.elapsed(code.is(second, Trait.HOLDS_MATRIX_PIPE)) >= row.needs()[producer.passes];
    }

    /** The third word of a tuple may be read one wait state later than the first two, and the fourth two. */
    private static boolean isReadLateEnough(Producer producer, HazardRow row, int tuple) {
        int delay = Access.first(producer.access) - Access.first(tuple) - 1;
        return delay > 0 && producer.distance + delay >= row.needs()[producer.passes];
    }

    private static boolean mayOverlap(int one, int other) {
        return Producer.overlap(one, other) || Producer.mayCoincide(one, other);
    }

    private boolean overwritesSource(int instruction, int access) {
        for (int i = 0; Access.writes(access) && i < code.operandCount(instruction); i++) {
            int other = code.operand(instruction, i);
            if (Access.reads(other) && !Access.writes(other) && Producer.overlap(access, other)) {
                return true;
            }
        }
        return false;
    }

    private boolean restoresExec(Block block, int after) {
        if (block.number() != searchedBlock) {
            searchedBlock = block.number();
            lastRestore = block.last();
            while (lastRestore >= block.first()
                    && !(implicit.writesExec(lastRestore) && code.unit(lastRestore) == Unit.SCALAR_ALU)) {
                lastRestore--;
            }
        }
        return lastRestore > after;
    }

    private boolean alsoReads(int partner, HazardRow row) {
        for (int i = 0; i < seconds.count; i++) {
            if ((seconds.rows[i] & row.bit()) != 0 && mayOverlap(seconds.accesses[i], partner)) {
                return true;
            }
        }
        return false;
    }

    /** False if the operands overlap only in a part that one of them leaves unused, as {@code op_sel} may. */
    private boolean isSure(int first, int second, HazardRow row) {
        return first == RowMatcher.NO_REGISTER
                || second == RowMatcher.NO_REGISTER
                || row.has(HazardCondition.APART)
                || (firstHalf(first) < endHalf(second) && firstHalf(second) < endHalf(first));
    }

    // The part that an access is sure to use, counted in halves of registers.

    private int firstHalf(int access) {
        boolean skips = hasHalves(access) && (access & (Use.READ_LOW | Use.WRITE_LOW)) == 0;
        return 2 * Access.first(access) + (skips ? Access.count(access) : 0);
    }

    private int endHalf(int access) {
        boolean skips = hasHalves(access) && (access & (Use.READ_HIGH | Use.WRITE_HIGH)) == 0;
        return 2 * Access.first(access) + (skips ? Access.count(access) : 2 * Access.sureCount(access));
    }

    private boolean hasHalves(int access) {
        return Access.count(access) > 1 || (halvesAreRegisters && Access.isVgprs(access));
    }
}
