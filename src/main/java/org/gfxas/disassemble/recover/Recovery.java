package org.gfxas.disassemble.recover;

import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.Program;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.kernel.CodeObject;

/** The passes that make a program of a file, in their order. */
public final class Recovery {
    private Recovery() {}

    public static Program recover(CodeObject object, Decoders decoders) {
        Program program = new Program(object);
        WaveSizes.assign(program, decoders);
        Alignments.infer(program);
        Addresses addresses = object.isLinked() ? new LinkedAddresses(program) : new ObjectAddresses(program);
        DecodedCode code = null;
        for (Area area : program.areas()) {
            if (area.isCode()) {
                code = code != null ? code : new DecodedCode(CodeImage.asStored(object), decoders.set());
                new CodeScanner(program, area, decoders, addresses, code).scan();
            }
        }
        addresses.finish();
        UnwindTables.recover(program);
        KernargRemarks.add(program);
        return program;
    }
}
