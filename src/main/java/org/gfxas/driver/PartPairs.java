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
    private final List<Part> first;
    private final Set<Part> unpaired;
    private final Map<Part, Part> partners = new HashMap<>();
    private final Map<Part, Integer> kernelHashes = new HashMap<>();

    /** One side is null for a code object that the other file lacks. */
    record Pair(@Nullable Part first, @Nullable Part second) {
        Part either() {
            return Objects.requireNonNull(first != null ? first : second);
        }

        boolean isWhole() {
            return first != null && second != null;
        }
    }

    private PartPairs(List<Part> first, List<Part> second) {
        this.first = first;
        unpaired = new LinkedHashSet<>(second);
    }

    static List<Pair> of(List<Part> first, List<Part> second) {
        PartPairs all = new PartPairs(first, second);
        all.pairBy(part -> List.of(
                all.kernels(part), part.embedded().member(), part.embedded().bundle()));
        all.pairBy(all::kernels);
        all.pairBy(part -> List.of(part.embedded().member(), part.embedded().bundle()));
        all.pairBy(part -> part.embedded().bundle());
        List<Pair> pairs = new ArrayList<>();
        first.forEach(part -> pairs.add(new Pair(part, all.partners.get(part))));
        all.unpaired.forEach(part -> pairs.add(new Pair(null, part)));
        return pairs;
    }

    private void pairBy(Function<Part, Object> key) {
        Map<List<Object>, Deque<Part>> waiting = new HashMap<>();
        for (Part part : unpaired) {
            waiting.computeIfAbsent(List.of(part.target(), key.apply(part)), fresh -> new ArrayDeque<>())
                    .add(part);
        }
        for (Part part : first) {
            Deque<Part> alike =
                    partners.containsKey(part) ? null : waiting.get(List.of(part.target(), key.apply(part)));
            if (alike != null && !alike.isEmpty()) {
                partners.put(part, alike.getFirst());
                unpaired.remove(alike.removeFirst());
            }
        }
    }

    /** Their hash stands for the names, which can take megabytes. */
    private Integer kernels(Part part) {
        return kernelHashes.computeIfAbsent(part, unread -> {
            try {
                return unread.isCode() ? PartChooser.kernelsOf(unread).hashCode() : 0;
            } catch (IOException e) {
                // Comparing it tells the error.
                return 0;
            }
        });
    }
}
