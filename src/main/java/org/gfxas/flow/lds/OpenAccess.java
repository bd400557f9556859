package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.scalar.Precision;
import org.gfxas.flow.scalar.ScalarState;
import org.jspecify.annotations.Nullable;

/**
 * An access that some waves have made, and that no barrier has yet put behind all the others.
 *
 * @param stamp while it is in flight, its place in its queue, where the first operation of the block at hand is 1. One that
 *     enters a block with two later operations behind it has -2.
 * @param signal a barrier that these waves have signalled with it in flight, and that is not complete yet
 * @param missed the last complete barrier that they have so signalled
 * @param path what is known of the scalar registers on the paths on which it is open
 */
record OpenAccess(
        LdsAccess access,
        int waves,
        Stage stage,
        int stamp,
        @Nullable Signal signal,
        @Nullable Signal missed,
        ScalarState path)
        implements Comparable<OpenAccess> {
    enum Stage {
        IN_FLIGHT,
        FINISHED,
        /** It had finished when its waves signalled, so the barrier will close it. */
        HANDED_OVER
    }

    /**
     * @param block of the code
     * @param weakestWait the highest value that a wait directly before it could name, and still finish the access
     */
    record Signal(Block block, int instruction, int weakestWait) {}

    Footprint footprint() {
        return access.footprint();
    }

    OpenAccess of(int some) {
        return new OpenAccess(access, some, stage, stamp, signal, missed, path);
    }

    OpenAccess at(Stage newStage, int newStamp) {
        return new OpenAccess(access, waves, newStage, newStamp, signal, missed, path);
    }

    OpenAccess with(@Nullable Signal newSignal, @Nullable Signal newMissed) {
        return new OpenAccess(access, waves, stage, stamp, newSignal, newMissed, path);
    }

    @SuppressWarnings("ReferenceEquality") // It only saves work.
    OpenAccess on(ScalarState newPath) {
        return newPath == path ? this : new OpenAccess(access, waves, stage, stamp, signal, missed, newPath);
    }

    /** Those that compare as equal race with the same accesses, and have their cures at the same places. */
    @Override
    public int compareTo(OpenAccess other) {
        int order = Integer.compare(footprint().id, other.footprint().id);
        order = order != 0 ? order : Integer.compare(waves, other.waves);
        order = order != 0 ? order : stage.compareTo(other.stage);
        order = order != 0 ? order : Integer.compare(place(signal), place(other.signal));
        return order != 0 ? order : Integer.compare(place(missed), place(other.missed));
    }

    /** Sorts some, and makes one of those that are equal. */
    static List<OpenAccess> merged(List<OpenAccess> all) {
        all.sort(null);
        List<OpenAccess> merged = new ArrayList<>(all.size());
        for (OpenAccess open : all) {
            int last = merged.size() - 1;
            if (last >= 0 && merged.get(last).compareTo(open) == 0) {
                merged.set(last, open.join(merged.get(last), Precision.RANGES));
            } else {
                merged.add(open);
            }
        }
        return merged;
    }

    /** What holds of two that are equal; this very object if that is all of it. */
    @SuppressWarnings("ReferenceEquality") // That is how the parts say that nothing changed.
    OpenAccess join(OpenAccess other, Precision precision) {
        Signal bothSignal = stricter(signal, other.signal);
        Signal bothMissed = stricter(missed, other.missed);
        ScalarState bothPaths = path.join(other.path, precision);
        boolean isLater = other.stamp > stamp || bothMissed != missed;
        return !isLater && bothSignal == signal && bothPaths == path
                ? this
                : new OpenAccess(
                        isLater ? other.access : access,
                        waves,
                        stage,
                        Math.max(stamp, other.stamp),
                        bothSignal,
                        bothMissed,
                        bothPaths);
    }

    private static @Nullable Signal stricter(@Nullable Signal own, @Nullable Signal other) {
        return own != null && other != null && other.weakestWait < own.weakestWait ? other : own;
    }

    private static int place(@Nullable Signal signal) {
        return signal == null ? -1 : signal.instruction;
    }
}
