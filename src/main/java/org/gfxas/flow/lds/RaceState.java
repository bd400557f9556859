package org.gfxas.flow.lds;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.gfxas.flow.lane.Waves;
import org.gfxas.flow.scalar.Precision;
import org.gfxas.flow.scalar.ScalarState;

/**
 * What a later access may race with, at the start or end of a block.
 *
 * @param open in their order, and no two equal
 * @param paths by wave, what holds on every path to here
 * @param ahead the waves that have passed a place where a barrier is lacking, since the last real one. Others that run apart
 *     from them would wait at their own such place, so nothing more is told of the two.
 */
record RaceState(List<OpenAccess> open, List<ScalarState> paths, int ahead) {
    static RaceState empty(int waves) {
        return new RaceState(List.of(), Collections.nCopies(waves, ScalarState.UNKNOWN), 0);
    }

    /** Its accesses, so cut that each is of waves inside a set or outside it. */
    List<OpenAccess> openApartFrom(int waves) {
        List<OpenAccess> apart = new ArrayList<>(open.size());
        for (OpenAccess access : open) {
            if ((access.waves() & waves) != 0 && (access.waves() & ~waves) != 0) {
                apart.add(access.of(access.waves() & ~waves));
                apart.add(access.of(access.waves() & waves));
            } else {
                apart.add(access);
            }
        }
        return apart;
    }

    ScalarState pathOf(int waves) {
        return paths.get(Waves.first(waves));
    }

    /** Once a barrier is complete. What a wave has left open when it ended is closed too. */
    RaceState afterBarrier(int alive) {
        List<OpenAccess> left = new ArrayList<>();
        for (OpenAccess access : open) {
            if ((access.waves() & alive) != 0 && access.stage() != OpenAccess.Stage.HANDED_OVER) {
                left.add(access.signal() == null ? access : access.with(null, access.signal()));
            }
        }
        return new RaceState(OpenAccess.merged(left), paths, 0);
    }

    /** The accesses of both; this very object if the other adds nothing. */
    @SuppressWarnings("ReferenceEquality") // That is how the parts say that nothing changed.
    RaceState join(RaceState other, Precision precision) {
        boolean changed = (other.ahead & ~ahead) != 0;
        List<ScalarState> common = paths == other.paths ? paths : new ArrayList<>();
        for (int wave = 0; paths != other.paths && wave < paths.size(); wave++) {
            boolean asBefore = wave > 0
                    && paths.get(wave) == paths.get(wave - 1)
                    && other.paths.get(wave) == other.paths.get(wave - 1);
            common.add(asBefore ? common.get(wave - 1) : paths.get(wave).join(other.paths.get(wave), precision));
            changed |= common.get(wave) != paths.get(wave);
        }
        List<OpenAccess> all = open == other.open ? open : new ArrayList<>();
        for (int own = 0, theirs = 0; open != other.open && (own < open.size() || theirs < other.open.size()); ) {
            int order = own == open.size()
                    ? 1
                    : theirs == other.open.size() ? -1 : open.get(own).compareTo(other.open.get(theirs));
            OpenAccess known = order > 0 ? null : open.get(own++);
            OpenAccess joined = known == null
                    ? other.open.get(theirs++)
                    : order < 0 ? known : known.join(other.open.get(theirs++), precision);
            changed |= joined != known;
            all.add(joined);
        }
        return changed ? new RaceState(all, common, ahead | other.ahead) : this;
    }
}
