package org.gfxas.assemble.directive;

import java.math.BigInteger;
import java.util.Base64;
import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.Widths;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.kernel.Damage;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/** Lists of integers, reals and strings. */
public final class DataDirectives implements DirectiveFamily {
    public static final List<String> NAMES =
            List.of((".byte .dc.b .short .value .2byte .dc .dc.w .long .int .4byte .dc.l .quad .8byte .dc.a .octa"
                            + " .float .single .dc.s .double .dc.d .uleb128 .sleb128 .ascii .asciz .string .base64")
                    .split(" ", -1));

    private static final int OCTA_BITS = 128;

    private final Operands operands;
    private final Output output;
    private final Tokens tokens;

    public DataDirectives(Operands operands, Output output) {
        this.operands = operands;
        this.output = output;
        this.tokens = operands.tokens();
    }

    @Override
    public List<String> names() {
        return NAMES;
    }

    @Override
    public Damage.Kind damageOnError(String directive) {
        return Damage.Kind.BYTES;
    }

    @Override
    public void run(String directive, int position) {
        if (!tokens.atEnd()) {
            do {
                item(directive, tokens.position());
            } while (tokens.accept(','));
        }
    }

    /** Whether the statement at the cursor writes data, with one of these directives or with {@code .fill}. */
    public static boolean isAt(Tokens statement) {
        String word = statement.text();
        return NAMES.contains(word) || word.equals(".fill");
    }

    /** Whether the statement at the cursor, which has this directive, writes words that may be instructions. */
    public boolean writesCode(String directive) {
        return switch (directive) {
            case ".long", ".int", ".4byte", ".dc.l" -> output.section().isExecutable() && tokens.peek(1) != Token.END;
            default -> false;
        };
    }

    /** Refuses a value that fits the width neither signed nor unsigned. */
    static long fitted(long value, int width, int position) {
        if (!Widths.fits(value, width)) {
            throw new SourceError(position, Widths.overflow(value, width));
        }
        return value;
    }

    private void item(String directive, int position) {
        switch (directive) {
            case ".byte", ".dc.b" -> integer(1, position);
            case ".short", ".value", ".2byte", ".dc", ".dc.w" -> integer(2, position);
            case ".long", ".int", ".4byte", ".dc.l" -> integer(4, position);
            case ".quad", ".8byte", ".dc.a" -> integer(8, position);
            case ".octa" -> octa(position);
            case ".float", ".single", ".dc.s" -> output.number(Reals.read(tokens, 4), 4, position);
            case ".double", ".dc.d" -> output.number(Reals.read(tokens, 8), 8, position);
            case ".uleb128", ".sleb128" -> output.leb128(operands.expression(), directive.equals(".sleb128"), position);
            case ".ascii" -> joinedStrings(position);
            case ".base64" -> base64(position);
            default -> {
                output.bytes(tokens.expectString("a string"), position);
                output.number(0, 1, position);
            }
        }
    }

    private void integer(int width, int position) {
        Expression value = operands.expression();
        if (value instanceof Expression.Constant constant) {
            fitted(constant.value(), width, position);
        }
        output.expression(value, width, position);
    }

    private void octa(int position) {
        BigInteger value = tokens.wideInteger();
        if (value.bitLength() > OCTA_BITS) {
            throw new SourceError(position, "the number does not fit in " + OCTA_BITS + " bits");
        }
        tokens.advance();
        output.number(value.longValue(), Long.BYTES, position);
        output.number(value.shiftRight(Long.SIZE).longValue(), Long.BYTES, position);
    }

    private void joinedStrings(int position) {
        do {
            output.bytes(tokens.expectString("a string"), position);
        } while (tokens.kind() == Token.STRING);
    }

    private void base64(int position) {
        byte[] encoded = tokens.expectString("a string");
        try {
            output.bytes(Base64.getDecoder().decode(encoded), position);
        } catch (IllegalArgumentException e) {
            throw new SourceError(position, "the string is not Base64");
        }
    }
}
