package org.gfxas.assemble.directive;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SectionKind;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.RelocationType;
import org.gfxas.elf.Section;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Tokens;

/** What the object tells a linker or a reader beside its contents. */
public final class LinkerDirectives implements DirectiveFamily {
    private static final int NOTE_ALIGNMENT = 4;
    private static final int NT_VERSION = 1;

    private final Operands operands;
    private final Output output;
    private final Tokens tokens;
    private boolean identified;

    public LinkerDirectives(Operands operands, Output output) {
        this.operands = operands;
        this.output = output;
        this.tokens = operands.tokens();
    }

    @Override
    public List<String> names() {
        return List.of(".reloc", ".ident", ".version", ".addrsig", ".addrsig_sym");
    }

    @Override
    public void run(String directive, int position) {
        switch (directive) {
            case ".reloc" -> relocation(tokens.position());
            case ".ident" -> identify(tokens.expectString("a string"), position);
            case ".version" -> versionNote(tokens.expectString("a string"), position);
            case ".addrsig" -> output.listSignificantAddresses();
            default -> output.addSignificantAddress(operands.symbol("a symbol"), position);
        }
    }

    private void relocation(int position) {
        Expression offset = operands.expression();
        tokens.expect(',', "',' and the relocation's name");
        int at = tokens.position();
        RelocationType type = typeNamed(operands.word("the relocation's name"), at);
        Expression target = tokens.accept(',') ? operands.expression() : new Expression.Constant(0);
        output.relocation(offset, type, target, position);
    }

    private static RelocationType typeNamed(String name, int position) {
        String abiName =
                switch (name) {
                    case "BFD_RELOC_NONE" -> "R_AMDGPU_NONE";
                    case "BFD_RELOC_32" -> "R_AMDGPU_ABS32";
                    case "BFD_RELOC_64" -> "R_AMDGPU_ABS64";
                    default -> name;
                };
        List<String> known = new ArrayList<>();
        for (RelocationType type : RelocationType.values()) {
            if (type.abiName().equals(abiName)) {
                return type;
            }
            known.add(type.abiName());
        }
        throw new SourceError(
                Message.error(position, "unknown relocation '" + name + "'").suggesting(name, known));
    }

    private void identify(byte[] text, int position) {
        Output.Cursor back = output.cursor();
        output.moveTo(SectionKind.of(".comment", Section.PROGBITS, Section.MERGE | Section.STRINGS, 1), position);
        if (!identified) {
            output.number(0, 1, position);
            identified = true;
        }
        output.bytes(text, position);
        output.number(0, 1, position);
        output.moveTo(back);
    }

    private void versionNote(byte[] text, int position) {
        Output.Cursor back = output.cursor();
        output.moveTo(StandardSections.of(".note"), position);
        output.number(text.length + 1L, Integer.BYTES, position);
        output.number(0, Integer.BYTES, position);
        output.number(NT_VERSION, Integer.BYTES, position);
        output.bytes(text, position);
        output.number(0, 1, position);
        output.alignWithZeros(NOTE_ALIGNMENT, position);
        output.moveTo(back);
    }
}
