package org.gfxas.check.flow;

import org.gfxas.isa.Encoding;
import org.gfxas.isa.Form;
import org.gfxas.isa.decode.Decoded;
import org.jspecify.annotations.Nullable;

/**
 * Gives footprints without decoding, which is several times as fast. Long kernels repeat a few {@link Shape}s, so
 * the decoder is asked only for the first use of each register in each place of a shape.
 */
final class FootprintCache {
    /** The top bits of a first word, which tell where its opcode lies. */
    private static final int PREFIX_SHIFT = 23;

    private static final int BUCKET_BITS = 12;
    private static final int GOLDEN_RATIO = 0x9e3779b9;
    // These bound the memory and the search. What finds no room is decoded each time.
    private static final int MOST_SHAPES = 4096;
    private static final int MOST_IN_A_BUCKET = 32;

    private final int[] code;
    private final int sgprLimit;
    private final int[] opcodeBits = new int[1 << Integer.SIZE - PREFIX_SHIFT];
    private final @Nullable Shape[] buckets = new Shape[1 << BUCKET_BITS];
    private int shapes;

    /** The code must be followed by enough words for the longest shape. */
    FootprintCache(int[] code, int sgprLimit) {
        this.code = code;
        this.sgprLimit = sgprLimit;
    }

    /** 0 if the instruction at this word must be decoded. */
    long find(int word) {
        long firstTwo = Shape.pair(code, word);
        for (Shape shape = buckets[bucket((int) firstTwo)]; shape != null; shape = shape.next) {
            long footprint = shape.footprint(code, word, firstTwo);
            if (footprint != 0) {
                return footprint;
            }
        }
        return 0;
    }

    void learn(Decoded instruction, int word) {
        if (!Shape.suits(instruction)) {
            return;
        }
        if (opcodeBits[code[word] >>> PREFIX_SHIFT] == 0) {
            opcodeBits[code[word] >>> PREFIX_SHIFT] =
                    opcodeBits(instruction.form()) | opcodeBits(instruction.secondForm());
        }
        int bucket = bucket(code[word]);
        int length = 0;
        for (Shape shape = buckets[bucket]; shape != null; shape = shape.next) {
            if (shape.learn(instruction, code, word, sgprLimit)) {
                return;
            }
            length++;
        }
        if (length < MOST_IN_A_BUCKET && shapes < MOST_SHAPES) {
            Shape shape = new Shape(instruction, code, word, buckets[bucket]);
            shape.learn(instruction, code, word, sgprLimit);
            buckets[bucket] = shape;
            shapes++;
        }
    }

    private int bucket(int first) {
        return (first & opcodeBits[first >>> PREFIX_SHIFT]) * GOLDEN_RATIO >>> Integer.SIZE - BUCKET_BITS;
    }

    private static int opcodeBits(@Nullable Form form) {
        if (form == null) {
            return 0;
        }
        int[] bits = new int[Encoding.MOST_WORDS];
        Shape.cover(form.encoding().field("op"), bits);
        return bits[0] | form.encoding().mask()[0] & -1 << PREFIX_SHIFT;
    }
}
