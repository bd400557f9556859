package org.gfxas.assemble.directive;

import java.util.List;
import java.util.OptionalLong;
import org.gfxas.assemble.object.Evaluator;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.kernel.Damage;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Tokens;

/** Runs of one value. */
public final class FillDirectives implements DirectiveFamily {
    private static final int EXTENDED_WIDTH = 12;

    private final Operands operands;
    private final Evaluator evaluator;
    private final Output output;
    private final Reporter reporter;
    private final Tokens tokens;

    public FillDirectives(Operands operands, Evaluator evaluator, Output output, Reporter reporter) {
        this.operands = operands;
        this.evaluator = evaluator;
        this.output = output;
        this.reporter = reporter;
        this.tokens = operands.tokens();
    }

    @Override
    public List<String> names() {
        return List.of((".fill .zero .skip .space .org .dcb .dcb.b .dcb.w .dcb.l .dcb.s .dcb.d"
                        + " .ds .ds.b .ds.w .ds.l .ds.s .ds.d .ds.p .ds.x")
                .split(" ", -1));
    }

    @Override
    public Damage.Kind damageOnError(String directive) {
        return Damage.Kind.BYTES;
    }

    @Override
    public void run(String directive, int position) {
        int at = tokens.position();
        switch (directive) {
            case ".fill" -> fill(at);
            case ".org" -> output.advanceTo(operands.expression(), (int) optional("the fill value", 0), at);
            case ".zero", ".skip", ".space" ->
                repeat(operands.expression(), optional("the fill value", 0) & 0xff, 1, at);
            default -> block(directive, at);
        }
    }

    private long optional(String what, long otherwise) {
        return tokens.accept(',') ? operands.constant(what) : otherwise;
    }

    private void fill(int position) {
        Expression count = operands.expression();
        long width = optional("the size", 1);
        long pattern = optional("the fill value", 0);
        OptionalLong known = evaluator.known(count, position);
        if (width < 0 || known.orElse(0) < 0) {
            warn(position, "a .fill with a negative count or size writes nothing");
            return;
        }
        if (width > Long.BYTES) {
            warn(position, "the size " + width + " is cut to " + Long.BYTES);
        }
        // LLVM cuts the value only if it can write the copies at once.
        if (width > Integer.BYTES && pattern >>> Integer.SIZE != 0 && evaluator.isKnownToLlvm(count, position)) {
            pattern &= 0xffffffffL;
            warn(position, ".fill writes only the low 32 bits of its value; use .rept and .quad for more");
        }
        if (width > 0) {
            repeat(count, pattern, (int) Math.min(width, Long.BYTES), position);
        }
    }

    private void repeat(Expression count, long pattern, int width, int position) {
        OptionalLong known = evaluator.known(count, position);
        if (known.isEmpty()) {
            output.fill(count, pattern, width, position);
        } else if (known.getAsLong() < 0) {
            throw new SourceError(position, "the count is " + known.getAsLong() + ", and cannot be negative");
        } else {
            output.fill(known.getAsLong(), pattern, width, position);
        }
    }

    /** {@code .ds} reserves items and {@code .dcb} repeats one; the suffix gives the item's size. */
    private void block(String directive, int position) {
        char suffix = directive.lastIndexOf('.') > 0 ? directive.charAt(directive.length() - 1) : 'w';
        int width =
                switch (suffix) {
                    case 'b' -> 1;
                    case 'w' -> 2;
                    case 'l', 's' -> 4;
                    case 'd' -> 8;
                    default -> EXTENDED_WIDTH;
                };
        long count = operands.constant("the count");
        if (count < 0) {
            warn(position, "a negative count writes nothing");
            tokens.skipToEnd();
        } else if (directive.startsWith(".ds")) {
            output.fill(count, 0, width, position);
        } else {
            tokens.expect(',', "','");
            repeatItem(count, width, suffix == 's' || suffix == 'd', tokens.position());
        }
    }

    private void repeatItem(long count, int width, boolean real, int position) {
        Expression item = real ? new Expression.Constant(Reals.read(tokens, width)) : operands.expression();
        if (item instanceof Expression.Constant constant) {
            output.fill(count, DataDirectives.fitted(constant.value(), width, position), width, position);
            return;
        }
        Limit.RECORDS.enforce(count, position);
        for (long i = 0; i < count; i++) {
            output.expression(item, width, position);
        }
    }

    private void warn(int position, String text) {
        reporter.report(Message.warning(position, text));
    }
}
