package org.gfxas.assemble.directive;

import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Symbol;
import org.gfxas.elf.Symbol.Binding;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Tokens;
import org.gfxas.target.Processor;

/** {@code name, size, alignment}: variables with no initial value, in memory or in the local data share. */
public final class StorageDirectives implements DirectiveFamily {
    private static final int DEFAULT_LDS_ALIGNMENT = 4;

    private final Operands operands;
    private final SymbolTable symbols;
    private final Output output;
    private final TargetChoice target;
    private final Tokens tokens;

    public StorageDirectives(Operands operands, SymbolTable symbols, Output output, TargetChoice target) {
        this.operands = operands;
        this.symbols = symbols;
        this.output = output;
        this.target = target;
        this.tokens = operands.tokens();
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
        if (directive.equals(".lcomm") || (!inLds && symbols.named(name, at).binding() == Binding.LOCAL)) {
            SourceSymbol symbol = allocate(name, size, alignment, at);
            symbol.setBinding(Binding.LOCAL);
            symbol.setType(Symbol.Type.OBJECT);
            symbol.setSize(new Expression.Constant(size), at);
        } else {
            symbols.declareCommon(name, size, alignment, inLds, at);
        }
    }

    private long size(boolean inLds, int position) {
        long size = operands.constant("the size");
        if (size < 0) {
            throw new SourceError(position, "the size cannot be negative");
        }
        if (inLds) {
            Processor processor = target.get(position).processor();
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
        return inLds ? AlignmentDirectives.readBytes(operands) : AlignmentDirectives.readExponent(operands);
    }

    private SourceSymbol allocate(int name, long size, long alignment, int position) {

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
