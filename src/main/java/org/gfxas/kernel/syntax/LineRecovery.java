package org.gfxas.kernel.syntax;

import java.util.List;
import org.antlr.v4.runtime.ANTLRErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.kernel.grammar.DirectiveParser;
import org.gfxas.kernel.signature.BuiltInTypes;

/** Words a syntax error as the rest of the assembler does, and goes on with the next line of a block. */
final class LineRecovery implements ANTLRErrorStrategy {
    /** Where several tokens would do, the first of these that is among them is the likeliest to be missing. */
    private static final List<Wanted> WANTED = List.of(
            new Wanted(DirectiveParser.SEMICOLON, "';' after the member"),
            new Wanted(DirectiveParser.CLOSE, "',' or ')'"),
            new Wanted(DirectiveParser.OPEN_BRACE, "a tag or '{'"),
            new Wanted(DirectiveParser.OPEN, "'('"),
            new Wanted(DirectiveParser.CLOSE_BRACKET, "']'"),
            new Wanted(DirectiveParser.CLOSE_BRACE, "'}'"),
            new Wanted(DirectiveParser.STRING, "a string in double quotes"),
            new Wanted(DirectiveParser.COMMA, "','"),
            new Wanted(DirectiveParser.EQUALS, "'='"),
            new Wanted(DirectiveParser.COLON, "':'"),
            new Wanted(DirectiveParser.EOL, "the end of the line"));

    private record Wanted(int type, String words) {}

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
        reporter.report(explain(error).message());
        int skipped;
        do {
            skipped = parser.consume().getType();
        } while (skipped != DirectiveParser.EOL && skipped != Token.EOF);
    }

    private SourceError explain(RecognitionException error) {
        SourceToken found = (SourceToken) error.getOffendingToken();
        IntervalSet expected = error.getExpectedTokens();
        boolean wantsType = wantsType(expected, error.getCtx());
        if (wantsType && found.getType() == DirectiveParser.NAME) {
            return BuiltInTypes.unknown(found.bytes().text(), found.position());
        }
        String wanted = wantsType ? "a type" : describe(expected, error.getCtx());
        return found.getType() == DirectiveParser.SEMICOLON
                ? new SourceError(found.position(), "expected " + wanted + ", found ';'")
                : source.moveTo(found).unexpected(wanted);
    }

    /** A list that may be empty has already been left when its first word turns out to be wrong. */
    private static boolean wantsType(IntervalSet expected, RuleContext rule) {
        if (rule instanceof DirectiveParser.SignatureContext signature) {
            return expected.contains(DirectiveParser.CLOSE)
                    && signature.parameter().isEmpty();
        }
        return rule instanceof DirectiveParser.TypeContext || rule instanceof DirectiveParser.BodyContext;
    }

    private static String describe(IntervalSet expected, RuleContext rule) {
        if (expected.contains(DirectiveParser.OTHER)) {
            return switch (rule.getRuleIndex()) {
                case DirectiveParser.RULE_enumerators -> "the enumerators and '}'";
                case DirectiveParser.RULE_length, DirectiveParser.RULE_dimension -> "the array's length and ']'";
                default -> "an expression";
            };
        }
        if (expected.contains(DirectiveParser.NAME) && expected.contains(DirectiveParser.STRING)) {
            return "the kernel's name";
        }
        for (Wanted wanted : WANTED) {
            if (expected.contains(wanted.type())) {
                return wanted.words();
            }
        }
        return rule instanceof DirectiveParser.KernelKeyContext ? "a key such as .language" : "a name";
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
