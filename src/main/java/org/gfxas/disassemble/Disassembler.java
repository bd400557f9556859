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
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Header;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.Annotations;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Origins;
import org.gfxas.kernel.TracedFile;
import org.gfxas.link.LinkOptions;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Target;
import org.gfxas.text.Printable;

/** Makes the source of a file, and assembles it once to see that it gives the file again. */
public final class Disassembler {
    private static final int WORD = 4;

    private final boolean showsEncoding;
    private final Reporter reporter;

    public Disassembler(boolean showsEncoding, Reporter reporter) {
        this.showsEncoding = showsEncoding;
        this.reporter = reporter;
    }

    /** Throws a {@link SourceError} if there is no source. If it gives another image, a warning says how that differs. */
    public byte[] disassemble(ElfFile file) {
        CodeObject object = read(file);
        boolean symbolic = LinkOptions.evidentIn(file).symbolic();
        return disassemble(object, !object.isLinked() ? "-c " : symbolic ? "-Bsymbolic " : "");
    }

    /** The same for bare instructions. */
    public byte[] disassemble(Bytes code, Target target) {
        CodeObjectVersion version = CodeObjectVersion.DEFAULT;
        ElfFile file = ElfFile.object(
                Header.object(Header.OS_ABI_HSA, version.abiVersion(), version.flags(target)),
                List.of(Section.of(".text", Section.PROGBITS, Section.ALLOC | Section.EXECUTE, WORD, code)),
                List.of());
        return disassemble(
                new CodeObject(file, new Origins(), new Annotations(), version, target, List.of(), List.of()),
                "--raw-text ");
    }

    /** Throws a {@link SourceError} for a file that cannot be disassembled. */
    public static CodeObject read(ElfFile file) {
        if (file.sections().isEmpty() && !file.segments().isEmpty()) {
            throw new SourceError(Message.NOWHERE, "the file has no section headers, so nothing tells code from data");
        }
        // Where metadata departs from its schema is for the checks to say.
        return CodeObject.read(new TracedFile("", file), Reporter.NONE);
    }

    private byte[] disassemble(CodeObject object, String flags) {
        Decoders decoders = new Decoders(object.target().processor());
        byte[] source = SourceWriter.write(Recovery.recover(object, decoders), decoders, flags, showsEncoding);
        reportRenamed(object.file(), reporter);
        Optional<String> flaw = flawOf(source, object);
        if (flaw.isPresent() && object.isLinked()) {
            byte[] withLayout = new ByteSink()
                    .bytes(Bytes.wrap(source))
                    .bytes(Bytes.wrap(SourceWriter.layoutOf(object.file())))
                    .toBytes()
                    .toArray();
            Optional<String> rest = flawOf(withLayout, object);
            if (!rest.equals(flaw)) {
                source = withLayout;
                flaw = rest;
            }
        }
        if (flaw.isPresent()) {
            reporter.report(Message.warning(Message.NOWHERE, flaw.get()));
        }
        return source;
    }

    private static Optional<String> flawOf(byte[] source, CodeObject object) {
        TrialBuild trial = new TrialBuild();
        ElfFile again =
                object.isLinked() ? trial.link(source, LinkOptions.evidentIn(object.file())) : trial.assemble(source);
        if (again == null) {
            return Optional.of("the source does not assemble as it is: " + trial.firstError());
        }
        Optional<String> difference = Comparison.firstDifference(object.file(), again);
        return difference.isPresent()
                ? Optional.of("the source assembles to another image: " + difference.get())
                : difference;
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
