package org.gfxas.assemble.directive;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.Output.Cursor;
import org.gfxas.assemble.object.SectionKind;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/** The directives that choose where the next bytes go. */
public final class SectionDirectives implements DirectiveFamily {
    private record Saved(Cursor current, @Nullable Cursor previous) {}

    private final Operands operands;
    private final SymbolTable symbols;
    private final Output output;
    private final Tokens tokens;
    private final List<Saved> stack = new ArrayList<>();
    private @Nullable Cursor previous;

    public SectionDirectives(Operands operands, SymbolTable symbols, Output output) {
        this.operands = operands;
        this.symbols = symbols;
        this.output = output;
        this.tokens = operands.tokens();
    }

    @Override
    public List<String> names() {
        return List.of(".text .data .rodata .bss .tdata .tbss .section .pushsection .popsection .previous .subsection"
                .split(" ", -1));
    }

    @Override
    public void run(String directive, int position) {
        switch (directive) {
            case ".section" -> section(false, position);
            case ".pushsection" -> section(true, position);
            case ".popsection" -> pop(position);
            case ".previous" -> {
                if (previous == null) {
                    throw new SourceError(position, "there is no section before this one to go back to");
                }
                switchTo(previous);
            }
            case ".subsection" -> switchTo(new Cursor(output.section(), subsection()));
            default ->
                switchTo(new Cursor(output.sections().get(StandardSections.of(directive), position), subsection()));
        }
    }

    private void section(boolean push, int position) {
        SectionSyntax syntax =
                new SectionSyntax(operands, symbols, output.section().kind());
        String name = syntax.name();
        boolean numbered = push && tokens.peek(1) != Token.STRING && tokens.peek(1) != '#' && tokens.accept(',');
        int subsection = numbered ? subsection() : 0;
        SectionKind kind = syntax.attributes(name);
        tokens.expectEnd();
        if (push) {
            Limit.SAVED_SECTIONS.enforce(stack.size() + 1L, position);
            stack.add(new Saved(output.cursor(), previous));
        }
        switchTo(new Cursor(output.sections().get(kind, position), subsection));
        SectionKind earlier = output.section().kind();
        if (syntax.statesType() && earlier.type() != kind.type()) {
            throw changed("type", name, earlier.type(), position);
        }
        if (syntax.statesFlags() && earlier.flags() != kind.flags()) {
            throw changed("flags", name, earlier.flags(), position);
        }
        if (syntax.statesFlags() && earlier.entrySize() != kind.entrySize()) {
            throw changed("entry size", name, earlier.entrySize(), position);
        }
    }

    private static SourceError changed(String what, String name, long earlier, int position) {
        return new SourceError(
                position,
                "section '" + name + "' already has the " + what + " 0x" + Long.toHexString(earlier)
                        + "; say the same here, or give only the name");
    }

    private int subsection() {
        int position = tokens.position();
        long number = tokens.atEnd() ? 0 : operands.constant("a subsection's number");
        if (number < 0 || number > Integer.MAX_VALUE) {
            throw new SourceError(position, "a subsection's number must be from 0 to " + Integer.MAX_VALUE);
        }
        return (int) number;
    }

    private void pop(int position) {
        if (stack.isEmpty()) {
            throw new SourceError(position, "this .popsection has no .pushsection");
        }
        Saved saved = stack.remove(stack.size() - 1);
        output.moveTo(saved.current());
        previous = saved.previous();
    }

    private void switchTo(Cursor cursor) {
        previous = output.cursor();
        output.moveTo(cursor);
    }
}
