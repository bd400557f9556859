package org.gfxas.parser;

import java.util.List;
import org.antlr.v4.runtime.ANTLRErrorStrategy;
import org.antlr.v4.runtime.InputMismatchException;
import org.antlr.v4.runtime.Parser;
import org.antlr.v4.runtime.RecognitionException;
import org.antlr.v4.runtime.RuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.atn.ATN;
import org.antlr.v4.runtime.misc.IntervalSet;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.parser.grammar.DirectiveParser;
import org.gfxas.signature.BuiltInTypes;

/**
 * Words a syntax error as the rest of the assembler does, and goes on with the next line of a block. ANTLR's own strategy
 * repairs a line by adding or dropping a token, which would give {@code .amdhsa_next_free_vgpr} with no value a made-up one.
 * Here the line is dropped, and the block is marked so that nobody reports the setting as missing too.
 */
final class LineRecovery implements ANTLRErrorStrategy {
    /** Where several tokens would do, the first of these that is among them is the likeliest to be missing. */
    private static final List<Expected> WANTED = List.of(
            new Expected(DirectiveParser.SEMICOLON, "';' after the member"),
            new Expected(DirectiveParser.CLOSE, "',' or ')'"),
            new Expected(DirectiveParser.OPEN_BRACE, "a tag or '{'"),
            new Expected(DirectiveParser.OPEN, "'('"),
            new Expected(DirectiveParser.CLOSE_BRACKET, "']'"),
            new Expected(DirectiveParser.CLOSE_BRACE, "'}'"),
            new Expected(DirectiveParser.STRING, "a string in double quotes"),
            new Expected(DirectiveParser.COMMA, "','"),
            new Expected(DirectiveParser.EQUALS, "'='"),
            new Expected(DirectiveParser.COLON, "':'"),
            new Expected(DirectiveParser.EOL, "the end of the line"));

    private record Expected(int type, String words) {}

    private final SpanValues values;
    private final Reporter reporter;
    private boolean skippedLines;
    private boolean directiveFailed;
    private boolean stoppedAtDirective;

    LineRecovery(SpanValues values, Reporter reporter) {
        this.values = values;
        this.reporter = reporter;
    }

    /** Whether a line of the block had an error. */
    boolean skippedLines() {
        return skippedLines;
    }

    /** Whether there was an error outside a block's lines. */
    boolean directiveFailed() {
        return directiveFailed;
    }

    /** Whether a block was cut short by another directive of the grammar, which is the current statement. */
    boolean stoppedAtDirective() {
        return stoppedAtDirective;
    }

    /** Passes the error up until it reaches a rule that is a whole line, a block or the directive itself. */
    @Override
    public void recover(Parser parser, RecognitionException error) {
        switch (parser.getContext().getRuleIndex()) {
            case DirectiveParser.RULE_setting, DirectiveParser.RULE_assignment -> skipLine(parser, explain(error));
            case DirectiveParser.RULE_heading, DirectiveParser.RULE_lineEnd -> {
                directiveFailed = true;
                skipLine(parser, explain(error));
            }
            case DirectiveParser.RULE_settings,
                    DirectiveParser.RULE_assignments,
                    DirectiveParser.RULE_yaml,
                    DirectiveParser.RULE_yamlV2 -> {
                stoppedAtDirective = parser.getCurrentToken().getType() != Token.EOF;
                throw new SourceError(
                        DirectiveReader.position(parser.getContext().getParent().getStart()),
                        "this block has no "
                                + DirectiveTokens.spelling(
                                        error.getExpectedTokens().getMinElement()));
            }
            case DirectiveParser.RULE_directive -> {
                directiveFailed = true;
                reporter.report(explain(error).message());
            }
            default -> throw error;
        }
    }

    /** Between the lines of a block, passes over each that neither belongs there nor shows that the block has ended. */
    @Override
    public void sync(Parser parser) {
        int rule = parser.getContext().getRuleIndex();
        if (rule == DirectiveParser.RULE_settings) {
            while (isStray(parser, DirectiveParser.FIELD, DirectiveParser.END_AMDHSA_KERNEL)) {
                skipLine(parser, BlockLines.unknownField(parser.getCurrentToken(), values));
            }
        } else if (rule == DirectiveParser.RULE_assignments) {
            while (isStray(parser, DirectiveParser.NAME, DirectiveParser.END_AMD_KERNEL_CODE_T)) {
                skipLine(parser, BlockLines.unknownKey(parser.getCurrentToken(), values));
            }
        }
    }

    private static boolean isStray(Parser parser, int lineStart, int closer) {
        SourceToken token = (SourceToken) parser.getCurrentToken();
        int type = token.getType();
        if (type == lineStart || type == closer || type == Token.EOF) {
            return false;
        }
        ATN grammar = parser.getATN();
        return token.mark > 0
                || type == DirectiveParser.FIELD
                || !grammar.nextTokens(grammar.ruleToStartState[DirectiveParser.RULE_directive])
                        .contains(type);
    }

    private void skipLine(Parser parser, SourceError error) {
        skippedLines = true;
        reporter.report(error.message());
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
                : values.unexpected(found, wanted);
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
        for (Expected wanted : WANTED) {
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

    // Recovery never repairs a line, which leaves nothing to do for the rest.

    @Override
    public void reportError(Parser parser, RecognitionException error) {}

    @Override
    public void reportMatch(Parser parser) {}

    @Override
    public void reset(Parser parser) {}
}
