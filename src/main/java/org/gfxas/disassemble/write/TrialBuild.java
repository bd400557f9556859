package org.gfxas.disassemble.write;

import java.util.List;
import java.util.Optional;
import org.gfxas.assemble.Assembler;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.ElfFile;
import org.gfxas.kernel.TracedFile;
import org.gfxas.link.LinkOptions;
import org.gfxas.link.Linker;
import org.jspecify.annotations.Nullable;

/** Builds a text as the command line does with no flags, but reads no file and keeps only the first error. */
public final class TrialBuild implements Reporter {
    private String firstError = "";

    /** Null after an error. */
    public @Nullable ElfFile assemble(byte[] source) {
        TracedFile object = Assembler.assembleAlone(source, this).object();
        return object == null || object.origins().damage().exists() ? null : object.file();
    }

    /** Null after an error. */
    public @Nullable ElfFile link(byte[] source, LinkOptions options) {
        ElfFile object = assemble(source);
        Optional<TracedFile> linked = object == null
                ? Optional.empty()
                : Linker.link(List.of(new TracedFile("the source", object)), options, this);
        return linked.isPresent() ? linked.get().file() : null;
    }

    public String firstError() {
        return firstError;
    }

    @Override
    public void report(Message message) {
        if (firstError.isEmpty() && message.isFatal()) {
            firstError = message.text();
        }
    }
}
