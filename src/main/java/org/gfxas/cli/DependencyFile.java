package org.gfxas.cli;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.FileNames;
import org.jspecify.annotations.Nullable;

/** The Make rule that {@code -MD} and its kin ask for: an output, and the files that it was made from. */
final class DependencyFile {
    /** These are written after a backslash, and any backslashes before them are doubled. */
    private static final String AFTER_BACKSLASH = " \t#:|[";

    /** What follows one of these would be a command, or a line of the makefile. The wildcard {@code ?} stands in. */
    private static final String UNSPELLABLE = ";\n\r";

    /** Make takes "out: a=b.s" to set a variable, unless a word comes first. Make expands this one to nothing, and Ninja skips it. */
    private static final String EMPTY_WORD = " $*";

    private final List<String> targets = new ArrayList<>();
    private @Nullable String name;
    private boolean wanted;
    private boolean emptyRules;

    void apply(Option option, String value) {
        switch (option) {
            case DEPENDENCIES -> wanted = true;
            case DEPENDENCY_FILE -> name = value;
            case DEPENDENCY_TARGET -> targets.add(value);
            case QUOTED_DEPENDENCY_TARGET -> targets.add(escapeTarget(value));
            case EMPTY_RULES -> emptyRules = true;
            default -> throw new IllegalStateException(option + " is not for a dependency file");
        }
    }

    boolean isWanted() {
        return wanted || name != null;
    }

    boolean isForOneOutput() {
        return name != null || !targets.isEmpty();
    }

    String nameFor(String output) throws Failure {
        if (name == null && output.equals(FileNames.STANDARD_STREAM)) {
            throw new Failure("-MD has no output file to take its name from; add -MF FILE");
        }
        return name != null ? name : FileNames.withoutExtension(output) + ".d";
    }

    String text(String output, List<String> inputs, List<String> included) {
        List<String> named = new ArrayList<>(inputs);
        named.remove(FileNames.STANDARD_STREAM);
        List<String> first = named.isEmpty() ? included : named;
        StringBuilder rule = new StringBuilder(targets.isEmpty() ? escapeTarget(output) : String.join(" ", targets));
        rule.append(':').append(!first.isEmpty() && first.get(0).contains("=") ? EMPTY_WORD : "");
        for (String input : named) {
            rule.append(' ').append(escape(input));
        }
        for (String file : included) {
            rule.append(" \\\n  ").append(escape(file));
        }
        rule.append('\n');
        for (String file : emptyRules ? included : List.<String>of()) {
            rule.append(escapeTarget(file)).append(":\n");
        }
        return rule.toString();
    }

    /** Before the colon, {@code %} would make a pattern, and {@code =} an assignment, which no backslash prevents. */
    private static String escapeTarget(String file) {
        return escape(file).replace("%", "\\%").replace("=", "$(strip =)");
    }

    /** Spells a name so that Make reads it as one name. */
    static String escape(String file) {
        // After the word before it, "=x" or "+=x" would be an assignment.
        int equals = file.indexOf('=');
        boolean startsAsOperator = equals == 0 || (equals == 1 && "+?!".indexOf(file.charAt(0)) >= 0);
        StringBuilder escaped = new StringBuilder(startsAsOperator ? "./" : "");
        int backslashes = 0;
        for (int i = 0; i < file.length(); i++) {
            char c = UNSPELLABLE.indexOf(file.charAt(i)) >= 0 ? '?' : file.charAt(i);
            if (AFTER_BACKSLASH.indexOf(c) >= 0) {
                escaped.append("\\".repeat(backslashes + 1));
            }
            escaped.append(c == '$' ? "$" : "").append(c);
            backslashes = c == '\\' ? backslashes + 1 : 0;
        }
        return escaped.append("\\".repeat(backslashes)).toString();
    }
}
