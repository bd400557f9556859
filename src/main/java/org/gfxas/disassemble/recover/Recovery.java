package org.gfxas.disassemble.recover;

import java.util.List;
import java.util.Map;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.Program;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.FileFlow;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.kernel.CodeObject;

/** The passes that make a program of a file, in their order. */
public final class Recovery {
    private Recovery() {}

    public static Program recover(CodeObject object, Decoders decoders) {
        Program program = new Program(object);
        WaveSizes.assign(program, decoders);
        FileFlow file = new FileFlow(object);
        List<CodeFlow> flows = file.together(FileFlow.Extent.FUNCTIONS);
        Map<Area, Reachability> reached = Reachability.of(program, flows, decoders);
        Alignments.infer(program, flows, reached);
        Addresses addresses = object.isLinked() ? new LinkedAddresses(program) : new ObjectAddresses(program);
        DecodedCode code = null;
        for (Area area : program.areas()) {
            Reachability reachability = reached.get(area);
            if (reachability != null) {
                code = code != null
                        ? code
                        : new DecodedCode(
                                CodeImage.asStored(object),
                                decoders.set(),
                                file.image().size());
                new CodeScanner(program, area, decoders, addresses, code).scan(reachability);
            }
        }
        if (code != null) {
            CountedDistances.follow(program);
        }
        addresses.finish();
        UnwindTables.recover(program);
        KernargRemarks.add(program, file);
        return program;
    }
}
