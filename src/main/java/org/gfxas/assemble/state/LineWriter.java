package org.gfxas.assemble.state;

/** Writes instructions that no line of the source holds. */
public interface LineWriter {
    /** Messages and line tables give the instruction this position. */
    void write(String instruction, int position);
}
