package org.gfxas.flow.wait;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.HardwareWrite;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.Queue;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.flow.timing.WaitEffects;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Property;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;
import org.gfxas.target.Setting;

/** Plays instructions on a {@link Scoreboard}: what each waits for before it starts, and what it claims once it has. */
final class CounterMachine implements WaitEffects.Target {
    private static final Counter[] COUNTERS = Counter.values();

    /** The bit of the scheduling register that turns the expert mode on. */
    private static final int EXPERT_BIT = 1;

    /** The bit of MODE that turns multi-group replay on. */
    private static final int REPLAY_BIT = 25;

    private final DecodedCode code;
    private final InstructionSet set;
    private final Scoreboard board;
    private final ImplicitAccesses implicit;
    private final TimingQuery query;
    private final boolean tracksUncertainOperands;
    private final boolean expertIfInDoubt;
    private final boolean loadsWriteBothHalves;
    private final boolean translates;

    private CounterState loaded = CounterState.AT_LAUNCH;
    private int modes;
    private boolean anyImplicitClaim;
    private boolean anyDisplacedClaim;

    CounterMachine(TimingQuery query, Scoreboard board, ImplicitAccesses implicit) {
        this.board = board;
        this.implicit = implicit;
        code = query.code();
        set = code.set();
        this.query = query;
        tracksUncertainOperands = !query.assumes(Assumption.UNCERTAIN_OPERANDS_ARE_UNUSED);
        expertIfInDoubt = !query.assumes(Assumption.SCHEDULING_IS_USUAL);
        Setting ecc = query.target().sramecc();
        loadsWriteBothHalves = query.assumes(Assumption.ECC_IS_OFF) ? ecc == Setting.ON : ecc.mayBeOn();
        translates = set.waits().limit(Counter.XCNT) > 0;
    }

    /** Prepares for the states of another machine, whose claims this one has not seen made. */
    void continueFrom(CounterMachine other) {
        anyImplicitClaim = other.anyImplicitClaim;
        anyDisplacedClaim = other.anyDisplacedClaim;
    }

    void load(CounterState state) {
        board.load(state.claims());
        loaded = state;
        modes = state.modes();
    }

    /** The very state that was loaded, if nothing has changed. */
    @SuppressWarnings("ReferenceEquality") // That is how the board says so.
    CounterState save() {
        List<PendingAccess> claims = board.save();
        return claims == loaded.claims() && modes == loaded.modes()
                ? loaded
                : new CounterState(claims, loaded.path(), modes);
    }

    /** Whether a register that instructions use without naming it has ever been claimed. */
    boolean anyImplicitClaim() {
        return anyImplicitClaim;
    }

    /** Whether registers have ever been claimed of which an index or an unknown bank hides the numbers. */
    boolean anyDisplacedClaim() {
        return anyDisplacedClaim;
    }

    /** Whether an instruction can neither meet a claim nor make one, as is so for most arithmetic. */
    boolean passesOver(int instruction) {
        if (code.counters(instruction) != 0 || code.operation(instruction) != Operation.OTHER || isExpert()) {
            return false;
        }
        return !board.hasClaims()
                || (ignoresPlainInstructions()
                        && !anyImplicitClaim
                        && isPlain(instruction)
                        && !mayNameAClaim(instruction));
    }

    private boolean mayNameAClaim(int instruction) {
        for (int at = code.firstAccess(instruction), end = code.firstAccess(instruction + 1); at < end; at++) {
            int access = code.access(at);
            if (Access.isUsed(access) && (Access.isDisplaced(access) || board.isClaimed(access))) {
                return true;
            }
        }
        return false;
    }

    /** Whether an instruction neither waits, nor counts, nor sets a mode or {@code exec}. It may still meet a claim. */
    boolean isPlain(int instruction) {
        Operation operation = code.operation(instruction);
        boolean isRevisedToWait = query.revision().changes(instruction)
                && !query.givenBy(instruction).waits().isEmpty();
        return code.counters(instruction) == 0
                && (operation == Operation.OTHER || operation.computes() || operation.endsBlock())
                && !code.is(instruction, Trait.AWAITS_BARRIER)
                && !implicit.writesExec(instruction)
                && !isRevisedToWait;
    }

    /** Whether a plain instruction changes nothing as long as none of its registers is claimed. */
    boolean ignoresPlainInstructions() {
        return !translates && !anyDisplacedClaim && !isExpert();
    }

    /** Carries out the waits of an instruction, its own and those that the hardware adds. */
    void await(int instruction) {
        query.playWaits(instruction, this);
        if (code.is(instruction, Trait.AWAITS_BARRIER)) {
            retireSignals(Objects.requireNonNull(BarrierUse.of(code, instruction)));
        }
        if (!translates || !query.assumes(Assumption.HARDWARE_AWAITS_TRANSLATION)) {
            return;
        }
        boolean inGroup = (code.counters(instruction) & Counter.XCNT.bit()) != 0;
        if (!has(CounterState.MULTI_GROUP_REPLAY)) {
            board.retire(
                    Counter.XCNT,
                    inGroup ? ~Queue.of(Counter.XCNT, code.traffic(instruction)).bit() : -1,
                    0);
        } else if (code.is(instruction, Trait.AWAITS_TRANSLATION)) {
            board.await(Counter.XCNT, 0);
        }
    }

    void await(Map<Counter, Integer> waits) {
        for (Map.Entry<Counter, Integer> wait : waits.entrySet()) {
            await(wait.getKey(), wait.getValue());
        }
    }

    @Override
    public void await(Counter counter, int value) {
        if (translates || isExpert()) {
            retireEarlyClaims(counter, value);
        }
        board.await(counter, value);
    }

    /** Counts an instruction and makes its claims. */
    void issue(int instruction) {
        int counters = code.counters(instruction);
        for (int rest = counters; rest != 0; rest &= rest - 1) {
            issue(instruction, COUNTERS[Integer.numberOfTrailingZeros(rest)]);
        }
        if (isExpert()) {
            issueUnguarded(instruction);
        }
        if (implicit.writesExec(instruction)) {
            board.changeLanes(flipsLanes(instruction));
        }
        Operation operation = code.operation(instruction);
        if (operation == Operation.SET_SKIPPING) {
            board.changeSkipping();
            set(CounterState.NOT_SKIPPING, code.isZero(instruction, 0));
        } else if (operation == Operation.SET_HARDWARE_REGISTER && set.has(Property.SCHEDULING_REGISTER)) {
            setModes(HardwareWrite.of(code, instruction));
        }
    }

    private void issue(int instruction, Counter counter) {
        Traffic traffic = code.traffic(instruction);
        Queue queue = Queue.of(counter, traffic);
        if (traffic == Traffic.FLAT) {
            // Where flat instructions are the only way to global memory, compilers wait for them as for any load.
            boolean mayBeLds = !query.assumes(Assumption.FLAT_IS_GLOBAL) || set.has(Property.FLAT_MAY_BE_LDS);
            if (!mayBeLds && queue == Queue.LDS) {
                return;
            }
            queue = mayBeLds && set.has(Property.FLAT_OVERTAKES) ? Queue.UNORDERED : queue;
        }
        board.issue(counter, queue, !has(CounterState.NOT_SKIPPING) && traffic != Traffic.SCALAR);
        if (counter == Counter.XCNT) {
            // Scalar and vector addresses are never translated side by side.
            board.retire(counter, ~queue.bit(), 0);
            claimOperands(instruction, Use.READ, counter, queue, 0);
        } else if (counter == Counter.EXPCNT && queue == Queue.MEMORY) {
            // Of a store, the export counter holds only the data.
            claim(instruction, code.operand(instruction, 0), Use.READ, counter, queue);
            return;
        } else if (counter == Counter.EXPCNT && queue != Queue.LDS_DIRECT) {
            claimOperands(instruction, Use.READ, counter, queue, Access.FIRST_VGPR);
        } else {
            claimOperands(instruction, Use.WRITE, counter, queue, 0);
            if (code.writes(instruction, Implicit.SCC)) {
                claim(instruction, implicit.of(Implicit.SCC, Use.WRITE), Use.WRITE, counter, queue);
            }
            return;
        }
        if (code.reads(instruction, Implicit.EXEC)) {
            claim(instruction, implicit.of(Implicit.EXEC, Use.READ), Use.READ, counter, queue);
        }
    }

    /** Makes the claims on VGPRs that the hardware itself honours, except in the expert mode. */
    private void issueUnguarded(int instruction) {
        Unit unit = code.unit(instruction);
        if (unit.isVectorAlu()) {
            Queue queue = unit == Unit.MATRIX
                    ? Queue.MATRIX
                    : unit == Unit.TRANSCENDENTAL ? Queue.TRANSCENDENTAL : Queue.VECTOR_ALU;
            board.issue(Counter.VA_VDST, queue, false);
            claimOperands(instruction, Use.WRITE, Counter.VA_VDST, queue, Access.FIRST_VGPR);
            claimOperands(instruction, Use.READ, Counter.VA_VDST, queue, Access.FIRST_VGPR);
        } else if (unit == Unit.VECTOR_MEMORY || unit == Unit.LDS) {
            Queue queue = unit == Unit.LDS ? Queue.LDS : Queue.MEMORY;
            board.issue(Counter.VM_VSRC, queue, false);
            claimOperands(instruction, Use.READ, Counter.VM_VSRC, queue, Access.FIRST_VGPR);
        }
    }

    private void claimOperands(int instruction, int use, Counter counter, Queue queue, int lowestRegister) {
        for (int at = code.firstAccess(instruction), end = code.firstAccess(instruction + 1); at < end; at++) {
            if (Access.first(code.access(at)) >= lowestRegister) {
                claim(instruction, code.access(at), use, counter, queue);
            }
        }
    }

    /** Claims the part of an access that has this use, if any. */
    private void claim(int instruction, int access, int use, Counter counter, Queue queue) {
        int part = Access.use(access) & use;
        if (part == 0 || (Access.isDisplaced(access) && !tracksUncertainOperands)) {
            return;
        }
        if (use == Use.WRITE && loadsWriteBothHalves && code.is(instruction, Trait.LOADS_HALF)) {
            part = Use.WRITE;
        }
        int first = Access.first(access);
        anyImplicitClaim |= first < Access.FIRST_VGPR && first + Access.count(access) > set.get(Property.SGPRS);
        anyDisplacedClaim |= Access.isDisplaced(access);
        int claimed = Access.withUse(access, part | Access.use(access) & Use.LOOSE);
        board.claim(
                instruction, tracksUncertainOperands ? Access.whole(claimed) : claimed, counter, queue, loaded.path());
    }

    /** An operation that a wait proves finished has taken its sources, and so have those before it in its queue. */
    private void retireEarlyClaims(Counter counter, int value) {
        List<PendingAccess> early = new ArrayList<>();
        Set<Integer> finished = new HashSet<>();
        for (PendingAccess claim : board.claims()) {
            if (claim.counter() == counter && board.weakestWait(claim) >= value) {
                finished.add(claim.instruction());
            } else if (claim.counter().countsSources()) {
                early.add(claim);
            }
        }
        for (int i = early.size() - 1; i >= 0; i--) {
            int instruction = early.get(i).instruction();
            if ((code.counters(instruction) & counter.bit()) != 0 && (value == 0 || finished.contains(instruction))) {
                board.retireUpTo(early.get(i));
            }
        }
    }

    /**
     * Once a barrier is complete, {@code s_barrier_signal_isfirst} on it has written {@code scc}. A claim from before the
     * block may stand for the signals of several paths, so it does not surely tell which barrier is meant.
     */
    private void retireSignals(BarrierUse wait) {
        for (PendingAccess claim : List.copyOf(board.claims())) {
            BarrierUse signal = claim.isResult() ? BarrierUse.of(code, claim.instruction()) : null;
            if (signal != null && signal.signals()) {
                boolean isKnown = signal.id() != BarrierUse.UNKNOWN;
                boolean isSame = isKnown && signal.id() == wait.id();
                if (query.assumes(Assumption.BARRIERS_PAIR_UP) ? isSame || !isKnown : isSame && claim.isOfThisBlock()) {
                    board.retire(claim);
                }
            }
        }
    }

    private void setModes(HardwareWrite write) {
        if (write.covers(set.get(Property.SCHEDULING_REGISTER), EXPERT_BIT)) {
            set(CounterState.EXPERT_SCHEDULING, write.isKnown() && write.sets(EXPERT_BIT));
            set(CounterState.USUAL_SCHEDULING, write.isKnown() && !write.sets(EXPERT_BIT));
            if (!isExpert()) {
                board.await(Counter.VA_VDST, 0);
                board.await(Counter.VM_VSRC, 0);
            }
        } else if (write.covers(HardwareWrite.MODE, REPLAY_BIT)) {
            set(CounterState.MULTI_GROUP_REPLAY, write.isKnown() && write.sets(REPLAY_BIT));
        }
    }

    private boolean isExpert() {
        return expertIfInDoubt ? !has(CounterState.USUAL_SCHEDULING) : has(CounterState.EXPERT_SCHEDULING);
    }

    /** {@code s_andn2_b64 exec, exec, s[4:5]} only turns lanes off; with its sources swapped, it flips them. */
    private boolean flipsLanes(int instruction) {
        int exec = Access.first(implicit.of(Implicit.EXEC, Use.READ));
        return code.is(instruction, Trait.FLIPS_LANES)
                && (code.is(instruction, Trait.SYMMETRIC)
                        || code.operandCount(instruction) == 2
                        || Access.first(code.operand(instruction, 2)) == exec);
    }

    private boolean has(int mode) {
        return (modes & mode) != 0;
    }

    private void set(int mode, boolean on) {
        modes = on ? modes | mode : modes & ~mode;
    }
}
