package org.gfxas.driver;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.gfxas.assemble.Assembled;
import org.gfxas.assemble.ExpandedSource;
import org.gfxas.assemble.Listing;
import org.gfxas.assemble.state.Listener;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.ElfReader;
import org.gfxas.elf.OffloadBundle;
import org.gfxas.kernel.TracedFile;
import org.gfxas.repair.Repair;
import org.gfxas.text.Printable;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** Turns the inputs of one run into ELF files, by reading or by assembling them. */
final class InputReader {
    private final Configuration options;
    private final SourceMap sources;
    private final Diagnostics diagnostics;
    private final Set<String> includedFiles = new LinkedHashSet<>();
    private final StringBuilder printed = new StringBuilder();

    InputReader(Configuration options, SourceMap sources, Diagnostics diagnostics) {
        this.options = options;
        this.sources = sources;
        this.diagnostics = diagnostics;
    }

    /** Null if errors were reported that leave no file. A bundle must hold just one for the target. */
    @Nullable
    TracedFile read(InputFile input) {
        diagnostics.turnTo(input.name());
        if (input.isBundle()) {
            List<OffloadBundle.BundledFile> chosen = bundles().selectOne(Bytes.wrap(input.content()));
            return chosen.isEmpty() ? null : readEntry(input, chosen.get(0));
        }
        return input.isBinary() ? readBinary(input.name(), Bytes.wrap(input.content())) : assemble(input);
    }

    /** As {@link #read}, but gives all of a bundle's files for the target. Messages need turning to each one's name. */
    List<TracedFile> readAll(InputFile input) {
        if (!input.isBundle()) {
            TracedFile unit = read(input);
            return unit == null ? List.of() : List.of(unit);
        }
        diagnostics.turnTo(input.name());
        List<TracedFile> units = new ArrayList<>();
        for (OffloadBundle.BundledFile entry : bundles().select(Bytes.wrap(input.content()))) {
            TracedFile unit = readEntry(input, entry);
            if (unit != null) {
                units.add(unit);
            }
        }
        return units;
    }

    byte[] expand(InputFile source) {
        diagnostics.turnTo(source.name());
        ExpandedSource expanded = new ExpandedSource();
        assemble(source, expanded);
        return expanded.bytes();
    }

    /** If there are errors, the listing of the other lines joins what was printed, as it does on llvm-mc's output. */
    byte[] list(InputFile source) {
        diagnostics.turnTo(source.name());
        Listing listing = new Listing();
        assemble(source, listing);
        String text = listing.text();
        printed.append(diagnostics.anyError() ? text : "");
        return Utf8.encode(text);
    }

    List<String> includedFiles() {
        return List.copyOf(includedFiles);
    }

    String printed() {
        return Utf8.wellFormed(printed.toString());
    }

    private @Nullable TracedFile assemble(InputFile source, Listener... listeners) {
        String refusal = ForeignFormat.refusal(source.name(), source.content());
        if (refusal != null) {
            diagnostics.error(refusal);
            return null;
        }
        Assembled assembled = new Repair(source.name(), source.content(), options.includedFiles(), sources, listeners)
                .assemble(options.settings(), options.repair(), diagnostics);
        includedFiles.addAll(assembled.filesRead());
        for (String line : assembled.printed()) {
            printed.append(line).append('\n');
        }
        return assembled.object();
    }

    private Bundles bundles() {
        return new Bundles(options.settings().target(), diagnostics);
    }

    private @Nullable TracedFile readEntry(InputFile bundle, OffloadBundle.BundledFile entry) {
        String name = bundle.name() + "(" + Printable.brief(entry.target()) + ")";
        diagnostics.turnTo(name);
        if (!ElfReader.isElf(entry.contents())) {
            diagnostics.error(
                    "this entry of the bundle is no ELF file; with -fgpu-rdc or -emit-llvm, clang bundles bitcode");
            return null;
        }
        TracedFile unit = readBinary(name, entry.contents());
        if (unit != null) {
            bundles().checkId(entry, unit.file().header());
        }
        return unit;
    }

    private @Nullable TracedFile readBinary(String name, Bytes image) {
        if (options.repair()) {
            diagnostics.report(Message.warning(
                    Message.NOWHERE,
                    "a binary cannot be repaired, and is taken as it is; repair its source, or the output of"
                            + " 'gfxas disassemble'"));
        }
        try {
            return new TracedFile(name, ElfReader.read(image));
        } catch (ElfFormatException e) {
            diagnostics.error(String.valueOf(e.getMessage()));
            return null;
        }
    }
}
