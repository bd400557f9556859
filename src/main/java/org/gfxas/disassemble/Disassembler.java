package org.gfxas.disassemble;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.recover.Recovery;
import org.gfxas.disassemble.write.SourceWriter;
import org.gfxas.disassemble.write.TrialBuild;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.TracedFile;
import org.gfxas.link.LinkOptions;
import org.gfxas.text.Printable;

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
        return CodeObject.read(new TracedFile("", file), Reporter.NONE);
    }

    private static byte[] disassemble(CodeObject object, Reporter reporter) {
        Decoders decoders = new Decoders(object.target().processor());
        LinkOptions options = LinkOptions.evidentIn(object.file());
        String flags = !object.isLinked() ? "-c " : options.symbolic() ? "-Bsymbolic " : "";
        byte[] source = SourceWriter.write(Recovery.recover(object, decoders), decoders, flags);
        reportRenamed(object.file(), reporter);
        TrialBuild trial = new TrialBuild();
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

    private static void reportRenamed(ElfFile file, Reporter reporter) {
        Set<String> names = new LinkedHashSet<>();
        for (Section section : file.sections()) {
            names.add(section.name());
        }
        for (List<Symbol> table : List.of(file.symbols(), file.dynamic().symbols())) {
            for (Symbol symbol : table) {
                names.add(symbol.type() == Symbol.Type.FILE ? "" : symbol.name());
            }
        }
        List<String> renamed = new ArrayList<>();
        for (String name : names) {
            if (!Literals.visible(name).equals(name)) {
                renamed.add(name);
            }
        }
        if (!renamed.isEmpty()) {
            reporter.report(Message.warning(
                    Message.NOWHERE,
                    "a source cannot spell the control characters in the name " + Printable.quote(renamed.get(0))
                            + (renamed.size() > 1 ? " and in " + (renamed.size() - 1) + " more" : "")
                            + "; their escapes become part of the name"));
        }
    }
}
