package org.gfxas.syntax;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Replays the tokens of statements that macros and loops repeat, which is quicker than scanning them again.
 *
 * <pre>
 * .macro step n
 *   i = i + 1          the same at each call, so it is replayed from the third on
 *   v_mov_b32 v\n, i   replayed only while n is what it was at the second
 * .endm
 * </pre>
 *
 * A key only says where to look. Tokens are replayed if the bytes are the same, so no key can give wrong ones.
 */
public final class StatementCache {
    private static final int SLOTS = 1 << 12;

    /** This bounds the memory, and spares long comments the comparison. */
    private static final int LONGEST = 256;

    private final Scanner scanner;
    private final Tokens tokens;

    /** By slot, the key that came last. A statement is recorded only when its key comes again. */
    private final int[] keys = new int[SLOTS];

    private final @Nullable Recording[] recordings = new Recording[SLOTS];

    /** A statement up to the start of the next, and its tokens as they were at an offset. */
    private static final class Recording {
        final byte[] text;
        final int offset;
        final int[] kinds;
        final int[] starts;
        final int[] ends;
        final long[] values;

        Recording(Tokens tokens, int offset, int next) {
            this.offset = offset;
            text = Arrays.copyOfRange(tokens.source(), offset, next);
            kinds = Arrays.copyOf(tokens.kinds, tokens.count);
            starts = Arrays.copyOf(tokens.starts, tokens.count);
            ends = Arrays.copyOf(tokens.ends, tokens.count);
            values = Arrays.copyOf(tokens.values, tokens.count);
        }

        boolean isAt(byte[] other, int start, int limit) {
            return text.length <= limit - start
                    && Arrays.equals(text, 0, text.length, other, start, start + text.length);
        }

        /** The tokens have room, since they held these once and never shrink. */
        void replay(Tokens into, int start) {
            int moved = start - offset;
            for (int i = 0; i < kinds.length; i++) {
                into.kinds[i] = kinds[i];
                into.starts[i] = starts[i] + moved;
                into.ends[i] = ends[i] + moved;
                into.values[i] = values[i];
            }
            into.count = kinds.length;
        }
    }

    /** Takes a scanner and the tokens that it fills. */
    public StatementCache(Scanner scanner, Tokens tokens) {
        this.scanner = scanner;
        this.tokens = tokens;
    }

    /** As {@link Scanner#scan}. The key should be the same each time that this statement comes. */
    public int scan(int key, byte[] text, int offset, int limit, int base) {
        int slot = key & SLOTS - 1;
        Recording recording = recordings[slot];
        if (recording != null && recording.isAt(text, offset, limit)) {
            tokens.clear(text, base);
            recording.replay(tokens, offset);
            return offset + recording.text.length;
        }
        int next = scanner.scan(text, offset, limit, base);
        if (keys[slot] != key) {
            keys[slot] = key;
            recordings[slot] = null;
        } else if (recording == null && next - offset <= LONGEST && standsAlone(text, next)) {
            recordings[slot] = new Recording(tokens, offset, next);
        }
        return next;
    }

    /** As {@link Scanner#skip}. A branch that is not taken now has often been taken before. */
    public int skip(int key, byte[] text, int offset, int limit) {
        Recording recording = recordings[key & SLOTS - 1];
        return recording != null && recording.isAt(text, offset, limit)
                ? offset + recording.text.length
                : scanner.skip(text, offset, limit);
    }

    /** Whether no later byte can change the statement: a newline may follow a carriage return, and a comment may yet close. */
    private boolean standsAlone(byte[] text, int next) {
        for (int i = 0; i < tokens.count; i++) {
            if (tokens.kinds[i] == Token.MALFORMED) {
                return false;
            }
        }
        return text[next - 1] == '\n';
    }
}
