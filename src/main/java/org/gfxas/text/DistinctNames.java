package org.gfxas.text;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/** Hands out names for files of one folder. They differ even where a file system ignores case or how accents are composed. */
public final class DistinctNames {
    /** For each name that is taken, the last number that was tried after it. */
    private final Map<String, Integer> taken = new HashMap<>();

    /** The name itself if it is free, and else the first free one of {@code NAME~2}, {@code NAME~3} and so on. */
    public String claim(String wanted) {
        String name = wanted;
        while (taken.putIfAbsent(folded(name), 1) != null) {
            name = wanted + "~" + taken.merge(folded(wanted), 1, Integer::sum);
        }
        return name;
    }

    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFD).toLowerCase(Locale.ROOT);
    }
}
