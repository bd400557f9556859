package org.gfxas.flow.pass;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.code.ScalarSet;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.graph.Summary;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Property;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * Finds the reads of registers that no path from a kernel's entry has written. The state is the set of such registers.
 *
 * <pre>
 *   s_cbranch_scc1 on
 *   v_mov_b32 v1, 0
 * on:
 *   v_add_u32 v3, v1, v2    // v2 is reported; v1 is not, since the branch may never be taken
 * </pre>
 *
 * A register that is computed from its own unset value stays unset. Otherwise a sum in a loop would seem to be set by the
 * pass before.
 */
public final class UnsetReads implements Pass<BitSet> {
    /** The register is numbered as an {@link Access} numbers it, and lies in an operand with that start and width. */
    public record UnsetRead(int instruction, int register, int firstOfOperand, int width) {}

    /** Among the registers, it says that the path is inside a called function. No operand has this code. */
    private static final int IN_FUNCTION = Access.REGISTERS;

    /** With a spare word at the end, since {@link #among} reads two. */
    private static final int WORDS_OF_A_STATE = IN_FUNCTION / Long.SIZE + 2;

    private final FlowGraph graph;
    private final DecodedCode code;
    private final ImplicitAccesses implicit;
    private final NeededValues needs;
    private final Solver<BitSet> solver;

    /** By block. A later run of a block replaces the earlier, since it has seen more paths. */
    private final Map<Integer, List<UnsetRead>> found = new HashMap<>();

    public UnsetReads(FlowGraph graph, int waveSize) {
        this.graph = graph;
        code = graph.code();
        implicit = new ImplicitAccesses(code, waveSize);
        needs = new NeededValues(code, implicit);
        solver = new Solver<>(graph, this);
    }

    /** For each operand that is unset, its first read in the order of the code. Takes the registers that are set up. */
    public List<UnsetRead> find(Block entry, BitSet setUp) {
        BitSet unset = needs.registersOfInterest();
        unset.andNot(setUp);
        found.clear();
        // An unseen path may write a register and then come to any read, except one that the kernel starts with.
        boolean allPathsSeen =
                solver.solve(List.of(entry), unset) && !entry.ahead().jumpsOutOfSight();
        Map<Long, UnsetRead> inOrder = new TreeMap<>();
        SavedValues saves = new SavedValues(graph, implicit);
        for (Map.Entry<Integer, List<UnsetRead>> block : found.entrySet()) {
            for (UnsetRead read :
                    allPathsSeen || block.getKey() == entry.number() ? block.getValue() : List.<UnsetRead>of()) {
                if (!saves.onlySaves(graph.blocks().get(block.getKey()), read.instruction, read.register)) {
                    inOrder.put((long) code.word(read.instruction) << Integer.SIZE | read.register, read);
                }
            }
        }
        BitSet told = new BitSet();
        List<UnsetRead> reads = new ArrayList<>();
        for (UnsetRead read : inOrder.values()) {
            if (!told.get(read.register)) {
                // One mistake would otherwise be told again for each register of a tuple.
                told.set(read.firstOfOperand, read.firstOfOperand + read.width);
                reads.add(read);
            }
        }
        return reads;
    }

    @Override
    public BitSet through(Block block, BitSet before) {
        BitSet unset = copyOf(before);
        if (!found.isEmpty()) {
            found.remove(block.number());
        }
        long[] bits = Arrays.copyOf(unset.toLongArray(), WORDS_OF_A_STATE);
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            if (touches(instruction, bits)) {
                run(block, instruction, unset);
                bits = Arrays.copyOf(unset.toLongArray(), WORDS_OF_A_STATE);
            }
        }
        return unset;
    }

    /** A call is stepped over as well as into, since its return leads to the code of other kernels too. */
    @Override
    public @Nullable BitSet along(Block block, Edge edge, BitSet after) {
        if (edge.kind() == Edge.Kind.NEXT || edge.kind() == Edge.Kind.TAKEN) {
            return after;
        } else if (edge.kind() == Edge.Kind.RETURN) {
            return null;
        }
        BitSet unset = copyOf(after);
        Edge call = block.edge(Edge.Kind.CALL);
        if (edge.kind() == Edge.Kind.CALL) {
            unset.set(IN_FUNCTION);
        } else if (call == null
                || block.hasUnknownEdge()
                || !graph.target(call).ahead().isKnownWhole()) {
            unset.clear(0, Access.REGISTERS);
        } else {
            clearWritten(graph.target(call).ahead(), unset);
        }
        return unset;
    }

    @Override
    public BitSet join(BitSet known, BitSet arriving) {
        BitSet common = copyOf(known);
        common.and(arriving);
        return common.equals(known) ? known : common;
    }

    /** Without the optimising compiler, {@code clone} is two calls into the JVM. */
    private static BitSet copyOf(BitSet registers) {
        BitSet copy = new BitSet(WORDS_OF_A_STATE * Long.SIZE);
        copy.or(registers);
        return copy;
    }

    /** Most instructions of a long kernel use only registers that are set by then. */
    private boolean touches(int instruction, long[] unset) {
        long met = 0;
        for (int at = code.firstAccess(instruction), end = code.firstAccess(instruction + 1); at < end; at++) {
            met |= among(code.access(at), unset);
        }
        long effects = code.effects(instruction);
        int unnamed = (Effects.reads(effects) | Effects.writes(effects)) & NeededValues.IMPLICITS;
        for (int i = 0; unnamed != 0 && i < ImplicitAccesses.COUNT; i++) {
            met |= among(implicit.of(instruction, i), unset);
        }
        return met != 0 || code.writesAnyScalar(instruction);
    }

    /** Not 0 if an access may use one of the registers. */
    private static long among(int access, long[] registers) {
        int first = Access.first(access);
        // The 64 bits from the first register on. The shift left is done in two, since Java takes one by 64 for none.
        long from = registers[first >> 6] >>> first | registers[(first >> 6) + 1] << 1 << ~first;
        return !Access.isUsed(access) ? 0 : Access.isDisplaced(access) ? 1 : from & (1L << Access.count(access)) - 1;
    }

    private void run(Block block, int instruction, BitSet unset) {
        int accesses = implicit.countWithOperands(instruction);
        BitSet stillUnset = null;
        for (int i = 0; i < accesses; i++) {
            int access = implicit.withOperands(instruction, i);
            int register = Access.reads(access) ? needs.firstLacking(instruction, access, unset) : -1;
            if (register >= 0
                    && !(unset.get(IN_FUNCTION) && needs.mayOnlySave(instruction))
                    && !needs.isOverwritten(instruction, block.end())) {
                found.putIfAbsent(block.number(), new ArrayList<>());
                int first = Access.first(access);
                found.get(block.number()).add(new UnsetRead(instruction, register, first, Access.count(access)));
                stillUnset = stillUnset != null ? stillUnset : new BitSet();
                for (int part = register; part < first + Access.count(access); part++) {
                    stillUnset.set(part, unset.get(part));
                }
            }
        }
        for (int i = 0; i < accesses; i++) {
            int access = implicit.withOperands(instruction, i);
            if (Access.writes(access) && Access.isDisplaced(access)) {
                unset.clear(Access.first(access) < Access.SCALARS ? 0 : Access.FIRST_VGPR, Access.REGISTERS);
            } else if (Access.writes(access)) {
                unset.clear(Access.first(access), Access.first(access) + Access.count(access));
            }
        }
        if (code.writesAnyScalar(instruction)) {
            unset.clear(0, Access.REGISTERS);
        } else if (stillUnset != null) {
            unset.or(stillUnset);
        }
    }

    /** Of the vector registers, a summary knows only the highest. */
    private void clearWritten(Summary function, BitSet unset) {
        ScalarSet written = function.written();
        int sgprs = code.set().get(Property.SGPRS);
        for (int register = 0; register < sgprs; register++) {
            unset.set(register, unset.get(register) && !written.contains(register));
        }
        unset.clear(sgprs, Access.FIRST_VGPR + function.registerCount(RegisterFile.VGPR));
        unset.clear(Access.FIRST_AGPR, Access.FIRST_AGPR + function.registerCount(RegisterFile.AGPR));
    }
}
