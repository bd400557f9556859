package org.gfxas.flow.lds;

/**
 * Some bytes that two accesses share, and a wave that makes each.
 *
 * @param end one past the last byte
 */
record Overlap(int earlierWave, int laterWave, long start, long end) {
    /** Of accesses that may share any. */
    static final Overlap UNKNOWN = new Overlap(0, 0, 0, 0);

    boolean isKnown() {
        return end > start;
    }
}
