package org.gfxas.flow.hazard;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.timing.Inquiry;
import org.gfxas.isa.HazardRoles;
import org.gfxas.isa.HazardRoles.Side;
import org.gfxas.isa.HazardRow;
import org.gfxas.isa.Property;
import org.gfxas.isa.Proviso;
import org.gfxas.isa.Unit;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;

/** Holds an instruction against the threats before it, as the second instruction of their rows. */
final class BreachFinder {
    private final DecodedCode code;
    private final ImplicitAccesses implicit;
    private final Rulebook book;
    private final HazardMachine machine;
    private final LoneRules loneRules;
    private final Touches seconds;
    private final boolean halvesAreRegisters;
    private final boolean strict;
    private final List<Breach> found = new ArrayList<>();

    // The last scalar write of exec in one block.
    private int searchedBlock = -1;
    private int lastRestore;

    BreachFinder(Rulebook book, HazardMachine machine, ImplicitAccesses implicit, Inquiry inquiry) {
        this.book = book;
        this.implicit = implicit;
        this.machine = machine;
        code = inquiry.code();
        loneRules = new LoneRules(inquiry);
        seconds = new Touches(code, book.table.filter(Side.SECOND), implicit, inquiry.isForRepair());
        halvesAreRegisters = code.set().has(Property.HALF_REGISTERS);
        strict = inquiry.standard() != Inquiry.Standard.AGREED;
    }

    /** Also tells the machine of the steps that the instruction takes. The list is filled again by the next call. */
    List<Breach> find(Block block, int instruction, HazardRoles roles) {
        if (!found.isEmpty()) {
            found.clear();
        }
        Window window = machine.window;
        seconds.gather(instruction, roles.second(), window.rows() | book.lone);
        long apart = book.with(Proviso.APART);
        for (int touch = 0; touch < seconds.count; touch++) {
            int access = seconds.accesses[touch];
            long rows = seconds.rows[touch];
            for (int i = 0, size = window.size(); i < size; i++) {
                Threat threat = window.get(i);
                long met = threat.rows & rows;
                if (met != 0 && access != Touches.NO_REGISTER && threat.access != Touches.NO_REGISTER) {
                    met &= mayOverlap(access, threat.access) ? -1 : apart;
                }
                if ((met & book.with(Proviso.UNRESTORED)) != 0 && restoresExec(block, instruction)) {
                    met &= ~book.with(Proviso.UNRESTORED);
                }
                if (met != 0) {
                    meet(threat, met, instruction, access);
                }
            }
            for (long rest = rows & book.lone; rest != 0; rest &= rest - 1) {
                if (loneRules.isBroken(book.lowest(rest), instruction, access)) {
                    HazardRow row = book.lowest(rest);
                    found.add(new Breach(row, (rest & -rest & book.strict) != 0, instruction, access, null));
                }
            }
        }
        return found;
    }

    /**
     * Adds to the last list what any instruction after a jump could break. The jump is itself a wait state, unless it
     * breaks a rule too. Nothing before it helps with a row that it begins anew, and nothing is needed for one that it ends.
     */
    void addUnseen(int jump, HazardRoles roles) {
        long settled = roles.first().whole().certain() | roles.cure().whole().certain();
        Window window = machine.window;
        if (found.isEmpty()) {
            window.advance(1, 0);
        }
        for (int i = 0; i < window.size(); i++) {
            Threat threat = window.get(i);
            for (long rest = threat.rows & ~book.steps & ~settled; rest != 0; rest &= rest - 1) {
                HazardRow row = book.lowest(rest);
                // Such a line needs a register of the instruction that is not seen.
                boolean curable = !String.join("", row.repairLines()).contains(HazardRow.SOURCE);
                if (curable) {
                    found.add(new Breach(row, false, jump, Touches.NO_REGISTER, threat));
                }
            }
        }
    }

    private void meet(Threat threat, long rows, int instruction, int access) {
        boolean identical = Access.first(access) == Access.first(threat.access)
                && Access.count(access) == Access.count(threat.access);
        long met = Threat.mayCoincide(access, threat.access)
                ? rows
                : rows & ~book.with(identical ? Proviso.DIFFERENT : Proviso.IDENTICAL);
        if ((met & book.with(Proviso.OTHER_OPCODE)) != 0
                && code.mnemonic(instruction).equals(code.mnemonic(threat.instruction))) {
            met &= ~book.with(Proviso.OTHER_OPCODE);
        }
        if ((met & book.with(Proviso.OWN_SOURCE)) != 0
                && !overwritesSource(instruction, access)
                && !overwritesSource(threat.instruction, threat.access)) {
            met &= ~book.with(Proviso.OWN_SOURCE);
        }
        for (long rest = met; rest != 0; rest &= rest - 1) {
            HazardRow row = book.lowest(rest);
            if (row.grade() == HazardRow.Grade.STEP) {
                machine.step(threat, row, instruction, access);
            } else if (!row.has(Proviso.BOTH) || alsoReads(threat.partner, row)) {
                boolean agreed = (row.bit() & book.strict) == 0
                        && isSure(threat.access, access, row)
                        && !threat.isSupersededFor(access);
                if (agreed || strict) {
                    found.add(new Breach(row, !agreed, instruction, access, threat));
                }
            }
        }
    }

    private static boolean mayOverlap(int one, int other) {
        return Threat.overlap(one, other) || Threat.mayCoincide(one, other);
    }

    private boolean overwritesSource(int instruction, int access) {
        for (int i = 0; Access.writes(access) && i < code.operandCount(instruction); i++) {
            int other = code.operand(instruction, i);
            if (Access.reads(other) && !Access.writes(other) && Threat.overlap(access, other)) {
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
        return first == Touches.NO_REGISTER
                || second == Touches.NO_REGISTER
                || row.has(Proviso.APART)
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
