package org.gfxas.flow.barrier;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.pass.M0Values;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Trait;
import org.jspecify.annotations.Nullable;

/** The barrier instructions of a graph, with the ids that they take from {@code m0} where it holds a constant. */
public final class Barriers {
    private final DecodedCode code;
    private final BitSet instructions = new BitSet();
    private final FlowGraph graph;
    private final @Nullable M0Values m0Values;

    /**
     * An instruction in one copy of its block.
     *
     * @param block its number
     * @param m0 null unless the instruction reads it, and it is known
     */
    public record Site(
            int block,
            int instruction,
            BarrierUse use,
            boolean readsM0,
            @Nullable Integer m0) {}

    public Barriers(FlowGraph graph) {
        this(graph, instruction -> true);
    }

    /** Only those that pass a test. */
    Barriers(FlowGraph graph, IntPredicate wanted) {
        this.graph = graph;
        code = graph.code();
        BitSet readers = new BitSet();
        for (int instruction = 0; instruction < code.count(); instruction++) {
            BarrierUse use = BarrierUse.of(code, instruction);
            if (use != null && wanted.test(instruction)) {
                instructions.set(instruction);
                readers.set(instruction, readsM0(instruction, use));
            }
        }
        m0Values = readers.isEmpty() ? null : new M0Values(graph, readers);
    }

    public List<Site> all() {
        List<Site> all = new ArrayList<>();
        for (Block block : graph.blocks()) {
            all.addAll(in(block));
        }
        return all;
    }

    List<Site> in(Block block) {
        List<Site> sites = new ArrayList<>(0);
        BitSet own = instructions.get(block.first(), block.end());
        for (int i = own.nextSetBit(0); i >= 0; i = own.nextSetBit(i + 1)) {
            sites.add(site(block, block.first() + i));
        }
        return sites;
    }

    @Nullable
    Site at(Block block, int instruction) {
        return instructions.get(instruction) ? site(block, instruction) : null;
    }

    private Site site(Block block, int instruction) {
        BarrierUse use = Objects.requireNonNull(BarrierUse.of(code, instruction));
        Integer m0 = m0Values == null ? null : m0Values.at(block, instruction);
        boolean takesId = m0 != null && use.id() == BarrierUse.UNKNOWN && (short) m0.intValue() >= 0;
        return new Site(
                block.number(),
                instruction,
                m0 != null && takesId ? new BarrierUse(BarrierUse.idIn(m0), use.signals(), use.waits()) : use,
                readsM0(instruction, use),
                m0);
    }

    private boolean readsM0(int instruction, BarrierUse use) {
        return code.reads(instruction, Implicit.M0)
                || (use.id() == BarrierUse.UNKNOWN && code.is(instruction, Trait.NAMES_BARRIER));
    }
}
