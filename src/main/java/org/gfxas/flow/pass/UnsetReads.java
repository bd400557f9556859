package org.gfxas.flow.pass;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.BlockResults;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.SharedByCopies;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.graph.Summary;
import org.gfxas.isa.Effects;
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

    /** It is not complete if a bound on work has made it pass over some read. */
    public record Result(List<UnsetRead> reads, boolean complete) {}

    private final DecodedCode code;
    private final ImplicitAccesses implicit;
    private final NeededValues needs;
    private final BlockResults<UnsetRead> found = new BlockResults<>();

    /** Registers that a block does not use. Most of its copies get the same, and so does each further entry. */
    private final SharedByCopies<BitSet> untouched;

    /** The set after the last block that was run. The next block mostly starts with it. */
    private @Nullable BitSet latest;
    /** That set as words, with a spare one at the end, since {@link #mayTouch} reads two. */
    private long[] words = {};

    /** Which of {@code vcc}, {@code scc} and {@code m0} are in that set, as bits of {@link Effects}. */
    private int unsetImplicits;

    private UnsetReads(DecodedCode code, ImplicitAccesses implicit, SharedByCopies<BitSet> untouched) {
        this.code = code;
        this.untouched = untouched;
        this.implicit = implicit;
        needs = new NeededValues(code, implicit);
    }

    /** For each operand that is unset, its first read in the order of the code. Takes the registers that each entry has set up. */
    public static Result find(FlowGraph graph, Summary summary, int waveSize, List<BitSet> setUp) {
        DecodedCode code = graph.code();
        ImplicitAccesses implicit = new ImplicitAccesses(code, waveSize);
        SavedValues saves = new SavedValues(graph, implicit);
        SharedByCopies<BitSet> untouched = new SharedByCopies<>(graph);
        Map<Long, UnsetRead> inOrder = new TreeMap<>();
        for (int i = 0; i < setUp.size(); i++) {
            UnsetReads pass = new UnsetReads(code, implicit, untouched);
            Block entry = graph.entries().get(i);
            BitSet unset = pass.needs.registersOfInterest();
            unset.andNot(setUp.get(i));
            Solver.forwards(graph, pass, List.of(entry), List.of(unset));
            for (Block block : pass.found.blocks(graph)) {
                // An unseen path may write a register and then come to any read, except one that the kernel starts
                // with.
                boolean isSure = !summary.jumpsOutOfSight() || block.number() == entry.number();
                for (UnsetRead read : isSure ? pass.found.ofAllCopies(block, graph) : List.<UnsetRead>of()) {
                    if (!saves.onlySaves(block, read.instruction, read.register)) {
                        inOrder.put((long) code.word(read.instruction) << Integer.SIZE | read.register, read);
                    }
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
        return new Result(reads, !saves.hasGivenUp());
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // It only saves work.
    public BitSet through(Block block, BitSet before) {
        found.begin(block);
        BitSet unused = untouched.get(block);
        if (before == unused) {
            return before;
        }
        BitSet after = before.equals(unused) ? before : run(block, before);
        if (after == before) {
            untouched.put(block, before);
        }
        return after;
    }

    /** Returns the very same set if no instruction uses one of its registers. */
    @SuppressWarnings("ReferenceEquality") // It is copied when it first changes.
    private BitSet run(Block block, BitSet before) {
        BitSet unset = before;
        if (before != latest) {
            words = Arrays.copyOf(before.toLongArray(), Access.REGISTERS / Long.SIZE + 2);
            unsetImplicits = needs.implicitsAmong(before);
        }
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            if (mayTouch(instruction)) {
                unset = unset == before ? copyOf(before) : unset;
                run(block, instruction, unset);
                unsetImplicits = unsetImplicits == 0 ? 0 : needs.implicitsAmong(unset);
            }
        }
        latest = unset;
        return unset;
    }

    @Override
    public BitSet overUnseenCall(BitSet state) {
        return new BitSet();
    }

    @Override
    public BitSet join(BitSet known, BitSet arriving) {
        BitSet common = copyOf(known);
        common.and(arriving);
        return common.equals(known) ? known : common;
    }

    /** Without the optimising compiler, {@code clone} is two calls into the JVM. */
    private static BitSet copyOf(BitSet registers) {
        BitSet copy = new BitSet(Access.REGISTERS);
        copy.or(registers);
        return copy;
    }

    /** Most instructions of a long kernel use only registers that are set by then. */
    private boolean mayTouch(int instruction) {
        long met = 0;
        int merged = 0;
        for (int at = code.firstAccess(instruction), end = code.firstAccess(instruction + 1); at < end; at++) {
            int access = code.access(at);
            int first = Access.first(access);
            // The 64 bits from the first register on. Java takes a shift by 64 for none, so that is done in two.
            long from = words[first >> 6] >>> first | words[(first >> 6) + 1] << 1 << ~first;
            met |= from & (1L << Access.count(access)) - 1;
            merged |= access;
        }
        long effects = code.effects(instruction);
        met |= (Effects.reads(effects) | Effects.writes(effects)) & unsetImplicits;
        return met != 0 || Access.isDisplaced(merged) || code.writesAnyScalar(instruction);
    }

    private void run(Block block, int instruction, BitSet unset) {
        int accesses = implicit.countWithOperands(instruction);
        BitSet stillUnset = null;
        for (int i = 0; i < accesses; i++) {
            int access = implicit.withOperands(instruction, i);
            int register = Access.reads(access) ? needs.firstLacking(instruction, access, unset) : -1;
            if (register >= 0
                    && !(block.isCalled() && needs.mayOnlySave(instruction))
                    && !needs.isOverwritten(instruction, block.end())) {
                int first = Access.first(access);
                found.add(block, new UnsetRead(instruction, register, first, Access.count(access)));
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
        for (int i = 0; i < accesses; i++) {
            clearWords(implicit.withOperands(instruction, i), unset);
        }
    }

    /** A write to unknown registers leaves too many bits in the words, which only causes a needless look. */
    private void clearWords(int access, BitSet unset) {
        int end = Access.writes(access) ? Access.first(access) + Access.count(access) : 0;
        for (int register = Access.first(access); register < end; register++) {
            words[register >> 6] &= unset.get(register) ? -1 : ~(1L << register);
        }
    }
}
