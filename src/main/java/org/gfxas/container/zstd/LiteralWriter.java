package org.gfxas.container.zstd;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;

/** Writes the bytes of a block that no match covers, with a Huffman code if that is shorter. */
final class LiteralWriter {
    private static final int RAW = 0;
    private static final int HUFFMAN = 2;
    private static final int LONGEST_CODE = 11;
    private static final int WEIGHTS_LOG = 6;
    private static final int LONGEST_DESCRIPTION = 127;
    private static final int MOST_PLAIN_WEIGHTS = 128;
    private static final int MOST_IN_ONE_STREAM = 1023;
    private static final int STREAMS = 4;

    private final int[] lengths;
    private final int[] codes = new int[256];

    /** A code that is one bit shorter has a weight that is higher by one; 0 is for no code. */
    private final int[] weights;

    private LiteralWriter(int[] counts) {
        lengths = codeLengths(counts);
        int longest = Arrays.stream(lengths).max().orElseThrow();
        weights = Arrays.stream(lengths)
                .map(length -> length == 0 ? 0 : longest + 1 - length)
                .toArray();
        for (int weight = 1, next = 0; weight <= longest; weight++) {
            for (int symbol = 0; symbol < codes.length; symbol++) {
                if (weights[symbol] == weight) {
                    codes[symbol] = next >> (weight - 1);
                    next += 1 << (weight - 1);
                }
            }
        }
    }

    static void write(Bytes literals, int[] counts, ByteSink out) {
        long size = literals.length();
        Bytes packed = StateTable.kinds(counts) < 2 ? Bytes.EMPTY : new LiteralWriter(counts).pack(literals);
        if (packed.length() == 0 || packed.length() >= size) {
            out.number(size << 4 | 3 << 2 | RAW, 3).bytes(literals);
            return;
        }
        // The format picks the width of both sizes, and the first has one stream.
        int format = size <= MOST_IN_ONE_STREAM ? 0 : size < 1 << 14 ? 2 : 3;
        int width = format == 0 ? 10 : 6 + 4 * format;
        out.number(((long) packed.length() << width | size) << 4 | format << 2 | HUFFMAN, (4 + 2 * width) / Byte.SIZE);
        out.bytes(packed);
    }

    /** Empty if the code cannot be described. */
    private Bytes pack(Bytes literals) {
        Bytes description = description();
        if (description.length() == 0) {
            return Bytes.EMPTY;
        }
        ByteSink out = new ByteSink().bytes(description);
        int streams = literals.length() <= MOST_IN_ONE_STREAM ? 1 : STREAMS;
        int sizes = out.size();
        out.zeros((streams - 1) * Short.BYTES);
        int each = (literals.length() + streams - 1) / streams;
        for (int stream = 0; stream < streams; stream++) {
            BitSink bits = new BitSink();
            for (int at = Math.min(literals.length(), (stream + 1) * each) - 1; at >= stream * each; at--) {
                bits.add(codes[literals.u8(at)], lengths[literals.u8(at)]);
            }
            Bytes done = bits.toBackwardStream();
            out.patch(sizes + stream * Short.BYTES, done.length(), stream < streams - 1 ? Short.BYTES : 0);
            out.bytes(done);
        }
        return out.toBytes();
    }

    /** The weights but the last, which follows from them. A few take 4 bits each. */
    private Bytes description() {
        int count = IntStream.range(0, weights.length)
                .filter(symbol -> weights[symbol] > 0)
                .max()
                .orElseThrow();
        if (count > MOST_PLAIN_WEIGHTS) {
            Bytes coded = codedWeights(count);
            boolean fits = coded.length() > 0 && coded.length() <= LONGEST_DESCRIPTION;
            return fits ? new ByteSink().u8(coded.length()).bytes(coded).toBytes() : Bytes.EMPTY;
        }
        ByteSink out = new ByteSink().u8(LONGEST_DESCRIPTION + count);
        for (int i = 0; i < count; i += 2) {
            out.u8(weights[i] << 4 | (i + 1 < count ? weights[i + 1] : 0));
        }
        return out.toBytes();
    }

    /** Two states code them in turn. */
    private Bytes codedWeights(int count) {
        int[] counts = new int[LONGEST_CODE + 1];
        Arrays.stream(weights, 0, count).forEach(weight -> counts[weight]++);
        if (StateTable.kinds(counts) < 2) {
            return Bytes.EMPTY;
        }
        StateTable table = StateTable.of(counts, WEIGHTS_LOG);
        BitSink bits = new BitSink();
        int[] states = new int[2];
        for (int i = count - 1; i >= 0; i--) {
            states[i % 2] = i >= count - 2 ? table.start(weights[i]) : table.write(states[i % 2], weights[i], bits);
        }
        table.finish(states[1], bits);
        table.finish(states[0], bits);
        return new ByteSink()
                .bytes(table.description())
                .bytes(bits.toBackwardStream())
                .toBytes();
    }

    /** Huffman's lengths. While one is too long, the rare symbols are taken to be less rare. */
    private static int[] codeLengths(int[] counts) {
        @SuppressWarnings("ArrayRecordComponent") // None is ever compared for equality.
        record Subtree(long count, int[] symbols) {}
        for (int least = 1; ; least *= 2) {
            PriorityQueue<Subtree> trees = new PriorityQueue<>(Comparator.comparingLong(Subtree::count));
            for (int symbol = 0; symbol < counts.length; symbol++) {
                if (counts[symbol] > 0) {
                    trees.add(new Subtree(Math.max(least, counts[symbol]), new int[] {symbol}));
                }
            }
            int[] lengths = new int[counts.length];
            while (trees.size() > 1) {
                Subtree one = trees.remove();
                Subtree other = trees.remove();
                int[] both = IntStream.concat(Arrays.stream(one.symbols), Arrays.stream(other.symbols))
                        .toArray();
                Arrays.stream(both).forEach(symbol -> lengths[symbol]++);
                trees.add(new Subtree(one.count + other.count, both));
            }
            if (Arrays.stream(lengths).allMatch(length -> length <= LONGEST_CODE)) {
                return lengths;
            }
        }
    }
}
