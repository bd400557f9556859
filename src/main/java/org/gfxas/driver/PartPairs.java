package org.gfxas.driver;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Finds which code objects of two versions of a library correspond. One more source file moves every later bundle, so
 * those with the same target and kernels go together first, and only the rest go by their places.
 */
final class PartPairs {
    /** One side is null for a code object that the other file lacks. */
    record PartPair(@Nullable Part first, @Nullable Part second) {
        String label() {
            return Objects.requireNonNull(first != null ? first : second).label();
        }
    }

    private PartPairs() {}

    static List<PartPair> of(List<Part> first, List<Part> second) {
        Map<String, Part> partners = new HashMap<>();
        Set<Part> unpaired = new LinkedHashSet<>(second);
        pairBy(PartPairs::kernels, first, unpaired, partners);
        pairBy(PartChooser::bundleOf, first, unpaired, partners);
        List<PartPair> pairs = new ArrayList<>();
        first.forEach(part -> pairs.add(new PartPair(part, partners.get(part.stem()))));
        unpaired.forEach(part -> pairs.add(new PartPair(null, part)));
        return pairs;
    }

    private static void pairBy(
            Function<Part, Object> key, List<Part> first, Set<Part> unpaired, Map<String, Part> partners) {
        Map<List<Object>, Deque<Part>> waiting = new HashMap<>();
        for (Part part : unpaired) {
            waiting.computeIfAbsent(List.of(part.target(), key.apply(part)), fresh -> new ArrayDeque<>())
                    .add(part);
        }
        for (Part part : first) {
            Deque<Part> alike =
                    partners.containsKey(part.stem()) ? null : waiting.get(List.of(part.target(), key.apply(part)));
            if (alike != null && !alike.isEmpty()) {
                partners.put(part.stem(), alike.getFirst());
                unpaired.remove(alike.removeFirst());
            }
        }
    }

    /** Their hash stands for the names, which can take megabytes. */
    private static Object kernels(Part part) {
        try {
            return PartChooser.kernelsOf(part).hashCode();
        } catch (IOException e) {
            // Comparing it tells the error.
            return 0;
        }
    }
}
