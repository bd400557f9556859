package org.gfxas.assemble.directive;

import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.state.Assembly;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Symbol;
import org.gfxas.elf.Symbol.Binding;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Tokens;
import org.gfxas.target.Processor;

/** {@code name, size, alignment}: variables with no initial value, in memory or in the local data share. */
public final class StorageDirectives implements DirectiveFamily {
    private static final int DEFAULT_LDS_ALIGNMENT = 4;

    private final Assembly assembly;
    private final Tokens tokens;

    public StorageDirectives(Assembly assembly) {
        this.assembly = assembly;
        this.tokens = assembly.tokens();
    }

    @Override
    public List<String> names() {
        return List.of(".comm", ".common", ".lcomm", ".amdgpu_lds");
    }

    @Override
    public void run(String directive, int position) {
        boolean inLds = directive.equals(".amdgpu_lds");
        int at = tokens.position();
        int name = tokens.expectName("a symbol's name");
        tokens.expect(',', "',' and the size");
        long size = size(inLds, tokens.position());
        long alignment = alignment(inLds);
        tokens.expectEnd();
        if (directive.equals(".lcomm")
                || (!inLds && assembly.symbols().named(name, at).binding() == Binding.LOCAL)) {
            SourceSymbol symbol = allocate(name, size, alignment, at);
            symbol.setBinding(Binding.LOCAL);
            symbol.setType(Symbol.Type.OBJECT);
            symbol.setSize(new Expression.Constant(size), at);
        } else {
            assembly.symbols().declareCommon(name, size, alignment, inLds, at);
        }
    }

    private long size(boolean inLds, int position) {
        long size = assembly.expressions().parseConstant("the size");
        if (size < 0) {
            throw new SourceError(position, "the size cannot be negative");
        }
        if (inLds) {
            Processor processor = assembly.target().get(position).processor();
            if (size > processor.ldsBytes()) {
                throw new SourceError(
                        position, processor + " has " + processor.ldsBytes() + " bytes of LDS, not " + size);
            }
        }
        return size;
    }

    private long alignment(boolean inLds) {
        if (!tokens.accept(',')) {
            return inLds ? DEFAULT_LDS_ALIGNMENT : 1;
        }
        return inLds
                ? AlignmentDirectives.readBytes(tokens, assembly.expressions())
                : AlignmentDirectives.readExponent(tokens, assembly.expressions());
    }

    private SourceSymbol allocate(int name, long size, long alignment, int position) {
        Output output = assembly.output();
        Output.Cursor back = output.cursor();
        output.moveTo(StandardSections.of(".bss"), position);
        try {
            output.alignWithZeros(alignment, position);
            SourceSymbol symbol = output.label(name, position);
            output.fill(size, 0, 1, position);
            return symbol;
        } finally {
            output.moveTo(back);
        }
    }
}
