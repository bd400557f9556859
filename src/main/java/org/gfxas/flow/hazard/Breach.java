package org.gfxas.flow.hazard;

import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.flow.timing.Shortfall;
import org.gfxas.isa.HazardRow;
import org.gfxas.isa.Proviso;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.decode.RegisterNames;
import org.jspecify.annotations.Nullable;

/**
 * An instruction that breaks a row, by one of its accesses.
 *
 * @param isStrict whether only some source would say so
 * @param threat null if the instruction breaks the row by itself
 */
record Breach(
        HazardRow row,
        boolean isStrict,
        int instruction,
        int access,
        @Nullable Threat threat) {
    private static final String LOW_HALF = "_lo";

    Check check() {
        return isStrict ? Check.HAZARD_STRICT : Check.HAZARD;
    }

    /** Whether its threat has not been cured since it was found. */
    boolean stands() {
        return threat != null && (threat.rows & row.bit()) != 0;
    }

    /** How much is lacking of the distance; {@link Rulebook#FAR} if none is enough. */
    int lack() {
        return threat != null && row.hasDistance() ? row.needs()[threat.passes] - threat.distance : Rulebook.FAR;
    }

    /** Of two that lack as much, the one that reads is easier to understand. */
    int gravity() {
        return 2 * lack() + (Access.reads(access) ? 1 : 0);
    }

    /** The same, with a threat that no longer changes. */
    Breach frozen() {
        return new Breach(row, isStrict, instruction, access, threat == null ? null : threat.copy());
    }

    Shortfall describe(DecodedCode code, Remedy remedy) {
        String second = code.mnemonic(instruction);
        String rule = ": the rule " + row.rule() + " needs ";
        if (threat == null) {
            Text use = access == Touches.NO_REGISTER ? Text.of(" starts the kernel") : use(access, access, code);
            Text problem = Text.of(second, use, row.circumstance() + rule + row.demand());
            return new Shortfall(check(), row.rule(), instruction, problem, DecodedCode.NONE, Text.of(), remedy);
        }
        boolean shared = access != Touches.NO_REGISTER && Threat.overlap(access, threat.access);
        boolean hasRegister = threat.access != Touches.NO_REGISTER;
        String first = code.mnemonic(threat.instruction);
        Text firstUse = hasRegister ? use(threat.access, shared ? access : threat.access, code) : Text.of();
        Text problem = Text.of(
                second,
                access == Touches.NO_REGISTER ? " comes" : use(access, shared ? threat.access : access, code),
                " too soon after " + first,
                shared && !row.has(Proviso.APART) ? verb(threat.access) + "it" : firstUse,
                row.circumstance() + rule + demand(threat));
        Text note = Text.of(first, hasRegister ? firstUse : " is", " here");
        return new Shortfall(check(), row.rule(), instruction, problem, threat.instruction, note, remedy);
    }

    private String demand(Threat cause) {
        if (!row.hasDistance()) {
            return row.demand() + " between them";
        }
        int need = row.needs()[cause.passes];
        return need + " " + row.unit() + (need == 1 ? "" : "s") + " between them, and there "
                + (cause.distance == 0 ? "is none" : cause.distance == 1 ? "is 1" : "are " + cause.distance);
    }

    private static String verb(int access) {
        return Access.writes(access) ? " writes " : " reads ";
    }

    /** Names the first register that an access has in common with another, or all of {@code vcc} or {@code exec}. */
    private static Text use(int access, int other, DecodedCode code) {
        int first = Math.max(Access.first(access), Access.first(other));
        int end = Math.min(Access.first(access) + Access.count(access), Access.first(other) + Access.count(other));
        String name = RegisterNames.of(first, code.set());
        boolean bothHalves = end - first == 2 && name.endsWith(LOW_HALF);
        return Text.of(
                verb(access), Text.register(bothHalves ? name.substring(0, name.length() - LOW_HALF.length()) : name));
    }
}
