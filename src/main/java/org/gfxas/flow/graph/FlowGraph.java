package org.gfxas.flow.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.jspecify.annotations.Nullable;

/** The blocks that some entries lead to, with {@linkplain CallExpansion each call followed}. It never changes, so passes share it. */
public final class FlowGraph {
    private final Skeleton skeleton;
    private final List<Block> blocks;
    private final List<Block> entries = new ArrayList<>();
    private final BitSet recursiveCalls;
    private final boolean hasCallsPastTheBound;
    private final BitSet sharedReturns;
    private final BitSet computedLinks;

    /** By block of the skeleton, the number of its first copy; and by that number, the next copy. Both end with {@link Skeleton#NONE}. */
    private final int[] firstCopies;

    private final int[] nextCopies;
    /** By the number of a block, its block in the skeleton. */
    private final int[] originals;

    final Adjacency successors;
    private @Nullable Adjacency predecessors;
    private @Nullable Loops loops;

    /** The entries are words of the image. */
    FlowGraph(Skeleton skeleton, List<Integer> entryWords) {
        this.skeleton = skeleton;
        int[] entryBlocks = new int[entryWords.size()];
        for (int i = 0; i < entryBlocks.length; i++) {
            entryBlocks[i] = skeleton.blockAt(entryWords.get(i));
        }
        CallExpansion nodes = new CallExpansion(skeleton, entryBlocks);
        recursiveCalls = nodes.recursiveCalls;
        hasCallsPastTheBound = nodes.hasCallsPastTheBound;
        sharedReturns = nodes.sharedReturns;
        computedLinks = nodes.computedLinks;
        int[] numbers = BlockOrder.of(nodes.edges);
        Block[] ordered = new Block[numbers.length];
        firstCopies = new int[skeleton.count()];
        nextCopies = new int[numbers.length];
        originals = new int[numbers.length];
        Arrays.fill(firstCopies, Skeleton.NONE);
        for (int node = numbers.length - 1; node >= 0; node--) {
            int original = nodes.blocks.get(node);
            ordered[numbers[node]] = new Block(
                    numbers[node],
                    skeleton.firsts[original],
                    skeleton.firsts[original + 1],
                    new ArrayList<>(2),
                    nodes.edges.get(node),
                    nodes.unknown.get(node),
                    nodes.called.get(node));
            nextCopies[numbers[node]] = firstCopies[original];
            firstCopies[original] = numbers[node];
            originals[numbers[node]] = original;
        }
        Block.link(ordered, numbers);
        blocks = Arrays.asList(ordered);
        successors = new Adjacency(blocks, true);
        for (int entry : entryBlocks) {
            entries.add(ordered[numbers[nodes.entryNode(entry)]]);
        }
    }

    public DecodedCode code() {
        return skeleton.code;
    }

    /** By their numbers. */
    public List<Block> blocks() {
        return blocks;
    }

    /** One for each entry that was given to the {@link Explorer}. */
    public List<Block> entries() {
        return entries;
    }

    public Block source(Edge edge) {
        return blocks.get(edge.from());
    }

    public Block target(Edge edge) {
        return blocks.get(edge.to());
    }

    /** The blocks that hold an instruction. There is none if it was decoded after a call that never returns. */
    public List<Block> copiesOf(int instruction) {
        List<Block> copies = new ArrayList<>();
        for (int copy = firstCopy(instruction); copy != Skeleton.NONE; copy = nextCopies[copy]) {
            copies.add(blocks.get(copy));
        }
        return copies;
    }

    /** Whether other blocks have the same instructions. */
    public boolean hasOtherCopies(Block block) {
        return nextCopies[firstCopies[originalOf(block)]] != Skeleton.NONE;
    }

    boolean isFirstCopy(Block block) {
        return firstCopies[originalOf(block)] == block.number();
    }

    int originalOf(Block block) {
        return originals[block.number()];
    }

    int originalCount() {
        return firstCopies.length;
    }

    /** Whether an instruction starts at a word, and some path leads there. */
    public boolean reaches(int word) {
        return code().at(word) != DecodedCode.NONE && firstCopy(code().at(word)) != Skeleton.NONE;
    }

    /** The branches and calls that lead to a word, in any copy of its block. */
    public List<Edge> branchesTo(int word) {
        int instruction = code().at(word);
        if (instruction == DecodedCode.NONE) {
            return List.of();
        }
        return copiesOf(instruction).stream()
                .filter(block -> block.first() == instruction)
                .flatMap(block -> block.in().stream())
                .filter(edge -> edge.kind() == Edge.Kind.TAKEN || edge.kind() == Edge.Kind.CALL)
                .toList();
    }

    /** One copy of each block, for what does not depend on the way there. */
    public List<Block> distinctBlocks() {
        List<Block> distinct = new ArrayList<>();
        for (int copy : firstCopies) {
            if (copy != Skeleton.NONE) {
                distinct.add(blocks.get(copy));
            }
        }
        return distinct;
    }

    /** Whether a path can run on from a block's last instruction, or from a call there once it has returned. */
    boolean hasNext(Block block) {
        return skeleton.nexts[originalOf(block)] != Skeleton.NONE;
    }

    /** Whether a call shares its function's blocks with others because it is recursive. */
    public boolean isRecursive(int call) {
        return recursiveCalls.get(call);
    }

    /** Whether any does so because the copies would have grown too large. */
    public boolean hasCallsPastTheBound() {
        return hasCallsPastTheBound;
    }

    /** Whether a jump is the return from such calls. */
    public boolean isSharedReturn(int jump) {
        return sharedReturns.get(jump);
    }

    /** Whether the function of a jump may have loaded or computed its address, so that it need not be a return. */
    public boolean hasComputedLink(int jump) {
        return computedLinks.get(jump);
    }

    synchronized Adjacency predecessors() {
        predecessors = predecessors != null ? predecessors : new Adjacency(blocks, false);
        return predecessors;
    }

    public synchronized Loops loops() {
        loops = loops != null ? loops : new Loops(blocks);
        return loops;
    }

    private int firstCopy(int instruction) {
        // Instructions may have been decoded since the graph was built.
        return instruction < skeleton.firsts[skeleton.count()] ? firstCopies[original(instruction)] : Skeleton.NONE;
    }

    private int original(int instruction) {
        int index = Arrays.binarySearch(skeleton.firsts, instruction);
        return index >= 0 ? index : -index - 2;
    }
}
