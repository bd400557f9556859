package org.gfxas.flow.wait;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.gfxas.diagnostic.Check;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.pass.Liveness;
import org.gfxas.flow.timing.Inquiry;
import org.gfxas.isa.Counter;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Property;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/** Holds an instruction's registers against the claims on them. Not every overlap is a fault, and this knows which are. */
final class ClashFinder {
    private final Inquiry inquiry;
    private final DecodedCode code;
    private final InstructionSet set;
    private final Scoreboard board;
    private final CounterMachine machine;
    private final ImplicitAccesses implicit;
    private final boolean forRepair;
    private @Nullable Liveness liveness;

    /** For the instruction at hand, the gravest clash so far. All share one cure. */
    private @Nullable Clash gravest;

    ClashFinder(Inquiry inquiry, Scoreboard board, CounterMachine machine, ImplicitAccesses implicit) {
        this.inquiry = inquiry;
        this.board = board;
        this.machine = machine;
        this.implicit = implicit;
        code = inquiry.code();
        set = code.set();
        forRepair = inquiry.isForRepair();
    }

    /** Takes whether the instruction must wait for every claim, whatever it uses. */
    @Nullable
    Clash find(Block block, int instruction, boolean drains) {
        gravest = null;
        if (drains) {
            meetAll(instruction, 0, Access.REGISTERS, true);
        }
        if (forRepair && Access.isUsed(machine.useOfLds(instruction))) {
            examine(block, instruction, machine.useOfLds(instruction));
        }
        for (int at = code.firstAccess(instruction), end = code.firstAccess(instruction + 1); at < end; at++) {
            int access = forRepair ? Access.whole(code.access(at)) : code.access(at);
            if (Access.isUsed(access) && !Access.isDisplaced(access) && board.isClaimed(access)) {
                examine(block, instruction, access);
            } else if (forRepair && Access.isUsed(access) && Access.isDisplaced(access)) {
                boolean scalar = Access.first(access) < Access.SCALARS;
                meetAll(
                        instruction,
                        scalar ? 0 : Access.FIRST_VGPR,
                        scalar ? Access.SCALARS : Access.REGISTERS,
                        Access.writes(access));
            }
            if (machine.anyDisplacedClaim() && Access.isUsed(access) && Access.isVgprs(access)) {
                examineAsDisplacedClaims(block, instruction, access);
            }
        }
        for (int i = 0; machine.anyImplicitClaim() && i < ImplicitAccesses.COUNT; i++) {
            int access = implicit.of(instruction, i);
            if (Access.isUsed(access) && board.isClaimed(access)) {
                examine(block, instruction, access);
            }
        }
        return gravest != null && inquiry.judges(instruction, Check.MISSING_WAIT) ? gravest : null;
    }

    /** For an instruction that may read any of these registers, or also write any. */
    private void meetAll(int instruction, int first, int end, boolean writes) {
        for (Claim claim : board.claims()) {
            int register = Access.first(claim.access());
            if (register >= first && register < end && (writes || claim.isResult())) {
                add(claim.isResult() ? Clash.Kind.EARLY_READ : Clash.Kind.LOST_SOURCE, instruction, claim, register);
            }
        }
    }

    /** A claim on VGPRs that are not known may be on those of this access. Only repair makes such claims. */
    private void examineAsDisplacedClaims(Block block, int instruction, int access) {
        int use = (Access.reads(access) ? Use.READ : 0) | (Access.writes(access) ? Use.WRITE : 0);
        for (Claim claim : board.claims()) {
            if (Access.isDisplaced(claim.access())) {
                examine(block, instruction, Access.withUse(claim.access(), use));
            }
        }
    }

    private void examine(Block block, int instruction, int access) {
        List<Claim> claims = board.claims();
        Claim translated = null;
        for (int i = 0; i < claims.size(); i++) {
            Claim claim = claims.get(i);
            if (claim.overlaps(access, Access.use(access)) && !board.isFinished(claim)) {
                Clash.Kind kind = kind(claim, instruction, access);
                int register = Math.max(Access.first(access), Access.first(claim.access()));
                if (kind != null && (kind != Clash.Kind.LATE_RESULT || isRead(block, instruction, access, claim))) {
                    add(kind, instruction, claim, register);
                } else if (claim.counter() == Counter.XCNT
                        && Access.writes(access)
                        && followsInOrder(claim, instruction)) {
                    translated = translated == null || claim.stamp() > translated.stamp() ? claim : translated;
                }
            }
        }
        // The hardware holds back a vector access that overwrites the source of an earlier one.
        if (translated != null && !forRepair) {
            board.retireUpTo(translated);
        }
    }

    /** The cure gets the lowest value for each counter. The message is about the gravest clash that needs that value. */
    private void add(Clash.Kind kind, int instruction, Claim claim, int register) {
        Map<Counter, Integer> cure = gravest == null ? new EnumMap<>(Counter.class) : gravest.cure();
        int value = forRepair && board.sharesCounter(claim) ? 0 : board.weakestWait(claim);
        int known = cure.getOrDefault(claim.counter(), Integer.MAX_VALUE);
        if (value <= known) {
            cure.put(claim.counter(), value);
            if (gravest == null
                    || kind.compareTo(gravest.kind()) < 0
                    || (value < known && gravest.claim().counter() == claim.counter())) {
                gravest = new Clash(kind, instruction, claim, register, value, board.weakWait(claim), cure);
            }
        }
    }

    private Clash.@Nullable Kind kind(Claim claim, int instruction, int access) {
        if (claim.counter() == Counter.VA_VDST && code.unit(instruction).isVectorAlu()) {
            return null;
        } else if (!forRepair
                && (claim.isResult()
                        ? claim.counter() == Counter.VA_VDST && isPrefetch(instruction)
                        : isPrefetch(claim.instruction()))) {
            return null;
        } else if (!forRepair
                && claim.counter() == Counter.XCNT
                && code.traffic(claim.instruction()) == Traffic.ASYNC) {
            // LLVM does not wait for the translation of an asynchronous copy.
            return null;
        }
        int use = Access.use(access);
        if (!forRepair
                && claim.has(Claim.LANES_FLIPPED)
                && isInLanes(access)
                && claim.isResult()
                && set.has(Property.LOADS_KEEP_OTHER_LANES)) {
            return null;
        } else if (claim.isResult() && (use & Use.READ) != 0 && claim.overlaps(access, use & Use.READ)) {
            return Clash.Kind.EARLY_READ;
        } else if ((use & Use.WRITE) == 0
                || !claim.overlaps(access, use & Use.WRITE)
                || followsInOrder(claim, instruction)) {
            return null;
        } else if (!claim.isResult()) {
            return Clash.Kind.LOST_SOURCE;
        }
        // Once exec has changed, the write may well be to the lanes that the load left out.
        boolean otherLanes = claim.has(Claim.LANES_CHANGED)
                && isInLanes(access)
                && (set.has(Property.LOADS_KEEP_OTHER_LANES) || code.traffic(instruction) != Traffic.NONE);
        return otherLanes && !forRepair ? null : Clash.Kind.LATE_RESULT;
    }

    private static boolean isInLanes(int access) {
        return Access.first(access) >= Access.FIRST_VGPR;
    }

    /** One that races for its address only fetches the wrong line. */
    private boolean isPrefetch(int instruction) {
        return code.is(instruction, Trait.PREFETCHES);
    }

    /** Whether an instruction's write is sure to come after the claim's own access, since both go the same way. */
    private boolean followsInOrder(Claim claim, int instruction) {
        Traffic traffic = code.traffic(instruction);
        if (claim.counter() == Counter.XCNT) {
            return claim.queue() == Queue.MEMORY && code.unit(instruction) == Unit.VECTOR_MEMORY;
        } else if (claim.counter() == Counter.VM_VSRC) {
            return !forRepair && code.unit(instruction) == code.unit(claim.instruction());
        }
        Traffic earlier = code.traffic(claim.instruction());
        // What a flat load fetches from memory comes as a plain load does. Its other claim is for the LDS.
        if (earlier == Traffic.FLAT && claim.counter() == Counter.VMCNT && set.has(Property.FLAT_MAY_BE_LDS)) {
            earlier = Traffic.LOAD;
        }
        if (!claim.isResult() || traffic != earlier) {
            return false;
        }
        return switch (traffic) {
            case LOAD, SAMPLE, BVH -> set.has(Property.LOADS_WRITE_IN_ORDER);
            case LDS, GDS, LDS_DIRECT -> !forRepair;
            default -> false;
        };
    }

    /**
     * False for a dead load: one whose VGPRs are sure to be replaced unread, so that it does not matter which of two results
     * stays. A value that is left at the end of the program was loaded for something, so it counts as read.
     */
    private boolean isRead(Block block, int instruction, int access, Claim claim) {
        if (forRepair || code.counters(instruction) == 0 || Access.first(access) < Access.FIRST_VGPR) {
            return true;
        }
        liveness = liveness != null
                ? liveness
                : new Liveness(inquiry.graph(), inquiry.target().waveSize(), true);
        int first = Math.max(Access.first(access), Access.first(claim.access()));
        int end = Math.min(
                Access.first(access) + Access.count(access),
                Access.first(claim.access()) + Access.count(claim.access()));
        for (int register = first; register < end; register++) {
            if (liveness.isLive(block, instruction + 1, register)) {
                return true;
            }
        }
        return false;
    }
}
