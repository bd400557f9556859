package org.gfxas.cli;

import java.io.File;
import java.nio.file.Path;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.FileNames;
import org.gfxas.text.Lookalikes;
import org.gfxas.text.Printable;

/**
 * Refuses arguments with {@link Lookalikes}. A shell takes a no-break space or a curly quote for a letter, so {@code
 * -defsym} would define another symbol than it seems to, and {@code -I} would take the next option into its folder's name.
 */
final class PastedArguments {
    private PastedArguments() {}

    /** What is passed on is judged when its turn comes, and a kernel's name by whether a kernel has it. */
    static void checkValue(Option option, String value, Path folder) throws Failure {
        if (option.takesPath()) {
            checkPath(value, folder);
        } else if (option != Option.PASS_LIST && option != Option.PASS_ONE && option != Option.KERNEL) {
            checkWord(value);
        }
    }

    /** For an option's name, or a value that is not a file's. What follows a straight quote is a string. */
    static void checkWord(String word) throws Failure {
        int at = Lookalikes.indexIn(word.split("\"", -1)[0]);
        if (at >= 0) {
            throw refusal(word, at);
        }
    }

    /** A file's name may hold any character, so only one that does not exist is judged, where it seems to begin or end. */
    static void checkPath(String name, Path folder) throws Failure {
        if (FileNames.isGarbled(name)) {
            // The cause is the locale's encoding, and opening the file says so.
            return;
        }
        for (int at = 0; at < name.length(); at++) {
            char character = name.charAt(at);
            boolean atEnd =
                    at == 0 || at == name.length() - 1 || (name.charAt(at + 1) == '-' && Lookalikes.isBlank(character));
            if (atEnd && Lookalikes.includes(character) && !exists(name, folder)) {
                throw refusal(name, at);
            }
        }
    }

    private static boolean exists(String name, Path folder) {
        File file = new File(name);
        return (file.isAbsolute() ? file : new File(folder.toAbsolutePath().toFile(), name)).exists();
    }

    private static Failure refusal(String argument, int at) {
        return new Failure(Printable.quote(argument) + " holds " + Lookalikes.describe(argument.codePointAt(at))
                + "; if it was pasted, type it again with plain blanks, quotes and dashes");
    }
}
