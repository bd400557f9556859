package org.gfxas.isa.decode;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.Operand;
import org.gfxas.isa.Operand.Flag;
import org.gfxas.isa.Syntax;

/**
 * What one operand of an encoding has been decoded to, by the bits that decide it: its field, and a few others, as
 * {@code offen} and {@code idxen} decide how wide a buffer's address is. Code names the same registers again and again,
 * so most operands take one look into this table.
 */
final class OperandCache {
    private static final int MOST_KEY_BITS = 13;
    private static final Flag[] DECIDING_FLAGS = {Flag.ACC, Flag.SCALAR, Flag.ON};

    private final int word;
    private final int shift;
    private final int mask;
    private final int[] otherBits;
    private final boolean keeps;

    /** The {@link Access} for each key; 0 for one that has not been met. */
    final int[] accesses;

    OperandCache(Encoding encoding, Operand operand) {
        Field field = operand.syntax() == Syntax.VALUE ? operand.field() : null;
        List<Integer> bits = otherBits(encoding, operand);
        keeps = operand.syntax() != Syntax.LIST
                && !operand.sizing().isOfImage()
                && bits.size() + (field == null ? 0 : field.width()) <= MOST_KEY_BITS
                && (field == null || field.rest() == null);
        int width = keeps && field != null ? field.width() : 0;
        word = field == null ? 0 : field.low() / Integer.SIZE;
        shift = field == null ? 0 : field.low() % Integer.SIZE;
        mask = (1 << width) - 1;
        otherBits = new int[keeps ? bits.size() : 0];
        for (int i = 0; i < otherBits.length; i++) {
            otherBits[i] = bits.get(i);
        }
        accesses = new int[1 << width + otherBits.length];
    }

    int key(int[] words) {
        int key = words[word] >>> shift & mask;
        for (int bit : otherBits) {
            key = key << 1 | words[bit >> 5] >>> bit & 1;
        }
        return key;
    }

    void remember(int key, int access) {
        accesses[key] = keeps ? access : 0;
    }

    private static List<Integer> otherBits(Encoding encoding, Operand operand) {
        List<Integer> bits = new ArrayList<>();
        for (Flag flag : DECIDING_FLAGS) {
            if (operand.flag(flag) >= 0) {
                bits.add(operand.flag(flag));
            }
        }
        for (Field field : operand.sizing().decidingFields(encoding, operand)) {
            for (Field piece = field; piece != null; piece = piece.rest()) {
                for (int i = 0; i < piece.width(); i++) {
                    bits.add(piece.low() + i);
                }
            }
        }
        return bits;
    }
}
