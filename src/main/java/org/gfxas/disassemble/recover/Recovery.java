package org.gfxas.disassemble.recover;

import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.Program;
import org.gfxas.kernel.CodeObject;

/** The passes that make a program of a file, in their order. */
public final class Recovery {
    private Recovery() {}

    public static Program recover(CodeObject object, Decoders decoders) {
        Program program = new Program(object);
        WaveSizes.assign(program, decoders);
        Alignments.infer(program);
        Addresses addresses = object.isLinked() ? new LinkedAddresses(program) : new ObjectAddresses(program);
        for (Area area : program.areas()) {
            if (area.isCode()) {
                new CodeScanner(program, area, decoders, addresses).scan();
            }
        }
        addresses.finish();
        UnwindTables.recover(program);
        KernargRemarks.add(program);
        return program;
    }
}
