package org.gfxas.flow;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/**
 * A place where code is entered from outside: a kernel, or a function that may be called from elsewhere.
 *
 * @param word of the image
 * @param kernel null for a function
 */
public record Routine(int word, @Nullable Kernel kernel) {
    public static List<Integer> words(List<Routine> routines) {
        List<Integer> words = new ArrayList<>();
        for (Routine routine : routines) {
            words.add(routine.word);
        }
        return words;
    }
}
