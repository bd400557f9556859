package org.gfxas.golden;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** FileCheck's command line. */
final class CheckOptions {
    private static final Pattern BLANKS = Pattern.compile("[ \t]{2,}|\t");

    private final List<String> prefixes = new ArrayList<>();
    private final List<String> forbidden = new ArrayList<>();
    private final Map<String, String> variables = new HashMap<>();
    private final Set<String> switches = new HashSet<>();
    private String checkFile;
    private String inputFile;

    CheckOptions(List<String> arguments) {
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String argument = rest.next();
            String[] parts = argument.replaceFirst("^--?", "").split("=", 2);
            if (!argument.startsWith("-")) {
                checkFile = argument;
            } else if (argument.startsWith("-D")) {
                variables.put(parts[0].substring(1), parts[1]);
            } else if (Set.of("match-full-lines", "strict-whitespace", "allow-empty")
                    .contains(parts[0])) {
                switches.add(parts[0]);
            } else {
                set(parts[0], parts.length > 1 ? parts[1] : rest.next());
            }
        }
    }

    private void set(String name, String value) {
        switch (name) {
            case "check-prefix", "check-prefixes" -> prefixes.addAll(List.of(value.split(",")));
            case "implicit-check-not" -> forbidden.add(value);
            case "input-file" -> inputFile = value;
            default -> throw new IllegalArgumentException("FileCheck has no option --" + name + " here");
        }
    }

    List<String> prefixes() {
        return prefixes.isEmpty() ? List.of("CHECK") : prefixes;
    }

    List<String> forbidden() {
        return forbidden;
    }

    Map<String, String> variables() {
        return variables;
    }

    boolean has(String name) {
        return switches.contains(name);
    }

    String checkFile() {
        return checkFile;
    }

    /** Null for standard input. */
    String inputFile() {
        return inputFile;
    }

    /** Text as it is compared: a run of blanks counts as one. */
    String canonical(String text) {
        String lines = text.replace("\r\n", "\n");
        return has("strict-whitespace") ? lines : BLANKS.matcher(lines).replaceAll(" ");
    }
}
