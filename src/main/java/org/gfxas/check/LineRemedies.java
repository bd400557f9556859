package org.gfxas.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Fix;
import org.gfxas.diagnostic.Location;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.isa.Waits;
import org.jspecify.annotations.Nullable;

/**
 * Gives each line of a source one fix for all the instructions that it becomes. In
 *
 * <pre>
 * .irp i, 4, 5, 6
 *   v_add_f32 v0, v\i, v0
 * .endr
 * </pre>
 *
 * the three passes may need {@code lgkmcnt(2)}, {@code (1)} and {@code (0)}. A line put before that one stands in every
 * pass, so it must be the last of these. Findings are therefore held until all of a file's are known.
 */
final class LineRemedies {
    private final Reporter reporter;

    /** What a line needs in all, which is its fix. */
    private final Map<String, Remedy> byLine = new HashMap<>();

    /** What it needs for one check, which is what a message of that check asks for. */
    private final Map<List<Object>, Remedy> byCheck = new HashMap<>();

    /**
     * A finding at an instruction, whose text does not name the remedy. They are ordered as the code is.
     *
     * @param word of the image
     * @param startsLine false where nothing can be put directly before the instruction
     */
    record Finding(int word, Message message, boolean startsLine, Remedy remedy, Waits spelling)
            implements Comparable<Finding> {
        @Override
        public int compareTo(Finding other) {
            return Integer.compare(word, other.word);
        }

        Check check() {
            return Objects.requireNonNull(message.check());
        }
    }

    LineRemedies(Reporter reporter) {
        this.reporter = reporter;
    }

    /** Takes all of a file's findings, in order. Those of one line carry the same fix, which is told once. */
    void report(List<Finding> all) {
        List<Finding> distinct = distinct(all);
        List<@Nullable Location> lines = new ArrayList<>();
        for (Finding finding : distinct) {
            Location line = finding.startsLine ? reporter.locate(finding.message.position()) : null;
            lines.add(line);
            if (line != null) {
                raise(byLine, line.start(), finding.remedy);
                raise(byCheck, List.of(line.start(), finding.check()), finding.remedy);
            }
        }
        for (int i = 0; i < distinct.size(); i++) {
            reporter.report(withRemedy(distinct.get(i), lines.get(i)));
        }
    }

    private static <K> void raise(Map<K, Remedy> needs, K key, Remedy remedy) {
        needs.put(key, remedy.max(needs.getOrDefault(key, remedy)));
    }

    /** Kernels that share a function each find its faults. */
    private static List<Finding> distinct(List<Finding> all) {
        Map<List<Object>, Finding> byPlace = new LinkedHashMap<>();
        for (Finding finding : all) {
            List<Object> place = List.of(finding.word, finding.check());
            Finding known = byPlace.getOrDefault(place, finding);
            Message message = known.remedy.covers(finding.remedy) ? known.message : finding.message;
            byPlace.put(
                    place,
                    new Finding(
                            known.word, message, known.startsLine, known.remedy.max(finding.remedy), known.spelling));
        }
        return List.copyOf(byPlace.values());
    }

    private Message withRemedy(Finding finding, @Nullable Location line) {
        if (finding.remedy.spell(finding.spelling).isEmpty()) {
            return finding.message;
        } else if (line == null) {
            return finding.message.followedBy(advice(finding.remedy, finding.spelling));
        }
        Remedy forCheck = Objects.requireNonNull(byCheck.get(List.of(line.start(), finding.check())));
        List<String> statements =
                Objects.requireNonNull(byLine.get(line.start())).spell(finding.spelling);
        return finding.message
                .followedBy(advice(forCheck, finding.spelling))
                .withFix(Fix.insertStatements(finding.message.position(), statements));
    }

    private static String advice(Remedy remedy, Waits spelling) {
        return "; put " + remedy.describe(spelling) + " before it";
    }
}
