package org.gfxas.parser;

import java.util.List;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.parser.grammar.DirectiveParser;
import org.gfxas.syntax.Tokens;

/**
 * Gathers a signature, from its opening bracket on. It differs from other directives in two ways: it goes on over lines
 * until that bracket closes, and between braces {@code ;} ends a member and starts no comment.
 */
final class SignatureTokens {
    private static final int DEEPEST = 100;

    private final StatementSource statements;
    private final Tokens tokens;
    private final List<? super SourceToken> gathered;
    private int brackets;
    private int braces;
    private boolean afterType;

    SignatureTokens(StatementSource statements, List<? super SourceToken> gathered) {
        this.statements = statements;
        this.tokens = statements.tokens();
        this.gathered = gathered;
    }

    void gather() {
        SourceToken end = addStatement();
        while (true) {
            if (braces > 0 && tokens.source()[tokens.start()] == ';') {
                gathered.add(end.as(DirectiveParser.SEMICOLON));
                afterType = false;
                statements.rescan(tokens.start() + 1);
            } else if (brackets <= 0 || !statements.nextUnlessDirective()) {
                gathered.add(end);
                return;
            }
            end = tokens.atEnd() ? end : addStatement();
        }
    }

    /** Adds the tokens from the cursor on, and returns the one that would end the line. */
    private SourceToken addStatement() {
        int first = tokens.mark();
        int start = tokens.start();
        SourceExcerpt statement = SourceExcerpt.restOf(tokens);
        for (; !tokens.atEnd(); tokens.advance()) {
            int type = SignatureWords.type(tokens, afterType);
            nest(type);
            followDeclaration(type);
            gathered.add(new SourceToken(
                    type, statement, tokens.mark() - first, tokens.start() - start, tokens.end() - start));
        }
        int end = tokens.start() - start;
        return new SourceToken(DirectiveParser.EOL, statement, tokens.mark() - first, end, end);
    }

    private void followDeclaration(int type) {
        afterType = switch (type) {
            case DirectiveParser.OPEN_BRACE -> false;
            case DirectiveParser.COMMA -> braces > 0 || brackets > 1;
            case DirectiveParser.QUALIFIER, DirectiveParser.OPEN -> afterType;
            default -> true;
        };
    }

    private void nest(int type) {
        switch (type) {
            case DirectiveParser.OPEN -> brackets++;
            case DirectiveParser.CLOSE -> brackets--;
            case DirectiveParser.OPEN_BRACE -> braces++;
            case DirectiveParser.CLOSE_BRACE -> braces--;
            default -> {}
        }
        if (braces > DEEPEST) {
            throw new SourceError(tokens.position(), "structs nest deeper than the limit of " + DEEPEST);
        }
    }
}
