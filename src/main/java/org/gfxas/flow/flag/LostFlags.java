package org.gfxas.flow.flag;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.BlockResults;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.SharedByCopies;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.pass.AddressPairs;

/**
 * Follows each comparison and carry from its producer, past whatever replaces it, to the readers of its register:
 *
 * <pre>
 * s_add_u32  s4, s4, s6     // the producer
 * s_add_u32  m0, m0, 256    // the replacer
 * s_addc_u32 s5, s5, 0      // the reader, of which {@link Intent} says that it was meant for the first
 * </pre>
 *
 * The state is the flags that may still find their reader on some path, the oldest first.
 */
public final class LostFlags implements Pass<List<Flag>> {
    /** Paths that join may bring more flags than one does. This bound keeps the time linear. */
    private static final int MOST_JOINED = 2 * FlagMachine.MOST_FLAGS;

    private final FlowGraph graph;
    private final FlagOperands operands;
    private final Candidates candidates;
    private final FlagMachine machine;
    private final BlockResults<Loss> suspects = new BlockResults<>();

    /** The state after a block that is entered with no flag and has no suspect. */
    private final SharedByCopies<List<Flag>> plainRuns;

    private LostFlags(FlowGraph graph, int waveSize) {
        this.graph = graph;
        plainRuns = new SharedByCopies<>(graph);
        operands = new FlagOperands(graph.code());
        candidates = new Candidates(graph, operands);
        machine = new FlagMachine(operands, candidates, waveSize, suspects);
    }

    /** In the order of the code, and one for each producer and each reader. */
    public static List<Loss> find(FlowGraph graph, int waveSize) {
        LostFlags pass = new LostFlags(graph, waveSize);
        Solver.forwards(graph, pass, List.of());
        List<Loss> all = pass.suspects.all();
        all.addAll(pass.candidates.strayCarries());
        return all.isEmpty() ? all : pass.confirmed(all);
    }

    @Override
    public List<Flag> through(Block block, List<Flag> before) {
        suspects.begin(block);
        List<Flag> after = before.isEmpty() ? plainRuns.get(block) : null;
        if (after == null) {
            after = machine.run(block, before);
            if (before.isEmpty() && suspects.of(block).isEmpty()) {
                plainRuns.put(block, after);
            }
        }
        return after;
    }

    @Override
    public List<Flag> overUnseenCall(List<Flag> state) {
        return List.of();
    }

    @Override
    public List<Flag> join(List<Flag> known, List<Flag> arriving) {
        List<Flag> all = known;
        for (int i = 0; i < arriving.size() && all.size() < MOST_JOINED; i++) {
            if (!hasLike(all, arriving.get(i))) {
                all = new ArrayList<>(all);
                all.add(arriving.get(i));
            }
        }
        return all;
    }

    private List<Loss> confirmed(List<Loss> all) {
        Map<Integer, Loss> byWord = new TreeMap<>();
        BitSet producers = new BitSet();
        for (Loss loss : all) {
            Flag flag = loss.flag();
            boolean isUsedElsewhere =
                    flag.isReplaced() && !flag.wasRead() && machine.servesAnother(flag, loss.reader());
            if (!isUsedElsewhere
                    && !producers.get(flag.producer())
                    && (!loss.needsAddress() || isShownByAddress(loss))) {
                producers.set(flag.producer());
                byWord.putIfAbsent(graph.code().word(loss.reader()), loss);
            }
        }
        return List.copyOf(byWord.values());
    }

    /** The reader may also make an address with the sum whose carry it gets. Then the producer's result is only added to that. */
    private boolean isShownByAddress(Loss loss) {
        int writer = loss.flag().writer();
        boolean isLowHalfToo = operands.carries(writer) && !operands.takesCarry(writer);
        return makeAddress(loss.flag().producer(), loss.reader())
                && !(isLowHalfToo && makeAddress(writer, loss.reader()));
    }

    private boolean makeAddress(int low, int high) {
        return new AddressPairs(graph).isAddress(high, operands.result(low), operands.result(high));
    }

    private static boolean hasLike(List<Flag> flags, Flag wanted) {
        for (Flag flag : flags) {
            if (flag.isLike(wanted)) {
                return true;
            }
        }
        return false;
    }
}
