package org.gfxas.container.zstd;

import static org.gfxas.container.zstd.SequenceField.LENGTH;
import static org.gfxas.container.zstd.SequenceField.LITERALS;
import static org.gfxas.container.zstd.SequenceField.OFFSET;

import java.util.List;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;

/** Writes a compressed block. Its sequences are read from the end of their stream, so the last is written first. */
final class BlockWriter {
    private static final int ONE_BYTE_COUNTS = 0x80;
    private static final int TWO_BYTE_COUNTS = 0x7f00;
    private static final int ALL_TABLES_DESCRIBED = 0xa8;

    private BlockWriter() {}

    static Bytes write(BlockPlan plan) {
        ByteSink out = new ByteSink();
        LiteralWriter.write(plan.literals.toBytes(), plan.literalCounts, out);
        int count = plan.sequences.size();
        if (count < ONE_BYTE_COUNTS) {
            out.u8(count);
        } else if (count < TWO_BYTE_COUNTS) {
            out.u8(ONE_BYTE_COUNTS + (count >> Byte.SIZE)).u8(count);
        } else {
            out.u8(0xff).u16(count - TWO_BYTE_COUNTS);
        }
        if (count > 0) {
            out.u8(ALL_TABLES_DESCRIBED);
            StateTable[] tables = new StateTable[BlockPlan.FIELDS.length];
            for (SequenceField field : BlockPlan.FIELDS) {
                int[] counts = plan.codeCounts[field.ordinal()].clone();
                // A table must have two symbols.
                counts[counts[0] == 0 ? 0 : 1] += StateTable.kinds(counts) == 1 ? 1 : 0;
                tables[field.ordinal()] = StateTable.of(counts, field.mostLog);
                out.bytes(tables[field.ordinal()].description());
            }
            out.bytes(sequences(plan.sequences, tables));
        }
        return out.toBytes();
    }

    private static Bytes sequences(List<int[]> sequences, StateTable[] tables) {
        BitSink bits = new BitSink();
        int[] states = new int[tables.length];
        for (int i = sequences.size() - 1; i >= 0; i--) {
            int[] values = sequences.get(i);
            for (SequenceField field : List.of(OFFSET, LENGTH, LITERALS)) {
                int at = field.ordinal();
                int code = field.codeOf(values[at]);
                states[at] =
                        i == sequences.size() - 1 ? tables[at].start(code) : tables[at].write(states[at], code, bits);
            }
            for (SequenceField field : List.of(LITERALS, LENGTH, OFFSET)) {
                int code = field.codeOf(values[field.ordinal()]);
                bits.add(values[field.ordinal()] - field.bases[code], field.extraBits[code]);
            }
        }
        for (SequenceField field : List.of(LENGTH, OFFSET, LITERALS)) {
            tables[field.ordinal()].finish(states[field.ordinal()], bits);
        }
        return bits.toBackwardStream();
    }
}
