package org.gfxas.disassemble;

import java.util.Optional;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.recover.Recovery;
import org.gfxas.disassemble.write.SourceWriter;
import org.gfxas.disassemble.write.Trial;
import org.gfxas.elf.ElfFile;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.KernelSources;
import org.gfxas.link.LinkOptions;

/** Makes the source of a file, and assembles it once to see that it gives the file again. */
public final class Disassembler {
    private Disassembler() {}

    /** The source; empty if an error was reported. If it gives another image, a warning says how that differs. */
    public static Optional<byte[]> disassemble(ElfFile file, Reporter reporter) {
        try {
            return Optional.of(disassemble(read(file), reporter));
        } catch (SourceError e) {
            reporter.report(e.message());
            return Optional.empty();
        }
    }

    private static CodeObject read(ElfFile file) {
        if (file.sections().isEmpty() && !file.segments().isEmpty()) {
            throw new SourceError(Message.NOWHERE, "the file has no section headers, so nothing tells code from data");
        }
        // Where metadata departs from its schema is for the checks to say.
        return CodeObject.read(file, KernelSources.NONE, new Trial());
    }

    private static byte[] disassemble(CodeObject object, Reporter reporter) {
        Decoders decoders = new Decoders(object.target().processor());
        LinkOptions options = LinkOptions.evidentIn(object.file());
        String flags = !object.isLinked() ? "-c " : options.symbolic() ? "-Bsymbolic " : "";
        byte[] source = SourceWriter.write(Recovery.recover(object, decoders), decoders, flags);
        Trial trial = new Trial();
        ElfFile again = object.isLinked() ? trial.link(source, options) : trial.assemble(source);
        Optional<String> difference =
                again == null ? Optional.empty() : Comparison.firstDifference(object.file(), again);
        if (again == null) {
            reporter.report(
                    Message.warning(Message.NOWHERE, "the source does not assemble as it is: " + trial.firstError()));
        } else if (difference.isPresent()) {
            reporter.report(
                    Message.warning(Message.NOWHERE, "the source assembles to another image: " + difference.get()));
        }
        return source;
    }
}
