package org.gfxas.golden;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gfxas.cli.Console;

/** Carries out a gfxas command line with llvm-mc and ld.lld. */
final class Llvm {
    private static final String MOST_SECONDS = "30";
    private static final String WITH_VALUE = "--?(I|defsym|mcpu|mattr|triple|amdhsa-code-object-version)";
    private static final Pattern TARGET = Pattern.compile("\\.amdgcn_target\\s+\"amdgcn-amd-amdhsa--([\\w-]+)(:.*)?\"");
    private static final Pattern FEATURE = Pattern.compile(":(\\w+)([-+])");

    private final List<String> assemblerFlags = new ArrayList<>();
    private final List<String> linkerFlags = new ArrayList<>(List.of("-O0", "-shared"));
    private final List<String> inputs = new ArrayList<>();
    private final List<String> foreign = new ArrayList<>();
    private String output = "-";
    private boolean link = true;

    Llvm(List<String> arguments) {
        for (Iterator<String> rest = arguments.iterator(); rest.hasNext(); ) {
            String word = rest.next();
            if (word.equals("-o")) {
                output = rest.next();
            } else if (word.matches("-c|--?filetype=obj|--?show-encoding")) {
                link = false;
                assemblerFlags.add(word.equals("-c") ? "-filetype=obj" : word);
            } else if (word.equals("-mwavefrontsize64")) {
                assemblerFlags.add("-mattr=+wavefrontsize64");
            } else if (word.matches(WITH_VALUE)) {
                assemblerFlags.add(word + "=" + rest.next());
            } else if (word.matches(WITH_VALUE + "=.*|-I.+|-g")) {
                assemblerFlags.add(word);
            } else if (word.matches("--build-id.*|-Bsymbolic|--no-undefined|--strip-debug")) {
                linkerFlags.add(word);
            } else if (word.matches("-|[^-@].*\\..*|.*/.*") && !word.matches("[-@].+")) {
                inputs.add(word);
            } else if (!word.matches("-W[a-z=-]+|-w|--no-checks|-shared")) {
                foreign.add(word);
            }
        }
    }

    /** Whether LLVM's tools have a counterpart of every argument. */
    boolean applies() {
        return foreign.isEmpty() && (link ? !inputs.isEmpty() : inputs.size() == 1);
    }

    boolean lists() {
        return assemblerFlags.stream().anyMatch(flag -> flag.endsWith("-show-encoding"));
    }

    /** The file that the command line names as its output, or {@code -}. */
    String output() {
        return output;
    }

    int run(String assembler, String target, Console console) throws IOException {
        if (!link) {
            return assemble(assembler, inputs.get(0), List.of("-o", target), console);
        }
        try (ScratchFolder scratch = new ScratchFolder()) {
            List<String> arguments = new ArrayList<>(linkerFlags);
            for (String input : inputs) {
                boolean isObject = text(input, console).startsWith("\177ELF");
                String object = isObject
                        ? input
                        : scratch.folder().resolve(arguments.size() + ".o").toString();
                if (!isObject && assemble(assembler, input, List.of("-filetype=obj", "-o", object), console) != 0) {
                    return 1;
                }
                arguments.add(object);
            }
            arguments.addAll(List.of("-o", target));
            return Toolbox.external("ld.lld-22").run(arguments, console);
        }
    }

    private int assemble(String assembler, String input, List<String> more, Console console) throws IOException {
        List<String> arguments = new ArrayList<>(assemblerFlags);
        if (arguments.stream().noneMatch(flag -> flag.matches("--?triple=.*"))) {
            arguments.add("-triple=amdgcn-amd-amdhsa");
        }
        Matcher target = TARGET.matcher(text(input, console));
        if (target.find()) {
            if (arguments.stream().noneMatch(flag -> flag.matches("--?mcpu=.*"))) {
                arguments.add("-mcpu=" + target.group(1));
            }
            FEATURE.matcher(target.group())
                    .results()
                    .forEach(m -> arguments.add(0, "-mattr=" + m.group(2) + m.group(1)));
        }
        arguments.add(input);
        arguments.addAll(more);
        // llvm-mc hangs on some sources that it refuses.
        arguments.addAll(0, List.of(MOST_SECONDS, assembler));
        return Toolbox.external("timeout").run(arguments, console);
    }

    private static String text(String input, Console console) throws IOException {
        Path file = console.folder().resolve(input);
        return Files.isRegularFile(file) ? Files.readString(file, ISO_8859_1) : "";
    }

    /** A stand-in for gfxas. */
    static Tool asGfxas(String assembler) {
        return (arguments, console) -> {
            Llvm llvm = new Llvm(arguments);
            if (!llvm.applies()) {
                console.err().write(("LLVM has no counterpart of " + arguments + "\n").getBytes(UTF_8));
                return 2;
            }
            return llvm.run(assembler, llvm.output, console);
        };
    }
}
