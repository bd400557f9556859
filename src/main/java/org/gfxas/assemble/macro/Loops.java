package org.gfxas.assemble.macro;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.assemble.source.Arguments;
import org.gfxas.assemble.source.Body;
import org.gfxas.assemble.source.SourceStack;
import org.gfxas.assemble.source.Span;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Tokens;

/** {@code .rept}, {@code .irp} and {@code .irpc}. A pass is made only when it is reached. */
public final class Loops implements DirectiveFamily {
    private final SourceStack input;
    private final Operands operands;
    private final Macros macros;
    private final Conditionals conditionals;
    private final Reporter reporter;
    private final Tokens tokens;
    private final Arguments arguments = new Arguments();
    private final int[] openers;
    private final int[] closers;
    private int bodies;

    /** What the first line of a loop says: the passes, and the parameter with its values if there is one. */
    private record Header(long passes, List<String> parameters, List<byte[]> values) {}

    public Loops(SourceStack input, Operands operands, Macros macros, Conditionals conditionals, Reporter reporter) {
        this.input = input;
        this.operands = operands;
        this.macros = macros;
        this.conditionals = conditionals;
        this.reporter = reporter;
        this.tokens = input.tokens();
        Names names = input.names();
        this.openers =
                new int[] {names.intern(".rept"), names.intern(".rep"), names.intern(".irp"), names.intern(".irpc")};
        this.closers = new int[] {names.intern(".endr")};
    }

    @Override
    public List<String> names() {
        return List.of(".rept", ".rep", ".irp", ".irpc", ".endr");
    }

    @Override
    public boolean isEchoed(String directive) {
        return false;
    }

    @Override
    public boolean worksInBlocks(String directive) {
        return true;
    }

    @Override
    public void run(String directive, int position) {
        if (directive.equals(".endr")) {
            throw new SourceError(position, "this .endr has no .rept, .irp or .irpc");
        }
        Header header = headOrNoPasses(directive);
        Span lines = input.takeBlock(openers, closers, position);
        tokens.advance();
        input.requireRoom(lines, header.passes(), position);
        boolean inPlace = header.parameters().isEmpty() && !lines.hasCounterOrSeparator();
        SourceStack.Loop loop = inPlace
                ? new ReptLoop(lines, header.passes(), position)
                : substitution(header, lines, directive, position);
        input.enter(loop, conditionals.depth(), position);
    }

    /** After an error the body is still passed over, or each of its lines would be an error too. */
    private Header headOrNoPasses(String directive) {
        try {
            Header header = directive.startsWith(".rep") ? count() : values(directive.equals(".irpc"));
            tokens.expectEnd();
            return header;
        } catch (SourceError e) {
            reporter.report(e.message());
            return new Header(0, List.of(), List.of());
        }
    }

    private Header count() {
        int position = tokens.position();
        long passes = operands.constant("the count");
        if (passes < 0) {
            throw new SourceError(position, "the count is " + passes + ", and cannot be negative");
        }
        return new Header(passes, List.of(), List.of());
    }

    private Header values(boolean characters) {
        String parameter = operands.word("the parameter's name");
        tokens.expect(',', "',' and the values");
        int position = tokens.position();
        macros.reader().readList(arguments);
        if (characters && arguments.count() != 1) {
            throw new SourceError(position, ".irpc takes one word or string");
        }
        List<byte[]> values = new ArrayList<>();
        if (characters) {
            for (byte character : arguments.get(0)) {
                values.add(new byte[] {character});
            }
        } else {
            for (int i = 0; i < arguments.count(); i++) {
                values.add(arguments.get(i));
            }
        }
        return new Header(values.size(), List.of(parameter), values);
    }

    private SourceStack.Loop substitution(Header header, Span lines, String directive, int position) {
        Limit.MACROS.enforce(++bodies, position);
        Body.Substitution style = header.parameters().isEmpty()
                ? Body.Substitution.REPETITION
                : macros.reader().style();
        Body body = new Body(directive, lines.copy(), lines.position(), header.parameters(), style);
        return new IrpLoop(body, header, macros.calls(), position);
    }

    private static final class ReptLoop implements SourceStack.Loop {
        private final Span lines;
        private final int position;
        private long left;

        ReptLoop(Span lines, long passes, int position) {
            this.lines = lines;
            this.left = passes;
            this.position = position;
        }

        @Override
        public boolean nextPass(SourceStack input) {
            if (left-- == 0) {
                return false;
            }
            input.reread(lines, position);
            return true;
        }
    }

    private final class IrpLoop implements SourceStack.Loop {
        private final Body body;
        private final Header header;
        private final long calls;
        private final int position;
        private int pass;

        IrpLoop(Body body, Header header, long calls, int position) {
            this.body = body;
            this.header = header;
            this.calls = calls;
            this.position = position;
        }

        @Override
        public boolean nextPass(SourceStack into) {
            if (pass == header.passes()) {
                return false;
            }
            arguments.reset(0);
            if (!header.values().isEmpty()) {
                arguments.set(0, header.values().get(pass));
            }
            body.addCounters(arguments, calls, pass++);
            into.expand(body, arguments, position);
            return true;
        }
    }
}
