package org.gfxas.flow.lane;

import java.util.BitSet;
import org.gfxas.collect.IntList;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.graph.UnionPass;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.flow.scalar.ScalarValue;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * The instructions that decide which bytes of LDS a kernel touches: the accesses, and all that leads to their addresses, to
 * their {@code exec}, or to a branch on the way to one. In a matrix product that is a few in a hundred.
 */
public final class Slice {
    final FlowGraph graph;
    final Transfers transfers;
    final boolean followsData;
    final boolean trustsSteps;

    private final boolean fearsIndexes;
    private final TimingQuery query;
    private final DecodedCode code;
    private final ImplicitAccesses implicit;

    /** By block, its first segment; null if nothing of interest comes in or after it. */
    private final @Nullable Segment[] segments;

    // Of the instructions that go to LDS, those whose results are needed, and those whose results may decide a branch.
    private final BitSet needed = new BitSet();
    private final BitSet steering = new BitSet();

    /** Takes whether what is written to LDS is followed too. */
    public Slice(TimingQuery query, Transfers transfers, boolean followsData) {
        this.query = query;
        this.transfers = transfers;
        this.followsData = followsData;
        graph = query.graph();
        code = graph.code();
        trustsSteps = query.assumes(Assumption.WAVES_KEEP_STEP);
        fearsIndexes = !query.assumes(Assumption.UNCERTAIN_OPERANDS_ARE_UNUSED);
        implicit = new ImplicitAccesses(code, query.target().waveSize());
        segments = new Segment[graph.blocks().size()];
        Solver.backwards(graph, new Slicer(), new BitSet());
    }

    /** Whether what an instruction reads from LDS may decide a branch. */
    public boolean steers(int instruction) {
        return steering.get(instruction);
    }

    boolean needsResults(int transfer) {
        return needed.get(transfer);
    }

    /** So may a write that an index displaces, unless it is assumed to meet nothing. */
    boolean mayWriteAnyVgpr(int instruction) {
        for (int i = 0; fearsIndexes && i < code.operandCount(instruction); i++) {
            int access = code.operand(instruction, i);
            if (Access.writes(access) && Access.isDisplaced(access) && Access.isVgprs(access)) {
                return true;
            }
        }
        return false;
    }

    @Nullable
    Segment startOf(Block block) {
        return segments[block.number()];
    }

    private final class Slicer implements UnionPass {
        private final IntList kept = new IntList();
        private Demand demand = new Demand(new BitSet());

        @Override
        public BitSet through(Block block, BitSet atEnd) {
            boolean matters = !atEnd.isEmpty() || query.mustSettle(block);
            int end = block.end();
            int instruction = block.last();
            while (!matters && instruction >= block.first() && !isOfInterest(instruction)) {
                instruction--;
            }
            if (instruction < block.first()) {
                return atEnd;
            }
            demand = new Demand(atEnd);
            demand.add(Demand.ANYTHING_AHEAD, 1, Demand.ADDRESS);
            Segment next = null;
            for (; instruction >= block.first(); instruction--) {
                if (isBarrierWait(instruction)) {
                    next = cut(block, instruction + 1, end, next);
                    end = instruction + 1;
                }
                stepBack(instruction);
                if (matters && instruction == block.last() && block.out().size() > 1) {
                    addSources(instruction, Demand.CONTROL);
                }
            }
            Segment first = cut(block, block.first(), end, next);
            segments[block.number()] = first;
            return first.demand;
        }

        private boolean isOfInterest(int instruction) {
            return transfers.useOf(instruction) != null
                    || code.is(instruction, Trait.BARRIER)
                    || isBarrierWait(instruction);
        }

        private boolean isBarrierWait(int instruction) {
            BarrierUse use = code.operandCount(instruction) > 1 ? null : BarrierUse.of(code, instruction);
            return use != null && use.waits() && use.isOfWorkgroup();
        }

        private Segment cut(Block block, int first, int end, @Nullable Segment next) {
            int[] slice = new int[kept.size()];
            for (int i = 0; i < slice.length; i++) {
                slice[i] = kept.removeLast();
            }
            return new Segment(block, first, end, slice, demand.save(), next);
        }

        private void stepBack(int instruction) {
            int needs = needsOfResults(instruction);
            if (code.operation(instruction) == Operation.SET_SKIPPING) {
                needs = demand.of(Demand.SKIPPING, 1, true);
                demand.meet(Demand.SKIPPING, 1);
                demand.changeLanes(false);
            } else if (code.changesScalars(instruction) && implicit.writesExec(instruction)) {
                demand.changeLanes(turnsAllLanesOn(instruction));
            }
            Formula.Output use = transfers.useOf(instruction);
            if (needs != 0 || use != null) {
                if (code.has(Operation.SET_SKIPPING) && code.unit(instruction).isVector()) {
                    demand.add(Demand.SKIPPING, 1, use != null ? Demand.ADDRESS : needs);
                }
                kept.add(instruction);
            }
            if (needs != 0) {
                meetResults(instruction);
                addSources(instruction, needs);
            }
            if (use != null) {
                if (needs != 0) {
                    needed.set(instruction);
                }
                if ((needs & Demand.CONTROL) != 0) {
                    steering.set(instruction);
                }
                addAddress(instruction);
                if (followsData && use == Formula.Output.WRITES) {
                    addSources(instruction, Demand.CONTROL);
                }
            }
        }

        private int needsOfResults(int instruction) {
            int needs = code.writesAnyScalar(instruction) ? demand.of(0, Access.SCALARS, true) : 0;
            int count = code.changesScalars(instruction)
                    ? implicit.countWithOperands(instruction)
                    : code.operandCount(instruction);
            for (int i = 0; i < count; i++) {
                int access = implicit.withOperands(instruction, i);
                if (Access.writes(access)) {
                    boolean inAnyLane = !code.reads(instruction, Implicit.EXEC);
                    needs |= demand.of(Access.first(access), Access.count(access), inAnyLane);
                }
            }
            return mayWriteAnyVgpr(instruction)
                    ? needs | demand.of(Access.FIRST_VGPR, Access.FIRST_AGPR - Access.FIRST_VGPR, true)
                    : needs;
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
            boolean isOpaque = Binder.isOpaque(code, instruction);
            int ofVectors = code.is(instruction, Trait.MOVES_A_LANE) ? needs | needs * Demand.IN_OTHER_LANES : needs;
            for (int i = 0; i < implicit.countWithOperands(instruction); i++) {
                int access = implicit.withOperands(instruction, i);
                int first = Access.first(access);
                if (Access.reads(access) && (!isOpaque || first == Access.EXEC)) {
                    demand.add(first, Access.count(access), first >= Access.FIRST_VGPR ? ofVectors : needs);
                }
            }
        }

        private void addAddress(int instruction) {
            IntList registers = transfers.addressRegisters(instruction, implicit);
            for (int i = 0; i < registers.size(); i++) {
                demand.add(registers.get(i), 1, Demand.ADDRESS);
            }
        }

        private boolean turnsAllLanesOn(int instruction) {
            if (code.operation(instruction) != Operation.MOVE
                    || Access.count(code.operand(instruction, 0))
                            < Access.count(implicit.of(Implicit.EXEC, Use.READ))) {
                return false;
            }
            ScalarValue low = ScalarMachine.constant(code, instruction, 1, 0);
            return low != null && low.number() == -1 && !code.isLiteral(instruction, 1);
        }
    }
}
