package org.gfxas.repair;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.flow.address.FixedCode;
import org.jspecify.annotations.Nullable;

/**
 * Where the statements of the {@link FixedRegions} lie in the source as it is written. An insertion further up can change
 * the padding of a {@code .p2align} inside a region, so each later attempt must show that they have all moved as one.
 */
final class FixedLayout {
    /** It was written with an empty plan, so none of its entries is inserted. */
    private final Transcript original;

    private final Set<Span> spans = new LinkedHashSet<>();

    /** From one place up to another. */
    private record Span(long start, long end, FixedCode.Cause cause) {}

    private FixedLayout(Attempt attempt, FixedRegions fixed) {
        original = attempt.transcript();
        for (FixedRegions.Region region : fixed.all()) {
            FixedCode code = region.code();
            spans.add(
                    new Span(attempt.place(code.start()), attempt.place(code.end() - 1) + Integer.BYTES, code.cause()));
        }
    }

    /** Null if no code is fixed, so that the transcript need not be kept. */
    static @Nullable FixedLayout of(Attempt attempt, FixedRegions fixed) {
        return fixed.all().isEmpty() ? null : new FixedLayout(attempt, fixed);
    }

    /** Throws if a distance inside a region has changed. Takes the transcript and the regions of a later attempt. */
    void requireKeptIn(Transcript later, FixedRegions fixed) {
        long[] instructions = placesOfInstructions(later);
        Map<Anchor.Statement, Long> directives = placesOfDirectives(later);
        for (Span span : spans) {
            if (shifts(span, instructions, directives).size() > 1) {
                throw paddingChanges(span.cause, fixed);
            }
        }
    }

    /** The distances by which the statements of a span have moved. A jump does not care where data lies. */
    private Set<Long> shifts(Span span, long[] instructions, Map<Anchor.Statement, Long> directives) {
        Set<Long> shifts = new HashSet<>();
        for (int entry = original.from(span.start), end = original.from(span.end); entry < end; entry++) {
            shifts.add(instructions[original.ordinal(entry)] - original.place(entry));
        }
        if (!span.cause.isJump()) {
            original.directives().subMap(span.start, span.end).forEach((place, atPlace) -> {
                for (Transcript.Directive directive : atPlace) {
                    shifts.add(directives.getOrDefault(Anchor.Statement.of(directive), place) - place);
                }
            });
        }
        return shifts;
    }

    /** By ordinal. */
    private static long[] placesOfInstructions(Transcript transcript) {
        long[] places = new long[transcript.count()];
        for (int entry = 0; entry < transcript.count(); entry++) {
            if (!transcript.isInserted(entry)) {
                places[transcript.ordinal(entry)] = transcript.place(entry);
            }
        }
        return places;
    }

    private static Map<Anchor.Statement, Long> placesOfDirectives(Transcript transcript) {
        Map<Anchor.Statement, Long> places = new HashMap<>();
        for (Map.Entry<Long, List<Transcript.Directive>> atPlace :
                transcript.directives().entrySet()) {
            for (Transcript.Directive directive : atPlace.getValue()) {
                places.put(Anchor.Statement.of(directive), atPlace.getKey());
            }
        }
        return places;
    }

    private static SourceError paddingChanges(FixedCode.Cause cause, FixedRegions fixed) {
        int position = fixed.all().stream()
                .filter(region -> region.code().cause() == cause)
                .mapToInt(FixedRegions.Region::position)
                .findFirst()
                .orElse(Message.NOWHERE);
        return new SourceError(
                position,
                "the lines that repair must insert further up change the padding in code whose bytes this instruction may"
                        + " count; align the start of that code as strictly as anything inside it");
    }
}
