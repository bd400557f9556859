package org.gfxas.kernel.syntax;

import org.antlr.v4.runtime.ANTLRErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.kernel.grammar.DirectiveParser;

/** Words a syntax error as the rest of the assembler does, and goes on with the next line of a block. */
final class LineRecovery implements ANTLRErrorStrategy {
    private final DirectiveTokens source;
    private final Reporter reporter;

    LineRecovery(DirectiveTokens source, Reporter reporter) {
        this.source = source;
        this.reporter = reporter;
    }

    /** Passes the error up until it reaches a rule that is a whole line, or the directive itself. */
    @Override
    public void recover(Parser parser, RecognitionException error) {
        int rule = parser.getContext().getRuleIndex();
        if (rule != DirectiveParser.RULE_directive
                && rule != DirectiveParser.RULE_setting
                && rule != DirectiveParser.RULE_assignment) {
            throw error;
        }
        reporter.report(source.moveTo(error.getOffendingToken())
                .unexpected(describe(error.getExpectedTokens()))
                .message());
        int skipped;
        do {
            skipped = parser.consume().getType();
        } while (skipped != DirectiveParser.EOL && skipped != Token.EOF);
    }

    private static String describe(IntervalSet expected) {
        if (expected.contains(DirectiveParser.OTHER)) {
            return "an expression";
        }
        return switch (expected.getMinElement()) {
            case DirectiveParser.NAME -> "the kernel's name";
            case DirectiveParser.STRING -> "a string in double quotes";
            case DirectiveParser.COMMA -> "','";
            case DirectiveParser.EQUALS -> "'='";
            default -> "the end of the line";
        };
    }

    @Override
    public Token recoverInline(Parser parser) {
        throw new InputMismatchException(parser);
    }

    @Override
    public boolean inErrorRecoveryMode(Parser parser) {
        return false;
    }

    // Recovery keeps no state and never repairs a line, which leaves nothing to do for the rest.

    @Override
    public void reportError(Parser parser, RecognitionException error) {}

    @Override
    public void reportMatch(Parser parser) {}

    @Override
    public void reset(Parser parser) {}

    @Override
    public void sync(Parser parser) {}
}
