package org.gfxas.assemble.object;

import java.util.List;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.jspecify.annotations.Nullable;

/**
 * Gives every fragment its offset. Gaps depend on offsets and offsets on gaps, so it repeats until nothing moves. If
 * {@code .uleb128 b - a} stands between {@code a} and {@code b} with 127 other bytes, one byte for it makes the distance 128,
 * which takes two bytes, and then the distance is 129.
 */
final class FragmentLayout {
    /** A pass over more fragments than this counts as several against the limit. */
    private static final int FRAGMENTS_A_PASS = 50_000;

    private final List<SourceSection> sections;
    private final Evaluator evaluator;

    FragmentLayout(List<SourceSection> sections, Evaluator evaluator) {
        this.sections = sections;
        this.evaluator = evaluator;
    }

    void settle() {
        for (long passes = 1; ; passes++) {
            Gap changed = null;
            for (SourceSection section : sections) {
                Gap moved = assignOffsets(section);
                changed = moved != null ? moved : changed;
                passes += section.fragments().size() / FRAGMENTS_A_PASS;
            }
            evaluator.useLayout();
            // What only grows must not be judged by a layout that is still on the move.
            changed = changed != null ? changed : grow();
            if (changed == null) {
                break;
            }
            Limit.LAYOUT_PASSES.enforce(passes, changed.position);
        }
        enforceSizes();
    }

    /** Reports the gaps that the final layout cannot serve. */
    void verify(Reporter reporter) {
        for (SourceSection section : sections) {
            for (Fragment fragment : section.fragments()) {
                try {
                    if (fragment.gap != null) {
                        fragment.gap.verify(fragment, evaluator);
                    }
                } catch (SourceError e) {
                    fragment.addHole(fragment.size);
                    reporter.report(e.message());
                }
            }
        }
    }

    /** Returns a gap whose size has changed, if any has. */
    private @Nullable Gap assignOffsets(SourceSection section) {
        Gap changed = null;
        long offset = 0;
        for (Fragment fragment : section.fragments()) {
            Gap gap = fragment.gap;
            boolean fresh = !fragment.placed;
            fragment.start = offset;
            fragment.placed = true;
            if (gap != null) {
                evaluator.useLayout();
                gap.measure(fragment, evaluator);
                long size = gap.size(fragment.end());
                changed = fresh || size != fragment.gapSize ? gap : changed;
                fragment.gapSize = size;
            }
            offset = Math.min(fragment.end() + fragment.gapSize, 2 * Limit.ZERO_FILLED.most());
        }
        section.size = offset;
        return changed;
    }

    /** Returns a gap that has grown, if any has. */
    private @Nullable Gap grow() {
        Gap grown = null;
        for (SourceSection section : sections) {
            for (Fragment fragment : section.fragments()) {
                if (fragment.gap != null && fragment.gap.grow(fragment, evaluator)) {
                    grown = fragment.gap;
                }
            }
        }
        return grown;
    }

    private void enforceSizes() {
        long before = 0;
        for (SourceSection section : sections) {
            boolean stored = !section.isZeroFilled();
            // A section's alignment can take as much room in the file as its contents.
            before += stored ? section.alignment() - 1 : 0;
            for (Fragment fragment : section.fragments()) {
                long end = fragment.end() + fragment.gapSize;
                int position = fragment.gap == null ? section.position : fragment.gap.position;
                (stored ? Limit.CONTENTS : Limit.ZERO_FILLED).enforce(stored ? before + end : end, position);
            }
            before += stored ? section.size : 0;
        }
    }
}
