package org.gfxas;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.gfxas.assemble.Assembled;
import org.gfxas.assemble.Assembler;
import org.gfxas.assemble.ExpandedSource;
import org.gfxas.assemble.Listing;
import org.gfxas.assemble.state.Listener;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.ElfReader;
import org.gfxas.kernel.KernelSources;
import org.gfxas.link.Origins;
import org.jspecify.annotations.Nullable;

/** Turns the inputs of one run into ELF files, by reading or by assembling them. */
final class InputReader {
    private final Options options;
    private final SourceMap sources;
    private final Diagnostics diagnostics;
    private final Set<String> includedFiles = new LinkedHashSet<>();
    private final StringBuilder printed = new StringBuilder();

    InputReader(Options options, SourceMap sources, Diagnostics diagnostics) {
        this.options = options;
        this.sources = sources;
        this.diagnostics = diagnostics;
    }

    /** Null if errors were reported that leave no file. */
    @Nullable
    Unit read(Input input) {
        diagnostics.turnTo(input.name());
        return input.isBinary() ? readBinary(input) : assemble(input);
    }

    byte[] expand(Input source) {
        diagnostics.turnTo(source.name());
        ExpandedSource expanded = new ExpandedSource();
        assemble(source, expanded);
        return expanded.bytes();
    }

    /** If there are errors, the listing of the other lines joins what was printed, as it does on llvm-mc's output. */
    byte[] list(Input source) {
        diagnostics.turnTo(source.name());
        Listing listing = new Listing();
        assemble(source, listing);
        byte[] bytes = listing.text().getBytes(StandardCharsets.ISO_8859_1);
        printed.append(diagnostics.anyError() ? new String(bytes, StandardCharsets.UTF_8) : "");
        return bytes;
    }

    List<String> includedFiles() {
        return List.copyOf(includedFiles);
    }

    String printed() {
        return printed.toString();
    }

    private @Nullable Unit assemble(Input source, Listener... listeners) {
        Assembled assembled = Assembler.assemble(
                source.name(),
                source.content(),
                options.settings,
                new IncludedFiles(options.workingFolder),
                sources,
                diagnostics,
                listeners);
        includedFiles.addAll(assembled.filesRead());
        for (String line : assembled.printed()) {
            printed.append(line).append('\n');
        }
        if (assembled.object() == null || assembled.origins() == null) {
            return null;
        }
        return new Unit(
                source.name(),
                assembled.object(),
                assembled.kernels(),
                new SourceOrigins(assembled.object(), assembled.origins()));
    }

    private @Nullable Unit readBinary(Input input) {
        try {
            return new Unit(
                    input.name(), ElfReader.read(Bytes.wrap(input.content())), KernelSources.NONE, Origins.UNKNOWN);
        } catch (ElfFormatException e) {
            diagnostics.error(String.valueOf(e.getMessage()));
            return null;
        }
    }
}
