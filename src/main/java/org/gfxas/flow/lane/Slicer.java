package org.gfxas.flow.lane;

import java.util.BitSet;
import org.gfxas.collect.IntList;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.flow.scalar.ScalarValue;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Form;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/** Walks a block backwards, and keeps the accesses to LDS and the instructions whose results are in {@link Demand}. */
final class Slicer {
    private static final int VGPRS = Access.FIRST_AGPR - Access.FIRST_VGPR;
    private static final Implicit[] IMPLICITS = Implicit.values();

    /** By instruction, whether its sources are not kept up to date, so that it must run without its formula. */
    final boolean[] hopeless;

    private final DecodedCode code;
    private final Transfers transfers;
    private final ImplicitAccesses implicit;
    private final BitSet withData;
    private final boolean fearsIndexes;
    private final boolean maySkip;
    private final int execCount;

    /** By the id of a form, whether it signals a barrier or waits at one; null before its first use. */
    private final @Nullable Boolean[] barriers;

    /** The instructions that go to LDS and whose results are needed. */
    private final BitSet needed = new BitSet();

    /** The loads whose results may decide a branch. */
    private final BitSet steering = new BitSet();

    private final Demand.Builder demand = new Demand.Builder();

    /** Last first. */
    private final IntList kept = new IntList();

    Slicer(TimingQuery query, Transfers transfers, BitSet withData) {
        this.transfers = transfers;
        this.withData = withData;
        // Of what is stored, even a part may be worth knowing.
        hopeless = withData.isEmpty()
                ? Taint.findHopeless(query.graph(), transfers)
                : new boolean[query.code().count()];
        code = query.code();
        implicit = new ImplicitAccesses(code, query.target().waveSize());
        fearsIndexes = !query.assumes(Assumption.UNCERTAIN_OPERANDS_ARE_UNUSED);
        execCount = Access.count(implicit.of(Implicit.EXEC, Use.READ));
        barriers = new Boolean[transfers.formCount()];
        maySkip = code.has(Operation.SET_SKIPPING);
    }

    /**
     * Returns the block's first segment.
     *
     * @param last no later instruction matters
     * @param chooses whether the branch that ends it does
     */
    Segment slice(Block block, int last, boolean chooses, Demand atEnd) {
        demand.load(atEnd);
        int end = block.end();
        Segment next = null;
        for (int instruction = last; instruction >= block.first(); instruction--) {
            if (signalsOrWaits(instruction) && isBarrierWait(instruction)) {
                next = cut(block, instruction + 1, end, next);
                end = instruction + 1;
            }
            stepBack(instruction);
            if (chooses && instruction == block.last()) {
                addSources(instruction, Demand.CONTROL);
            }
        }
        return cut(block, block.first(), end, next);
    }

    boolean hasSteeringLoads() {
        return !steering.isEmpty();
    }

    boolean steers(int load) {
        return steering.get(load);
    }

    boolean followsAnyData() {
        return !withData.isEmpty();
    }

    boolean followsData(int transfer) {
        return withData.get(transfer) && transfers.useOf(transfer) == Formula.Output.WRITES;
    }

    boolean needsResults(int transfer) {
        return needed.get(transfer);
    }

    /** So may a write that an index displaces, unless it is assumed to meet nothing. */
    boolean mayWriteAnyVgpr(int instruction) {
        for (int i = 0; fearsIndexes && i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            if (Access.writes(access) && mayBeAnyVgpr(access)) {
                return true;
            }
        }
        return false;
    }

    private boolean mayBeAnyVgpr(int access) {
        return Access.isDisplaced(access) && fearsIndexes && Access.isVgprs(access);
    }

    /** As {@link BarrierUse#signalsOrWaits}, which is too slow to ask of each instruction of each copy of a block. */
    boolean signalsOrWaits(int instruction) {
        int form = code.formId(instruction);
        Boolean known = form == DecodedCode.NONE ? Boolean.FALSE : barriers[form];
        if (known == null) {
            known = BarrierUse.signalsOrWaits(code, instruction);
            barriers[form] = known;
        }
        return known;
    }

    private boolean isBarrierWait(int instruction) {
        BarrierUse use = BarrierUse.of(code, instruction);
        return use != null && use.waits() && use.isOfWorkgroup();
    }

    private Segment cut(Block block, int first, int end, @Nullable Segment next) {
        int[] slice = new int[kept.size()];
        for (int i = 0; i < slice.length; i++) {
            slice[i] = kept.removeLast();
        }
        return new Segment(block, first, end, slice, demand.build(), next);
    }

    private void stepBack(int instruction) {
        int needs = needsOfResults(instruction);
        if (maySkip && code.operation(instruction) == Operation.SET_SKIPPING) {
            needs = demand.of(Demand.SKIPPING, 1, true);
            demand.meet(Demand.SKIPPING, 1);
            demand.changeLanes(false);
        } else if (code.changesScalars(instruction) && implicit.writesExec(instruction)) {
            demand.changeLanes(turnsAllLanesOn(instruction));
        }
        Formula.Output use = transfers.useOf(instruction);
        if (needs == 0 && use == null) {
            return;
        }
        kept.add(instruction);
        if (maySkip && code.unit(instruction).isVector()) {
            demand.add(Demand.SKIPPING, 1, use != null ? Demand.ADDRESS : needs);
        }
        if (code.counters(instruction) != 0 && (needs & Demand.CONTROL) != 0) {
            steering.set(instruction);
        }
        if (needs != 0) {
            passToSources(instruction, needs);
        }
        if (use != null) {
            addTransfer(instruction, needs);
        }
    }

    private void passToSources(int instruction, int needs) {
        Form form = code.form(instruction);
        if (form != null && form.encoding().half() != Encoding.Half.NEITHER) {
            // Each half of a dual instruction starts with its result, and has sources of its own.
            int second = form.operands().length;
            int ofFirst = demand.of(Access.first(code.operand(instruction, 0)), 1, false);
            int ofSecond = demand.of(Access.first(code.operand(instruction, second)), 1, false);
            meetResults(instruction);
            addSources(instruction, 0, second, ofFirst);
            addSources(instruction, second, code.operandCount(instruction), ofSecond);
            addSources(instruction, code.operandCount(instruction), implicit.countWithOperands(instruction), needs);
            return;
        }
        // Without a formula no bit of the result is known, whatever its sources are. Only its numbers depend on them.
        boolean computes = code.counters(instruction) == 0
                && !hopeless[instruction]
                && !Formula.of(code.mnemonic(instruction)).steps().isEmpty();
        meetResults(instruction);
        addSources(instruction, computes ? needs : needs & Demand.CONTROL);
        demand.add(Access.EXEC, code.reads(instruction, Implicit.EXEC) ? execCount : 0, needs);
    }

    private void addTransfer(int instruction, int needsOfResults) {
        if (needsOfResults != 0) {
            needed.set(instruction);
        }
        if (!hopeless[instruction]) {
            demand.add(Access.EXEC, execCount, Demand.ADDRESS);
            for (BoundForm.Input input : transfers.formOf(instruction).inputs) {
                int register = input.kind() == BoundForm.Kind.M0
                        ? Access.first(implicit.of(Implicit.M0, Use.READ))
                        : input.register(code, instruction);
                demand.add(register, register < 0 ? 0 : 1, Demand.ADDRESS);
            }
        }
        if (followsData(instruction)) {
            addSources(instruction, Demand.CONTROL);
        }
    }

    private int needsOfResults(int instruction) {
        int needs = 0;
        for (int at = code.firstAccess(instruction), end = code.endOfResults(instruction); at < end; at++) {
            int access = code.access(at);
            if (Access.writes(access)) {
                needs |= demand.of(Access.first(access), Access.count(access), !code.reads(instruction, Implicit.EXEC));
                needs |= mayBeAnyVgpr(access) ? demand.of(Access.FIRST_VGPR, VGPRS, true) : 0;
            }
        }
        for (int i = 0, rest = Effects.writes(code.effects(instruction)); rest != 0; i++, rest >>>= 1) {
            if ((rest & 1) != 0) {
                int access = implicit.of(IMPLICITS[i], Use.WRITE);
                needs |= demand.of(Access.first(access), Access.count(access), true);
            }
        }
        return code.writesAnyScalar(instruction) ? needs | demand.of(0, Access.SCALARS, true) : needs;
    }

    private void meetResults(int instruction) {
        for (int i = 0; i < implicit.countWithOperands(instruction); i++) {
            int access = implicit.withOperands(instruction, i);
            if ((Access.use(access) & Use.WRITE) == Use.WRITE) {
                demand.meet(Access.first(access), Access.count(access));
            }
        }
    }

    private void addSources(int instruction, int needs) {
        if (needs != 0 && !Binder.isOpaque(code, instruction)) {
            addSources(instruction, 0, implicit.countWithOperands(instruction), needs);
        }
    }

    private void addSources(int instruction, int from, int to, int needs) {
        int ofVectors = code.is(instruction, Trait.MOVES_A_LANE) ? needs | needs * Demand.IN_OTHER_LANES : needs;
        for (int i = from; i < to; i++) {
            int access = implicit.withOperands(instruction, i);
            int first = Access.first(access);
            if (Access.reads(access)) {
                // Of exec, a branch or a mask wants to know only which lanes are sure to be on or off.
                boolean wantsBits =
                        first == Access.EXEC && !code.unit(instruction).isVector();
                demand.add(
                        first,
                        Access.count(access),
                        wantsBits ? Demand.ADDRESS : first >= Access.FIRST_VGPR ? ofVectors : needs);
            }
        }
    }

    private boolean turnsAllLanesOn(int instruction) {
        if (code.operation(instruction) != Operation.MOVE || Access.count(code.operand(instruction, 0)) < execCount) {
            return false;
        }
        ScalarValue low = ScalarMachine.constant(code, instruction, 1, 0);
        return low != null && low.number() == -1 && !code.isLiteral(instruction, 1);
    }
}
