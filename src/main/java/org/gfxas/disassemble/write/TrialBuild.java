package org.gfxas.disassemble.write;

import java.util.List;
import java.util.Optional;
import org.gfxas.assemble.Assembler;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Severity;
import org.gfxas.elf.ElfFile;
import org.gfxas.link.LinkInput;
import org.gfxas.link.LinkOptions;
import org.gfxas.link.Linker;
import org.jspecify.annotations.Nullable;

/** Builds a text as the command line does with no flags, but reads no file and keeps only the first error. */
public final class TrialBuild implements Reporter {
    private String firstError = "";

    /** Null after an error. */
    public @Nullable ElfFile assemble(byte[] source) {
        return Assembler.assembleAlone(source, this).object();
    }

    /** Null after an error. */
    public @Nullable ElfFile link(byte[] source, LinkOptions options) {
        ElfFile object = assemble(source);
        Optional<ElfFile> linked = object == null
                ? Optional.empty()
                : Linker.link(List.of(new LinkInput("the source", object)), options, this);
        return linked.isPresent() ? linked.get() : null;
    }

    public String firstError() {
        return firstError;
    }

    @Override
    public void report(Message message) {
        if (firstError.isEmpty() && message.severity() == Severity.ERROR && message.check() == null) {
            firstError = message.text();
        }
    }
}
