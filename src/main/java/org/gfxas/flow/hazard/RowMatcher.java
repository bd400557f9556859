package org.gfxas.flow.hazard;

import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.HardwareWrite;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.isa.Effects;
import org.gfxas.isa.HazardRoles;
import org.gfxas.isa.HazardRoles.SideMasks;
import org.gfxas.isa.HazardTable;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.decode.Decoded;

/**
 * Works out by which registers an instruction takes one side of some rows. As the first instruction, {@code v_add_co_u32
 * v1, vcc, v2, v3} has two matches: its write of {@code v1} for the rules on VGPRs, and that of {@code vcc} for those on
 * scalar registers. The same object is filled again for each instruction.
 */
final class RowMatcher {
    /** In the place of an access, for the rows that ask for no register. */
    static final int NO_REGISTER = 0;

    private static final Implicit[] IMPLICITS = {Implicit.VCC, Implicit.EXEC, Implicit.M0, Implicit.FLAT_SCRATCH};
    private static final int VERBS = HazardRoles.Verb.values().length;
    private static final int READS = 0;
    private static final int KEEPS = 1;
    private static final int WRITES = 2;
    private static final int MOST = 2 * (Decoded.MOST_VALUES + IMPLICITS.length) + 2;

    /** Each has one direction: it reads or it writes. */
    final int[] accesses = new int[MOST];

    final long[] rows = new long[MOST];
    int count;

    private final DecodedCode code;
    private final long[] filter;
    private final int[] implicitAccesses = new int[IMPLICITS.length];
    private final long[] implicitFilters = new long[IMPLICITS.length];
    private final boolean takesDisplaced;
    private long found;

    /** Takes whether an operand counts whose real registers are not known. */
    RowMatcher(DecodedCode code, long[] filter, ImplicitAccesses implicit, boolean takesDisplaced) {
        this.takesDisplaced = takesDisplaced;
        this.code = code;
        this.filter = filter;
        for (int i = 0; i < IMPLICITS.length; i++) {
            implicitAccesses[i] = implicit.of(IMPLICITS[i], Use.READ);
            implicitFilters[i] = accepted(implicitAccesses[i]);
        }
    }

    /** Returns the rows that it finds, of those wanted. */
    long gather(int instruction, SideMasks role, long wanted) {
        count = 0;
        found = 0;
        int[] words = code.image().words();
        if ((wanted & role.all()) == 0) {
            return 0;
        }
        long whole = wanted & role.whole().of(words, code.word(instruction));
        long open = wanted & role.byRegister().of(words, code.word(instruction)) & ~whole;
        add(NO_REGISTER, whole);
        if (open != 0) {
            gatherOperands(instruction, role.named(), open);
            gatherUnnamed(instruction, role.unnamed(), open);
        }
        return found;
    }

    private void gatherOperands(int instruction, long[] named, long open) {
        int lastPlace = named.length - VERBS;
        int place = 0;
        for (int at = code.firstAccess(instruction), end = code.firstAccess(instruction + 1); at < end; at++) {
            int access = code.access(at);
            long written = Access.writes(access) ? named[place + WRITES] & open : 0;
            long read = Access.reads(access) ? named[place + (onlyKeeps(access) ? KEEPS : READS)] & open : 0;
            if ((written | read) != 0 && (takesDisplaced || !Access.isDisplaced(access))) {
                long accepted = accepted(access);
                add(Access.withUse(access, access & (Use.READ | Use.LOOSE)), read & accepted);
                add(Access.withUse(access, access & (Use.WRITE | Use.LOOSE)), written & accepted);
            }
            place = place < lastPlace ? place + VERBS : place;
        }
    }

    private void gatherUnnamed(int instruction, long[] unnamed, long open) {
        long effects = code.effects(instruction);
        if ((unnamed[READS] & open) != 0) {
            addImplicit(Effects.reads(effects), Use.READ, unnamed[READS] & open);
        }
        if ((unnamed[WRITES] & open) != 0 && Effects.writes(effects) != 0) {
            addImplicit(Effects.writes(effects), Use.WRITE, unnamed[WRITES] & open);
        }
        Operation operation = code.operation(instruction);
        if (operation == Operation.SET_HARDWARE_REGISTER || operation == Operation.GET_HARDWARE_REGISTER) {
            boolean sets = operation == Operation.SET_HARDWARE_REGISTER;
            add(
                    Access.ofHardwareRegister(HardwareWrite.registerOf(code, instruction), sets ? Use.WRITE : Use.READ),
                    unnamed[sets ? WRITES : READS] & open & filter[HazardTable.HARDWARE_REGISTER]);
        }
    }

    private void addImplicit(int registers, int use, long open) {
        for (int i = 0; i < IMPLICITS.length; i++) {
            if ((open & implicitFilters[i]) != 0 && (registers & IMPLICITS[i].bit()) != 0) {
                add(Access.withUse(implicitAccesses[i], use), open & implicitFilters[i]);
            }
        }
    }

    /** Whether it is a result that reads only the half which it does not write. */
    private static boolean onlyKeeps(int access) {
        return Access.writes(access) && (access & Use.READ & access >>> 2) == 0;
    }

    private long accepted(int access) {
        int first = Access.first(access);
        int width = Access.count(access);
        long accepted = 0;
        if (first >= Access.FIRST_VGPR) {
            accepted = filter[first >= Access.FIRST_AGPR ? HazardTable.AGPR : HazardTable.VGPR];
        } else {
            for (int register = first; register < first + width; register++) {
                accepted |= filter[register];
            }
        }
        return accepted & filter[width == 1 ? HazardTable.SINGLE : HazardTable.SEVERAL];
    }

    private void add(int access, long some) {
        if (some != 0) {
            accesses[count] = access;
            rows[count++] = some;
            found |= some;
        }
    }
}
