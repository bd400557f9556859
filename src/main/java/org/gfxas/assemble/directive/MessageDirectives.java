package org.gfxas.assemble.directive;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.assemble.source.SourceStack;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;
import org.gfxas.text.Utf8;

/** The directives by which a source speaks to its user. */
public final class MessageDirectives implements DirectiveFamily {
    private final SourceStack input;
    private final Reporter reporter;
    private final Tokens tokens;
    private final List<String> printed = new ArrayList<>();

    public MessageDirectives(SourceStack input, Reporter reporter) {
        this.input = input;
        this.reporter = reporter;
        this.tokens = input.tokens();
    }

    /** The lines that {@code .print} has given. */
    public List<String> printed() {
        return printed;
    }

    @Override
    public List<String> names() {
        return List.of(".error", ".err", ".abort", ".warning", ".print");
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
        switch (directive) {
            case ".print" -> {
                Limit.MESSAGES.enforce(printed.size(), position);
                printed.add(quoted(tokens));
            }
            case ".warning" -> reporter.report(Message.warning(position, text(directive)));
            case ".abort" -> {
                input.stop();
                throw new SourceError(position, "stopped by " + (".abort " + tokens.rest()).strip());
            }
            default -> throw new SourceError(position, text(directive));
        }
    }

    private String text(String directive) {
        return tokens.atEnd() ? "the source reaches " + directive : quoted(tokens);
    }

    /** A message is shown as written, escapes and all. */
    static String quoted(Tokens tokens) {
        int start = tokens.start() + 1;
        int end = tokens.end() - 1;
        tokens.expect(Token.STRING, "a message in quotes");
        return Utf8.decode(tokens.source(), start, end - start);
    }
}
