package org.gfxas.container.zstd;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.ByteSink;

/** What a block says: sequences that each copy some literals and then a match, and how often each symbol occurs in them. */
final class BlockPlan {
    static final SequenceField[] FIELDS = SequenceField.values();

    final ByteSink literals = new ByteSink();
    final int[] literalCounts = new int[256];

    /** Each has a value for each of the {@link #FIELDS}. */
    final List<int[]> sequences = new ArrayList<>();

    final int[][] codeCounts = new int[FIELDS.length][];

    BlockPlan() {
        for (SequenceField field : FIELDS) {
            codeCounts[field.ordinal()] = new int[field.bases.length];
        }
    }

    void addLiteral(byte literal) {
        literals.u8(literal);
        literalCounts[literal & 0xff]++;
    }

    void addSequence(int... values) {
        sequences.add(values);
        for (SequenceField field : FIELDS) {
            codeCounts[field.ordinal()][field.codeOf(values[field.ordinal()])]++;
        }
    }
}
