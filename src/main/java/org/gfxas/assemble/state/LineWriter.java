package org.gfxas.assemble.state;

import org.gfxas.isa.encode.MachineCode;

/** Writes instructions that no line of the source holds. */
public interface LineWriter {
    /** Messages and line tables give the instruction this position. */
    void write(String instruction, int position);

    /** Encodes one, for a caller that places it itself. The result is valid until the next call. */
    MachineCode encode(String instruction, int position);
}
