package org.gfxas.flow.barrier;

import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;

/** Which instructions store to global memory, load from it, and invalidate the compute unit's cache of it. */
final class GlobalMemory {
    /** A processor has the first of these that it knows. */
    private static final List<Invalidate> INVALIDATES = List.of(
            new Invalidate("global_inv", " scope:SCOPE_SE", List.of("scope")),
            new Invalidate("buffer_gl0_inv", "", List.of()),
            new Invalidate("buffer_inv", " sc0", List.of("sc0", "sc1")),
            new Invalidate("buffer_wbinvl1_vol", "", List.of()));

    /** @param scopes the modifiers of which one must be set for an invalidate to reach that cache */
    private record Invalidate(String mnemonic, String scope, List<String> scopes) {}

    private final DecodedCode code;
    private final Invalidate invalidate;

    GlobalMemory(DecodedCode code) {
        this.code = code;
        invalidate = invalidateOf(code.set());
    }

    /** Copies out of LDS are left out, since compilers do not wait for them at a barrier either. */
    boolean stores(int instruction) {
        if (!isAccess(instruction)) {
            return false;
        }
        Traffic traffic = code.traffic(instruction);
        return isAtomic(instruction)
                || traffic == Traffic.STORE
                || (traffic == Traffic.FLAT && code.find(instruction, "vdst") == DecodedCode.NONE);
    }

    /** A copy between LDS and memory counts, whichever way it goes. */
    boolean loads(int instruction) {
        return isAccess(instruction) && (isAtomic(instruction) || !stores(instruction));
    }

    boolean invalidates(int instruction) {
        if (code.operation(instruction) != Operation.INVALIDATE_CACHE) {
            return false;
        }
        boolean reaches = invalidate.scopes.isEmpty();
        for (String scope : invalidate.scopes) {
            reaches |= code.modifier(instruction, scope) != 0;
        }
        return reaches;
    }

    /** The line that clang puts after a barrier. */
    String invalidateLine() {
        return invalidate.mnemonic + invalidate.scope;
    }

    /** What has no operand works on a cache. */
    private boolean isAccess(int instruction) {
        return code.unit(instruction) == Unit.VECTOR_MEMORY
                && code.traffic(instruction) != Traffic.NONE
                && code.operandCount(instruction) > 0
                && !code.is(instruction, Trait.SCRATCH);
    }

    private boolean isAtomic(int access) {
        return code.is(access, Trait.ACCUMULATES);
    }

    private static Invalidate invalidateOf(InstructionSet set) {
        for (Invalidate candidate : INVALIDATES) {
            if (!set.forms(candidate.mnemonic).isEmpty()) {
                return candidate;
            }
        }
        throw new IllegalArgumentException(set.processor() + " has no invalidate");
    }
}
