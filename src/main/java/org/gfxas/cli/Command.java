package org.gfxas.cli;

import java.util.List;
import org.gfxas.cli.files.Failure;

/** What gfxas can be asked to do. The first argument names one of these, or else it builds. */
enum Command {
    BUILD("", "[OPTION...] FILE...", "assemble, check and link", new BuildCommand()),
    CHECK("check", "[OPTION...] FILE...", "run the checks on sources, objects or code objects", new CheckCommand()),
    INSPECT("inspect", "[--json] FILE", "show the target, resources and arguments of kernels", new InspectCommand()),
    DISASSEMBLE(
            "disassemble",
            "[-o OUTPUT] FILE",
            "print a source that assembles to the same image",
            new DisassembleCommand()),
    SERVER("server", "start|status|stop", "keep a warm JVM that later commands use", new ServerCommand());

    /** Carries out a command. It must keep no state: one instance serves every run. */
    interface Action {
        /** Returns the exit status. */
        int run(Request request, Console console) throws Failure;
    }

    private final String word;
    private final String operands;
    private final String summary;

    @SuppressWarnings("ImmutableEnumChecker") // Actions have no fields.
    private final Action action;

    Command(String word, String operands, String summary, Action action) {
        this.word = word;
        this.operands = operands;
        this.summary = summary;
        this.action = action;
    }

    static Command namedBy(List<String> arguments) {
        for (Command command : values()) {
            if (!arguments.isEmpty() && command.word.equals(arguments.get(0))) {
                return command;
            }
        }
        return BUILD;
    }

    int wordCount() {
        return word.isEmpty() ? 0 : 1;
    }

    String usage() {
        return "gfxas " + (word + " " + operands).strip();
    }

    String summary() {
        return summary;
    }

    Action action() {
        return action;
    }
}
