package org.gfxas.flow.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ScalarSet;
import org.jspecify.annotations.Nullable;

/** The blocks of all the code that a file's kernels reach. It never changes, so every pass can share it. */
public final class FlowGraph {
    private final DecodedCode code;
    private final List<Block> blocks;
    private final int[] firstInstructions;
    private final int[] numbers;

    /** The arrays give the blocks' first instructions in rising order, and the blocks' numbers in the same order. */
    FlowGraph(DecodedCode code, List<Block> blocks, int[] firstInstructions, int[] numbers) {
        this.code = code;
        this.blocks = List.copyOf(blocks);
        this.firstInstructions = firstInstructions;
        this.numbers = numbers;
    }

    public DecodedCode code() {
        return code;
    }

    /** By their numbers. */
    public List<Block> blocks() {
        return blocks;
    }

    public Block target(Edge edge) {
        return blocks.get(edge.to());
    }

    /** The blocks that start at these words, each of which was given to the {@link Explorer} as an entry. */
    public List<Block> entries(List<Integer> words) {
        List<Block> entries = new ArrayList<>();
        for (int word : words) {
            entries.add(blocks.get(numbers[Arrays.binarySearch(firstInstructions, code.at(word))]));
        }
        return entries;
    }

    public Block blockOf(int instruction) {
        int index = Arrays.binarySearch(firstInstructions, instruction);
        return blocks.get(numbers[index >= 0 ? index : -index - 2]);
    }

    /** The block that starts at a word, if one does. */
    public @Nullable Block blockAt(int word) {
        int index = Arrays.binarySearch(firstInstructions, code.at(word));
        return index < 0 ? null : blocks.get(numbers[index]);
    }

    /** The scalar registers that may have changed when the call that ends a block returns. */
    public ScalarSet writtenByCall(Block caller) {
        Edge call = caller.edge(Edge.Kind.CALL);
        return call == null || caller.hasUnknownEdge()
                ? ScalarSet.ALL
                : target(call).ahead().written();
    }
}
