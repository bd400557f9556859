package org.gfxas.cli;

/** The text of {@code --help}, made from the tables of commands and options. */
final class Help {
    private static final int SUMMARY_COLUMN = 38;
    private static final int WIDTH = 100;

    private Help() {}

    static String text() {
        StringBuilder text = new StringBuilder("gfxas turns AMDGPU assembly into an HSA code object.\n\nUsage:\n");
        for (Command command : Command.values()) {
            row(text, " " + command.usage(), command.summary());
        }
        text.append(
                "\nA FILE is a source, an object, or - for standard input. @FILE reads more arguments from FILE.\n");
        text.append("\nOptions:\n");
        for (Option option : Option.values()) {
            StringBuilder line = new StringBuilder();
            for (String name : option.names()) {
                line.append(line.length() == 0 ? "" : ",");
                if (line.length() + option.usage(name).length() > WIDTH - 3) {
                    text.append(' ').append(line).append('\n');
                    line.setLength(0);
                }
                line.append(' ').append(option.usage(name));
            }
            row(text, line.toString(), option.summary());
        }
        return text.append(
                        "\nExit status: 0 done, 1 the input has errors, 2 wrong usage, an I/O failure or too little memory.\n")
                .toString();
    }

    private static void row(StringBuilder text, String usage, String summary) {
        int gap = SUMMARY_COLUMN - 1 - usage.length();
        text.append(' ').append(usage).append(gap >= 2 ? " ".repeat(gap) : "\n" + " ".repeat(SUMMARY_COLUMN));
        text.append(summary).append('\n');
    }
}
