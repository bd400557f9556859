package org.gfxas.disassemble.write;

import java.util.Set;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Program;
import org.gfxas.kernel.KernelNames;
import org.jspecify.annotations.Nullable;

/** The writers of each kind of line, which all areas share because they write to one listing. */
final class LineWriters {
    private final Program program;
    private final boolean showsEncoding;
    private final Set<String> kernels;
    private final Decoders decoders;
    private final DirectiveBlocks blocks;
    private final SourceText listing = new SourceText();
    private final DataWriter data = new DataWriter(listing);
    private final SymbolWriter symbols;
    private final SignatureWriter signatures;
    private @Nullable InstructionWriter instructions;

    LineWriters(Program program, Decoders decoders, DirectiveBlocks blocks, boolean showsEncoding) {
        this.showsEncoding = showsEncoding;
        this.kernels = KernelNames.in(program.object().file());
        this.program = program;
        this.decoders = decoders;
        this.blocks = blocks;
        this.symbols = new SymbolWriter(listing, blocks);
        this.signatures = new SignatureWriter(listing, program);
    }

    SourceText listing() {
        return listing;
    }

    DirectiveBlocks blocks() {
        return blocks;
    }

    DataWriter data() {
        return data;
    }

    SymbolWriter symbols() {
        return symbols;
    }

    SignatureWriter signatures() {
        return signatures;
    }

    InstructionWriter instructions() {
        if (instructions == null) {
            instructions =
                    new InstructionWriter(listing, decoders, program.object().target(), showsEncoding);
        }
        return instructions;
    }

    /** Null for what a comparison leaves out: what is not loaded, and the metadata, which it takes kernel by kernel. */
    @Nullable
    Topic topicOf(Area area) {
        String name = area.section().name();
        boolean counts = (area.isLoaded() || !program.object().isLinked()) && !name.equals(".note");
        return counts ? new Topic("section '" + name + "'", "") : null;
    }

    /** Null for a label that starts no topic. */
    @Nullable
    Topic topicOf(Label label) {
        String name = label.symbol().name();
        String stem = name.substring(0, Math.max(0, name.length() - KernelDescriptor.SYMBOL_SUFFIX.length()));
        if (kernels.contains(name)) {
            return Topic.ofKernel("", name);
        } else if (name.endsWith(KernelDescriptor.SYMBOL_SUFFIX) && kernels.contains(stem)) {
            return Topic.ofKernel("the descriptor of ", stem);
        }
        return label.hasExtent()
                ? new Topic((label.isFunction() ? "function '" : "variable '") + name + "'", "")
                : null;
    }
}
