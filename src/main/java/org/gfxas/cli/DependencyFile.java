package org.gfxas.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Make rule that {@code -MD} and its kin ask for: an output, and the files that it was made from. */
final class DependencyFile {
    private final List<String> targets = new ArrayList<>();
    private @Nullable String name;
    private boolean wanted;
    private boolean emptyRules;

    void want() {
        wanted = true;
    }

    void setName(String file) {
        wanted = true;
        name = file;
    }

    /** Takes a target that is already escaped for Make. */
    void addTarget(String target) {
        targets.add(target);
    }

    void wantEmptyRules() {
        emptyRules = true;
    }

    boolean isWanted() {
        return wanted;
    }

    boolean isForOneOutput() {
        return name != null || !targets.isEmpty();
    }

    String nameFor(String output) throws Failure {
        if (name == null && output.equals(Job.STANDARD_STREAM)) {
            throw new Failure("-MD has no output file to take its name from; add -MF FILE");
        }
        return name != null ? name : BuildCommand.withoutExtension(output) + ".d";
    }

    String text(String output, List<String> inputs, List<String> included) {
        StringBuilder rule =
                new StringBuilder(targets.isEmpty() ? escape(output) : String.join(" ", targets)).append(':');
        for (String input : inputs) {
            rule.append(input.equals(Job.STANDARD_STREAM) ? "" : " " + escape(input));
        }
        for (String file : included) {
            rule.append(" \\\n  ").append(escape(file));
        }
        rule.append('\n');
        for (String file : emptyRules ? included : List.<String>of()) {
            rule.append(escape(file)).append(":\n");
        }
        return rule.toString();
    }

    static String escape(String file) {
        return file.replace("$", "$$").replace(" ", "\\ ").replace("#", "\\#");
    }
}
