package org.gfxas.assemble.directive;

import java.util.List;
import java.util.OptionalLong;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.kernel.Damage;
import org.gfxas.syntax.Tokens;

/** {@code .p2align exponent, fill, most} and its kin. */
public final class AlignmentDirectives implements DirectiveFamily {
    private static final int LARGEST_EXPONENT = 31;

    private final Operands operands;
    private final Output output;
    private final Reporter reporter;
    private final Tokens tokens;

    public AlignmentDirectives(Operands operands, Output output, Reporter reporter) {
        this.operands = operands;
        this.output = output;
        this.reporter = reporter;
        this.tokens = operands.tokens();
    }

    /** Reads an alignment written as the exponent of a power of two. */
    static long readExponent(Operands operands) {
        int position = operands.tokens().position();
        long exponent = operands.constant("the alignment");
        if (exponent < 0 || exponent > LARGEST_EXPONENT) {
            throw new SourceError(
                    position,
                    "this alignment is an exponent of two, from 0 to " + LARGEST_EXPONENT + ", not " + exponent);
        }
        return 1L << exponent;
    }

    /** Reads an alignment written in bytes. */
    static long readBytes(Operands operands) {
        int position = operands.tokens().position();
        long bytes = operands.constant("the alignment");
        if (bytes < 0 || Long.bitCount(bytes) > 1 || bytes > 1L << LARGEST_EXPONENT) {
            throw new SourceError(
                    position, "this alignment is in bytes, and must be a power of two up to 2 GiB, not " + bytes);
        }
        return Math.max(1, bytes);
    }

    @Override
    public List<String> names() {
        return List.of(".align", ".align32", ".balign", ".balignw", ".balignl", ".p2align", ".p2alignw", ".p2alignl");
    }

    @Override
    public Damage.Kind damageOnError(String directive) {
        return Damage.Kind.BYTES;
    }

    @Override
    public void run(String directive, int position) {
        if (tokens.atEnd() && directive.equals(".p2align")) {
            reporter.report(Message.warning(position, ".p2align with no operand does nothing"));
            return;
        }
        long boundary = directive.startsWith(".p2") ? readExponent(operands) : readBytes(operands);
        OptionalLong pattern = tokens.accept(',') && tokens.kind() != ',' ? pattern() : OptionalLong.empty();
        long most = tokens.accept(',') ? most(boundary) : boundary;
        tokens.expectEnd();
        int width = directive.endsWith("w") ? 2 : directive.endsWith("n") ? 1 : 4;
        output.align(boundary, most, pattern, width, position);
    }

    private OptionalLong pattern() {
        int position = tokens.position();
        long pattern = operands.constant("the fill value");
        if (pattern != 0 && output.section().isZeroFilled()) {
            reporter.report(Message.warning(position, "the fill value is ignored in a section of type nobits"));
            return OptionalLong.of(0);
        }
        return OptionalLong.of(pattern);
    }

    private long most(long boundary) {
        int position = tokens.position();
        long most = operands.constant("the most bytes to skip");
        if (most < 1) {
            throw new SourceError(position, "the most bytes to skip must be at least 1");
        }
        if (most >= boundary) {
            reporter.report(Message.warning(position, "the padding is always shorter than this, so it has no effect"));
        }
        return most;
    }
}
