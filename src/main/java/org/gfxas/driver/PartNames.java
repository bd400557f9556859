package org.gfxas.driver;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.container.Embedded;
import org.gfxas.container.FileKind;
import org.gfxas.text.Printable;

/** Names the code objects of one container: {@code lib.a(k.o, bundle 2, gfx942)} in messages, and {@code lib.a.2.gfx942} on disk. */
final class PartNames {
    private static final int LONGEST_WORD = 80;

    private final InputFile container;
    private final int bundles;
    private final Map<String, Integer> stems = new HashMap<>();

    PartNames(InputFile container, int bundles) {
        this.container = container;
        this.bundles = bundles;
    }

    /** Takes every code object in turn, so that no name depends on which are chosen. */
    Part name(Embedded embedded, String target) {
        Embedded.BundleSeat seat = embedded.seat();
        List<String> place = new ArrayList<>();
        if (!embedded.member().isEmpty()) {
            place.add(Printable.brief(embedded.member()));
        }
        if (seat != null && (bundles > 1 || container.kind() != FileKind.BUNDLE)) {
            place.add("bundle " + seat.number());
        }
        place.add(Printable.brief(target));
        String label = String.join(", ", place);
        String stem = stem(container) + "." + (seat == null ? harmless(embedded.member()) : seat.number()) + "."
                + harmless(target);
        int namesakes = stems.merge(stem, 1, Integer::sum);
        return new Part(
                new InputFile(container.name() + "(" + label + ")", embedded.contents(), FileKind.GPU_ELF, embedded),
                target,
                label,
                namesakes == 1 ? stem : stem + "~" + namesakes);
    }

    static String stem(InputFile file) {
        return harmless(new File(file.name()).getName());
    }

    /** Text from a file must not lead to another folder, hide a file, or mean something to a shell. */
    private static String harmless(String text) {
        String plain = text.replaceAll("[^A-Za-z0-9._+-]|^[.-]", "_");
        return plain.substring(0, Math.min(plain.length(), LONGEST_WORD));
    }
}
