package org.gfxas.disassemble.write;

import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.Program;
import org.jspecify.annotations.Nullable;

/** The writers of each kind of line, which all areas share because they write to one listing. */
final class LineWriters {
    private final Program program;
    private final Decoders decoders;
    private final DirectiveBlocks blocks;
    private final SourceText listing = new SourceText();
    private final DataWriter data = new DataWriter(listing);
    private final SymbolWriter symbols;
    private final SignatureWriter signatures;
    private @Nullable InstructionWriter instructions;

    LineWriters(Program program, Decoders decoders, DirectiveBlocks blocks) {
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
                    new InstructionWriter(listing, decoders, program.object().target());
        }
        return instructions;
    }
}
