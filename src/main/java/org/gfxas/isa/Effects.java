package org.gfxas.isa;

/**
 * What an instruction does beside using its operands, as one {@code long}: the {@link Implicit} registers that it
 * reads and writes, the {@link Counter}s that it bumps, and its {@link Traffic}.
 */
public final class Effects {
    private static final Traffic[] TRAFFIC = Traffic.values();

    // Where the parts start; the reads come first.
    private static final int WRITES = 8;
    private static final int COUNTERS = 16;
    private static final int KIND = 32;

    private Effects() {}

    /**
     * An exception that modifiers make. {@code buffer_atomic_add} reads its first operand; a rule says that it also
     * writes it where the bit of {@code glc} is set. The rules of a form are applied in order.
     *
     * @param mask with {@code match}, the condition on the first two words
     * @param value the place among the decoded values of the one that gets a new {@link Use}, or {@link #WHOLE}
     * @param result that use, or the new effects
     */
    public record Rule(long mask, long match, int value, long result) {
        public static final int WHOLE = -1;
    }

    public static long of(int reads, int writes, int counters, Traffic traffic) {
        return reads | (long) writes << WRITES | (long) counters << COUNTERS | (long) traffic.ordinal() << KIND;
    }

    public static int reads(long effects) {
        return (int) effects & 0xff;
    }

    public static int writes(long effects) {
        return (int) effects >>> WRITES & 0xff;
    }

    public static int counters(long effects) {
        return (int) effects >>> COUNTERS;
    }

    public static Traffic traffic(long effects) {
        return TRAFFIC[(int) (effects >>> KIND)];
    }
}
