package org.gfxas.parser;

import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.ExpressionParser;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Scanner;
import org.gfxas.syntax.Scope;
import org.gfxas.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * Gives the spans that the grammar marks out to the assembler's expression parser. The scanner holds only one statement
 * at a time, so each token keeps a copy of its own, which is scanned again here.
 */
final class SpanValues {
    private final Tokens tokens = new Tokens();
    private final Scanner scanner;
    private final ExpressionParser expressions;
    private @Nullable SourceExcerpt scanned;

    SpanValues(Names names, Scope scope) {
        this.scanner = new Scanner(names, tokens);
        this.expressions = new ExpressionParser(tokens, scope);
    }

    Expression expression(ParserRuleContext span) {
        moveTo(span.getStart());
        Expression expression = expressions.parseTree();
        requireEnd(span);
        return expression;
    }

    long constant(ParserRuleContext span) {
        moveTo(span.getStart());
        long value = expressions.parseConstant("this value");
        requireEnd(span);
        return value;
    }

    /** An error at the token, saying what should have been there. */
    SourceError unexpected(Token found, String wanted) {
        moveTo(found);
        return tokens.unexpected(wanted);
    }

    @SuppressWarnings("ReferenceEquality") // The tokens of one statement share one copy of it.
    private void moveTo(Token token) {
        SourceToken source = (SourceToken) token;
        if (source.statement != scanned) {
            byte[] text = source.statement.text().toArray();
            scanner.scan(text, 0, text.length, source.statement.position());
            scanned = source.statement;
        }
        tokens.reset(source.mark);
    }

    private void requireEnd(ParserRuleContext span) {
        if (tokens.mark() <= ((SourceToken) span.getStop()).mark) {
            throw tokens.unexpected("the end of the value");
        }
    }
}
