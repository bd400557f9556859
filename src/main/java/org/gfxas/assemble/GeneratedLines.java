package org.gfxas.assemble;

import org.gfxas.assemble.state.LineWriter;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Scanner;
import org.gfxas.text.Utf8;

/** Assembles the lines that gfxas itself adds. They have tokens of their own, since the source's statement is still being read. */
final class GeneratedLines implements LineWriter {
    private final Instructions instructions;
    private final Listeners listeners;
    private final Scanner scanner;

    GeneratedLines(Instructions instructions, Names names, Listeners listeners) {
        this.instructions = instructions;
        this.listeners = listeners;
        scanner = new Scanner(names, instructions.tokens());
    }

    @Override
    public void write(String instruction, int position) {
        insert(encode(instruction, position), position);
    }

    @Override
    public MachineCode encode(String instruction, int position) {
        byte[] text = Utf8.encode(instruction + '\n');
        scanner.scan(text, 0, text.length, position);
        return instructions.encode(position);
    }

    /** Writes what was encoded last, as an instruction that the source does not have. */
    void insert(MachineCode code, int position) {
        listeners.inserted(code, instructions.tokens(), position);
        instructions.write(code, position);
    }

    /** Writes it in the place of the source's instruction. */
    void replace(MachineCode code, int position) {
        listeners.reworded(code, instructions.tokens(), position);
        instructions.write(code, position);
    }
}
