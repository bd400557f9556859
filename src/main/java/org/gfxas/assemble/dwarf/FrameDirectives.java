package org.gfxas.assemble.dwarf;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ByteSink;
import org.gfxas.kernel.Damage;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/** The {@code .cfi_*} directives. A function that is open may be interrupted by one in another section. */
public final class FrameDirectives implements DirectiveFamily {
    private static final List<String> DIRECTIVES = List.of(
            ".cfi_sections",
            ".cfi_startproc",
            ".cfi_endproc",
            ".cfi_personality",
            ".cfi_lsda",
            ".cfi_signal_frame",
            ".cfi_return_column");

    /** {@code .eh_frame} has one byte for it. */
    private static final int LARGEST_RETURN_COLUMN = 255;

    private final Operands operands;
    private final SymbolTable symbols;
    private final Output output;
    private final LineDirectives lines;
    private final Tokens tokens;
    private final FrameInstructions instructions;
    private final List<Frame> frames = new ArrayList<>();
    private final List<Frame> open = new ArrayList<>();
    private boolean forUnwinders = true;
    private boolean forDebuggers;

    /** The line directives decide the version of DWARF. */
    public FrameDirectives(Operands operands, SymbolTable symbols, Output output, LineDirectives lines) {
        this.operands = operands;
        this.symbols = symbols;
        this.output = output;
        this.lines = lines;
        this.tokens = operands.tokens();
        instructions = new FrameInstructions(operands);
    }

    @Override
    public List<String> names() {
        List<String> names = new ArrayList<>(DIRECTIVES);
        names.addAll(FrameInstructions.DIRECTIVES);
        names.addAll(SpillRules.DIRECTIVES);
        return names;
    }

    @Override
    public Damage.Kind damageOnError(String directive) {
        return Damage.Kind.DECLARATION;
    }

    @Override
    public void run(String directive, int position) {
        switch (directive) {
            case ".cfi_sections" -> chooseSections();
            case ".cfi_startproc" -> start(position);
            default -> describe(current(directive, position), directive, position);
        }
    }

    private void describe(Frame frame, String directive, int position) {
        switch (directive) {
            case ".cfi_endproc" -> {
                frame.end = output.here(position);
                open.remove(open.size() - 1);
            }
            case ".cfi_personality" -> frame.personality = pointer();
            case ".cfi_lsda" -> frame.exceptionTable = pointer();
            case ".cfi_signal_frame" -> frame.signal = true;
            case ".cfi_return_column" -> frame.returnColumn = instructions.register();
            default -> frame.steps.add(new Frame.Step(output.here(position), encode(directive, frame)));
        }
    }

    private ByteSink encode(String directive, Frame frame) {
        return SpillRules.DIRECTIVES.contains(directive)
                ? new SpillRules(operands, instructions).encode(directive)
                : instructions.encode(directive, frame);
    }

    private void chooseSections() {
        forUnwinders = false;
        forDebuggers = false;
        while (!tokens.atEnd()) {
            switch (tokens.text()) {
                case ".eh_frame" -> forUnwinders = true;
                case ".debug_frame" -> forDebuggers = true;
                default -> throw tokens.unexpected("'.eh_frame' or '.debug_frame'");
            }
            tokens.advance();
            if (!tokens.atEnd()) {
                tokens.expect(',', "a comma");
            }
        }
    }

    private void start(int position) {
        if (!open.isEmpty() && isHere(innermost())) {
            throw new SourceError(Message.error(position, "the last function is still open; add '.cfi_endproc' to it")
                    .withNote(innermost().begin.position(), "it starts here"));
        }
        boolean simple = tokens.text().equals("simple") && tokens.accept(Token.NAME);
        Frame frame = new Frame(output.here(position), simple);
        frames.add(frame);
        open.add(frame);
    }

    private Frame current(String directive, int position) {
        if (open.isEmpty()) {
            throw new SourceError(position, "'" + directive + "' needs a '.cfi_startproc' before it");
        }
        if (!isHere(innermost())) {
            throw new SourceError(Message.error(position, "'" + directive + "' is not in the section of its function")
                    .withNote(innermost().begin.position(), "the function starts here"));
        }
        return innermost();
    }

    private Frame innermost() {
        return open.get(open.size() - 1);
    }

    private boolean isHere(Frame frame) {
        return Objects.equals(frame.begin.section(), output.section());
    }

    private EncodedPointer pointer() {
        int position = tokens.position();
        long encoding = operands.constant("the encoding");
        if (encoding == EncodedPointer.OMITTED) {
            return EncodedPointer.ABSENT;
        }
        if (!EncodedPointer.isEncoding(encoding)) {
            throw new SourceError(
                    position, "the encoding must be absolute or PC-relative, of 2, 4 or 8 bytes, or 0xff");
        }
        tokens.expect(',', "a comma and a symbol");
        int at = tokens.position();
        int name = tokens.expectName("a symbol");
        return new EncodedPointer(
                (int) encoding,
                symbols.nameOf(symbols.named(name, at)),
                symbols.capture(name, at).reference(at));
    }

    @Override
    public void finish() {
        if (!open.isEmpty()) {
            throw new SourceError(innermost().begin.position(), "this function has no '.cfi_endproc'");
        }
        for (Frame frame : frames) {
            boolean chosen = frame.returnColumn != Frame.DEFAULT_RETURN_COLUMN;
            if (forUnwinders && chosen && frame.returnColumn > LARGEST_RETURN_COLUMN) {
                throw new SourceError(
                        frame.begin.position(),
                        "in .eh_frame the return column must be 0 to 255; use '.cfi_sections .debug_frame'");
            }
        }
        if (forUnwinders && !frames.isEmpty()) {
            FrameTable.forUnwinders(output, frames.get(0).begin.position()).write(frames);
        }
        if (forDebuggers && !frames.isEmpty()) {
            FrameTable.forDebuggers(output, lines.version(), frames.get(0).begin.position())
                    .write(frames);
        }
    }
}
