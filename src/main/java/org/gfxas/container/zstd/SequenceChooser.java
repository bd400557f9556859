package org.gfxas.container.zstd;

import static org.gfxas.container.zstd.SequenceField.LENGTH;
import static org.gfxas.container.zstd.SequenceField.LITERALS;
import static org.gfxas.container.zstd.SequenceField.OFFSET;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/**
 * Splits each block into literals and matches at the least cost. Walking forwards, it keeps the cheapest way to reach each
 * position; the way to the block's end is the answer. A symbol costs what it did in the block before.
 *
 * <p>The last three distances have short codes. They carry a target's code past the words in which it differs from
 * another target's, so each way has its own three.
 */
final class SequenceChooser {
    private static final int RECENT = 3;
    private static final int SHORTEST = 3;

    /** A match as long as this is taken without a look at the positions inside it. */
    private static final int LONG_ENOUGH = 96;

    private final byte[] plain;
    private final MatchFinder finder;
    private final int[] offers = new int[MatchFinder.MOST_OFFERS];

    // For each position of the block, the cheapest way there: its bits, its last step, and its state.
    private final float[] cost;
    private final int[] lastLength;
    private final int[] lastOffset;
    private final int[] openLiterals;
    private final int[] recent;

    private int[] recentAtStart = {1, 4, 8};
    private int[] recentAtEnd = recentAtStart;
    private float[] literalCosts = {};
    private final float[][] codeCosts = new float[BlockPlan.FIELDS.length][];

    SequenceChooser(byte[] plain) {
        this(plain, new SequenceChooser(firstBlock(plain), new BlockPlan()).choose(0, firstBlock(plain).length));
    }

    private SequenceChooser(byte[] plain, BlockPlan sample) {
        this.plain = plain;
        finder = new MatchFinder(plain);
        cost = new float[Math.min(plain.length, ZstdFrame.LARGEST_BLOCK) + 1];
        lastLength = new int[cost.length];
        lastOffset = new int[cost.length];
        openLiterals = new int[cost.length];
        recent = new int[RECENT * cost.length];
        learn(sample);
    }

    /** The first block has none before it, so it is tried once to find its costs. */
    private static byte[] firstBlock(byte[] plain) {
        return Arrays.copyOf(plain, Math.min(plain.length, ZstdFrame.LARGEST_BLOCK));
    }

    BlockPlan choose(int start, int end) {
        recentAtStart = recentAtEnd;
        System.arraycopy(recentAtStart, 0, recent, 0, RECENT);
        Arrays.fill(cost, 1, cost.length, Float.MAX_VALUE);
        for (int at = 0; start + at < end; ) {
            reach(at, 0, 0, 0, literalCosts[plain[start + at] & 0xff]);
            int longest = tryMatches(start, at, end);
            at += longest >= LONG_ENOUGH ? longest : 1;
        }
        recentAtEnd = Arrays.copyOfRange(recent, RECENT * (end - start), RECENT * (end - start + 1));
        BlockPlan plan = wayTo(end - start, start);
        learn(plan);
        return plan;
    }

    /** A reader has not seen the distances of a block that was written raw. */
    void dropLastBlock() {
        recentAtEnd = recentAtStart;
    }

    /** Returns the longest. */
    private int tryMatches(int start, int at, int end) {
        int longest = SHORTEST - 1;
        // Straight after a match its own distance is of no use, so the codes move up by one.
        int skipped = openLiterals[at] == 0 ? 1 : 0;
        for (int i = skipped; i < RECENT; i++) {
            int distance = recent[RECENT * at + i];
            longest = tryMatch(at, distance, i + 1 - skipped, longest, finder.length(start + at, distance, end));
        }
        int count = longest >= LONG_ENOUGH ? 0 : finder.offer(start + at, offers);
        for (int i = 0; i < count && longest < LONG_ENOUGH; i++) {
            longest = tryMatch(at, offers[i], offers[i] + RECENT, longest, finder.length(start + at, offers[i], end));
        }
        return longest;
    }

    /** Tries the lengths that no nearer match has. */
    private int tryMatch(int at, int distance, int offset, int covered, int length) {
        if (length > covered) {
            float bits = costOf(LITERALS, openLiterals[at]) + costOf(OFFSET, offset);
            for (int taken = length >= LONG_ENOUGH ? length : covered + 1; taken <= length; taken++) {
                reach(at, taken, distance, offset, bits + costOf(LENGTH, taken));
            }
        }
        return Math.max(covered, length);
    }

    /** A length of 0 is a literal. */
    private void reach(int from, int length, int distance, int offset, float bits) {
        int to = from + Math.max(1, length);
        if (cost[from] + bits >= cost[to]) {
            return;
        }
        cost[to] = cost[from] + bits;
        lastLength[to] = length;
        lastOffset[to] = offset;
        openLiterals[to] = length == 0 ? openLiterals[from] + 1 : 0;
        System.arraycopy(recent, RECENT * from, recent, RECENT * to, RECENT);
        if (length > 0) {
            int moved = offset > RECENT ? RECENT - 1 : offset - (openLiterals[from] == 0 ? 0 : 1);
            System.arraycopy(recent, RECENT * from, recent, RECENT * to + 1, moved);
            recent[RECENT * to] = distance;
        }
    }

    private BlockPlan wayTo(int size, int start) {
        Deque<Integer> steps = new ArrayDeque<>();
        for (int at = size; at > 0; at -= Math.max(1, lastLength[at])) {
            steps.push(at);
        }
        BlockPlan plan = new BlockPlan();
        for (int at : steps) {
            if (lastLength[at] == 0) {
                plan.addLiteral(plain[start + at - 1]);
            } else {
                plan.addSequence(openLiterals[at - lastLength[at]], lastOffset[at], lastLength[at]);
            }
        }
        return plan;
    }

    private float costOf(SequenceField field, int value) {
        int code = field.codeOf(value);
        return codeCosts[field.ordinal()][code] + field.extraBits[code];
    }

    private void learn(BlockPlan plan) {
        literalCosts = costs(plan.literalCounts);
        Arrays.setAll(codeCosts, field -> costs(plan.codeCounts[field]));
    }

    private static float[] costs(int[] counts) {
        double total = Arrays.stream(counts).sum() + (double) counts.length;
        float[] costs = new float[counts.length];
        for (int symbol = 0; symbol < counts.length; symbol++) {
            costs[symbol] = (float) (StrictMath.log(total / (counts[symbol] + 1)) / StrictMath.log(2));
        }
        return costs;
    }
}
