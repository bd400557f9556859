package org.gfxas.driver;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.gfxas.container.Embedded;
import org.gfxas.container.FileKind;
import org.gfxas.text.DistinctNames;
import org.gfxas.text.Printable;
import org.gfxas.text.Utf8;

/** Names the code objects of one container: {@code lib.a(k.o, bundle 2, gfx942)} in messages, and {@code lib.a.2.gfx942} on disk. */
final class PartNames {
    /** In bytes. Two such words, a target and the numbers stay within the 255 that a file's name may have. */
    private static final int LONGEST_WORD = 80;

    private static final int LONGEST_TARGET = 60;

    /** Text from a file must not lead to another folder, hide a file, mean something to a shell, or need a locale. */
    private static final Pattern HARMFUL = Pattern.compile("[^A-Za-z0-9._+-]|^[.-]");

    /** The container's own name has been a file's, so its letters may be of any script. */
    private static final Pattern HARMFUL_IN_OWN_NAME = Pattern.compile("[^\\p{L}\\p{M}\\p{N}._+-]|^[.-]");

    private final InputFile container;
    private final int bundles;
    private final String ownWord;
    private final DistinctNames places = new DistinctNames();
    private final Map<String, Integer> labels = new HashMap<>();

    PartNames(InputFile container, int bundles) {
        this.container = container;
        this.bundles = bundles;
        ownWord = word(new File(container.name()).getName(), HARMFUL_IN_OWN_NAME, LONGEST_WORD);
    }

    /** Takes every part in turn, so that no name depends on which are chosen. */
    Part name(Embedded embedded, String target) {
        String label = label(embedded, target);
        String place = places.claim(home(embedded) + "." + word(target, HARMFUL, LONGEST_TARGET));
        return new Part(
                new InputFile(
                        container.name() + "(" + label + ")",
                        container.outerName(),
                        embedded.contents(),
                        FileKind.GPU_ELF,
                        embedded),
                target,
                label,
                place,
                ownWord + "." + place);
    }

    private String label(Embedded embedded, String target) {
        List<String> words = new ArrayList<>();
        if (!embedded.member().isEmpty()) {
            words.add(Printable.brief(embedded.member()));
        }
        if (embedded.bundle() != 0 && (bundles > 1 || container.kind() != FileKind.BUNDLE)) {
            words.add("bundle " + embedded.bundle());
        }
        words.add(Printable.brief(target));
        String label = String.join(", ", words);
        int namesakes = labels.merge(label, 1, Integer::sum);
        return namesakes == 1 ? label : label + ", number " + namesakes;
    }

    /** A kpack counts the bundles of each host file apart. */
    private String home(Embedded embedded) {
        if (container.kind() == FileKind.KPACK) {
            return word(new File(embedded.member()).getName(), HARMFUL, LONGEST_WORD) + "." + embedded.bundle();
        }
        return embedded.bundle() == 0
                ? word(embedded.member(), HARMFUL, LONGEST_WORD)
                : Integer.toString(embedded.bundle());
    }

    private static String word(String text, Pattern harmful, int mostBytes) {
        String plain = harmful.matcher(text).replaceAll("_");
        int letters = Math.min(mostBytes, plain.codePointCount(0, plain.length()));
        String cut;
        do {
            cut = plain.substring(0, plain.offsetByCodePoints(0, letters--));
        } while (Utf8.encode(cut).length > mostBytes);
        return cut;
    }
}
