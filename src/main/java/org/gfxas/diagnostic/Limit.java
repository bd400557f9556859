package org.gfxas.diagnostic;

/** The bounds that keep any source within seconds of work and a gigabyte of heap. */
public enum Limit {
    MACRO_DEPTH(1000, "macros and loops nest deeper than the limit of 1000; does a macro call itself without end?"),
    INCLUDE_DEPTH(200, "includes nest deeper than the limit of 200; does a file include itself?"),
    CONDITION_DEPTH(100_000, "conditions nest deeper than the limit of 100,000; is an .endif missing?"),
    SAVED_SECTIONS(100_000, ".pushsection nests deeper than the limit of 100,000; is a .popsection missing?"),
    DEBUG_FILES(100_000, "the source passes the limit of 100,000 numbered .file directives"),
    INCLUDES(100_000, "the source passes the limit of 100,000 includes"),
    MACROS(1_000_000, "the source passes the limit of 1,000,000 macro definitions, or as many .irp loops"),
    PARAMETERS(1000, "the macro passes the limit of 1000 parameters"),
    EXPANSIONS(4_000_000, "the source passes the limit of 4,000,000 macro expansions"),
    EXPANDED_TEXT(512L << 20, "macros, loops and includes pass the limit of 512 MiB of text"),
    EXPANSION_BUFFERS(64L << 20, "the macros being expanded pass the limit of 64 MiB of text"),
    EXPANDED_SOURCE(128L << 20, "the expanded source passes the limit of 128 MiB"),
    TOKENS(5_000_000, "the line passes the limit of 5,000,000 tokens"),
    BLOCK_TOKENS(1_000_000, "this block of settings passes the limit of 1,000,000 tokens"),
    NAMES(4_000_000, "the source passes the limit of 4,000,000 different names"),
    INSTRUCTIONS(16_000_000, "the source passes the limit of 16,000,000 instructions"),
    RECORDS(4_000_000, "the source passes the limit of 4,000,000 symbols and values that wait for a symbol"),
    SECTIONS(30_000, "the source passes the limit of 30,000 sections"),
    CONTENTS(256L << 20, "the sections' contents pass the limit of 256 MiB"),
    ZERO_FILLED(1L << 40, "the zero-filled section passes the limit of 1 TiB"),
    EXPRESSION_DEPTH(256, "the expression nests deeper than the limit of 256"),
    SYMBOL_DEPTH(1000, "the expression and the symbols in it nest deeper than the limit of 1000"),
    LAYOUT_PASSES(1000, "this size depends on itself, and has not settled within the limit of 1000 passes"),
    ASSEMBLIES(24, "repair has not settled within the limit of 24 assemblies"),
    HOPS(500_000, "relaxing the far branches passes the limit of 500,000 jumps"),
    YAML_DEPTH(200, "the YAML nests deeper than the limit of 200 levels"),
    YAML_NODES(2_000_000, "the YAML passes the limit of 2,000,000 keys and values"),
    YAML_ALIASES(1_000_000, "YAML aliases expand past the limit of 1,000,000 nodes and characters"),
    MESSAGES(100_000, "stopped at the limit of 100,000 messages");

    private final long most;
    private final String text;

    Limit(long most, String text) {
        this.most = most;
        this.text = text;
    }

    public long most() {
        return most;
    }

    public Message message(int position) {
        return Message.error(position, text);
    }

    /** Ends the assembly if the amount is past the limit. */
    public void enforce(long amount, int position) {
        if (amount > most) {
            throw new Exceeded(message(position));
        }
    }

    /** Gives up on the statement if the amount is past the limit. */
    public void require(long amount, int position) {
        if (amount > most) {
            throw new SourceError(message(position));
        }
    }

    /** Unlike a {@link SourceError}, this ends the whole assembly: the next statement would only pass the limit again. */
    public static final class Exceeded extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Message message;

        private Exceeded(Message message) {
            super(message.text(), null, false, false);
            this.message = message;
        }

        public Message message() {
            return message;
        }
    }
}
