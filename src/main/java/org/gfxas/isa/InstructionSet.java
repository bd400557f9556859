package org.gfxas.isa;

/** The instructions of one processor. Immutable, and safe to share between threads. */
public final class InstructionSet {
    private final String processor;

    private InstructionSet(String processor) {
        this.processor = processor;
    }

    /** Loads the tables of a processor, named as {@code gfx803} and not as {@code fiji}. */
    public static InstructionSet of(String processor) {
        return new InstructionSet(processor);
    }

    public String processor() {
        return processor;
    }
}
