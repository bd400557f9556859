package org.gfxas.assemble.directive;

import java.util.Arrays;
import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.source.Includes;
import org.gfxas.assemble.source.SourceStack;
import org.gfxas.assemble.source.UnexpandedMacros;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;
import org.gfxas.text.Utf8;

/** The directives about files: to read another one, or to stop reading. */
public final class FileDirectives implements DirectiveFamily {
    private static final int BYTES_A_LINE = 32;

    private final Operands operands;
    private final SourceStack input;
    private final Includes includes;
    private final UnexpandedMacros unexpanded;
    private final Output output;
    private final Listeners listeners;
    private final Reporter reporter;
    private final Tokens tokens;

    public FileDirectives(
            Operands operands,
            SourceStack input,
            Includes includes,
            UnexpandedMacros unexpanded,
            Output output,
            Listeners listeners,
            Reporter reporter) {
        this.operands = operands;
        this.input = input;
        this.includes = includes;
        this.unexpanded = unexpanded;
        this.output = output;
        this.listeners = listeners;
        this.reporter = reporter;
        this.tokens = input.tokens();
    }

    @Override
    public List<String> names() {
        return List.of(".include", ".incbin", ".end", ".line");
    }

    @Override
    public boolean isEchoed(String directive) {
        return false;
    }

    @Override
    public boolean worksInBlocks(String directive) {
        return directive.equals(".include");
    }

    @Override
    public void run(String directive, int position) {
        switch (directive) {
            case ".end" -> input.stop();
            // Old compilers number their lines with it. Messages keep to the real lines.
            case ".line" -> tokens.accept(Token.INTEGER);
            default -> read(directive, position);
        }
    }

    private void read(String directive, int position) {
        int at = tokens.position();
        String name = Utf8.decode(tokens.expectString("a file's name in quotes"));
        Includes.Found file = includes.find(name, at);
        if (directive.equals(".include")) {
            tokens.expectEnd();
            unexpanded.check(file.text(), input.include(file, position));
        } else {
            byte[] part = chosenPart(file.bytes());
            output.bytes(part, position);
            echo(part);
        }
    }

    private byte[] chosenPart(byte[] file) {
        int skip = tokens.accept(',') && tokens.kind() != ',' ? skip(file.length, tokens.position()) : 0;
        int end = tokens.accept(',') ? skip + count(file.length - skip, tokens.position()) : file.length;
        return end - skip == file.length ? file : Arrays.copyOfRange(file, skip, end);
    }

    private int skip(int length, int position) {
        long skip = operands.constant("the bytes to skip");
        if (skip < 0 || skip > length) {
            throw new SourceError(position, "cannot skip " + skip + " bytes of a file of " + length);
        }
        return (int) skip;
    }

    private int count(int left, int position) {
        long count = operands.constant("the count");
        if (count < 0) {
            reporter.report(Message.warning(position, "a negative count writes nothing"));
        }
        return (int) Math.max(0, Math.min(count, left));
    }

    /** The expanded source needs no other file. */
    private void echo(byte[] bytes) {
        for (int start = 0; start < bytes.length && !listeners.isEmpty(); start += BYTES_A_LINE) {
            StringBuilder line = new StringBuilder("\t.byte ");
            for (int i = start; i < Math.min(bytes.length, start + BYTES_A_LINE); i++) {
                line.append(i > start ? "," : "").append(bytes[i] & 0xff);
            }
            listeners.echo(line.append('\n').toString());
        }
    }
}
