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
import org.gfxas.isa.Operation;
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
        if (code == null) {
            addresses.finish();
        } else {
            finishCode(program, addresses, reached, code);
        }
        UnwindTables.recover(program);
        KernargRemarks.add(program, file);
        return program;
    }

    /** Gives each distance that an edit could change a reference or an assertion. */
    private static void finishCode(
            Program program, Addresses addresses, Map<Area, Reachability> reached, DecodedCode code) {
        Assertions assertions = new Assertions(program, code);
        DataInCode data = new DataInCode(program, reached, code, assertions);
        CountedDistances distances = new CountedDistances(program, addresses, assertions, data);
        if (usesAddresses(code)) {
            for (CodeFlow flow : WholeFlow.of(program)) {
                distances.follow(flow);
            }
        }
        addresses.finish();
        distances.keepTheRest();
        SymbolOffsets.keep(program, assertions);
        data.keepDoubtfulBranches();
    }

    /** Most kernels neither read an address of code nor jump to one, and need no second graph. */
    private static boolean usesAddresses(DecodedCode code) {
        for (int instruction = 0; instruction < code.count(); instruction++) {
            Operation operation = code.operation(instruction);
            if (operation == Operation.GET_PC
                    || operation == Operation.CALL
                    || (operation.hasTarget() && !code.hasLabel(instruction))) {
                return true;
            }
        }
        return false;
    }
}
