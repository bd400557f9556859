package org.gfxas.kernel.syntax;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.antlr.v4.runtime.Token;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.kernel.descriptor.DescriptorField;
import org.gfxas.kernel.grammar.DirectiveParser;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Scanner;
import org.gfxas.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * Gathers one directive, or one block up to its closing directive, as tokens for the grammar. The scanner holds only
 * one statement at a time, so each token keeps a copy of its own, from which an expression can be scanned again.
 */
final class DirectiveTokens {
    private static final Map<String, Integer> KEYWORDS = keywords();
    private static final String CLOSING_PREFIX = ".end_";

    private final StatementSource statements;
    private final Tokens tokens;
    private final Tokens rescanned = new Tokens();
    private final Scanner rescanner;
    private @Nullable Passage rescannedStatement;
    private List<SourceToken> gathered = new ArrayList<>();
    private boolean stoppedAtDirective;

    DirectiveTokens(StatementSource statements, Names names) {
        this.statements = statements;
        this.tokens = statements.tokens();
        this.rescanner = new Scanner(names, rescanned);
    }

    /** Starts at the cursor. Throws a {@link SourceError} for a block that is not closed. */
    List<SourceToken> gather() {
        gathered = new ArrayList<>();
        stoppedAtDirective = false;
        int position = tokens.position();
        int opening = KEYWORDS.getOrDefault(tokens.text().toLowerCase(Locale.ROOT), DirectiveParser.FIELD);
        boolean closed = addStatement(opening);
        switch (opening) {
            case DirectiveParser.AMDGPU_METADATA, DirectiveParser.AMD_AMDGPU_HSA_METADATA -> addYaml(opening, position);
            case DirectiveParser.AMDHSA_KERNEL, DirectiveParser.AMD_KERNEL_CODE_T ->
                addLines(opening, closed, position);
            case DirectiveParser.GFXAS_KERNEL -> new SignatureTokens(statements, gathered).gather();
            default -> {}
        }
        SourceToken last = gathered.get(gathered.size() - 1);
        gathered.add(new SourceToken(Token.EOF, last.statement, last.mark, last.getStartIndex(), last.getStartIndex()));
        return gathered;
    }

    /** Whether a block was cut short by another directive of the grammar, which is at the cursor. */
    boolean stoppedAtDirective() {
        return stoppedAtDirective;
    }

    /** The tokens that {@link #moveTo} sets. */
    Tokens cursor() {
        return rescanned;
    }

    /** Scans the token's statement again, and puts the cursor on the token. */
    @SuppressWarnings("ReferenceEquality") // The tokens of one statement share one copy of it.
    Tokens moveTo(Token token) {
        SourceToken source = (SourceToken) token;
        if (source.statement != rescannedStatement) {
            byte[] text = source.statement.text().toArray();
            rescanner.scan(text, 0, text.length, source.statement.position());
            rescannedStatement = source.statement;
        }
        rescanned.reset(source.mark);
        return rescanned;
    }

    private void addLines(int opening, boolean closedAtOnce, int position) {
        int closing = closing(opening);
        boolean closed = closedAtOnce;
        while (!closed) {
            boolean more = statements.nextStatement();
            int type = type();
            stoppedAtDirective =
                    more && type < DirectiveParser.NAME && !spelling(type).startsWith(CLOSING_PREFIX);
            if (!more || stoppedAtDirective) {
                throw new SourceError(position, "this block has no " + spelling(closing));
            }
            closed = addStatement(type);
        }
    }

    private void addYaml(int opening, int position) {
        Passage yaml = statements.linesUntil(spelling(closing(opening)), position);
        gathered.add(
                new SourceToken(DirectiveParser.YAML, yaml, 0, 0, yaml.text().length()));
        addStatement(closing(opening));
    }

    /** Adds the rest of the statement, or as much as comes before a signature, and tells whether it closes the block. */
    private boolean addStatement(int firstType) {
        int first = tokens.mark();
        int start = tokens.start();
        Passage statement = Passage.restOf(tokens);
        int opening = gathered.isEmpty() ? firstType : gathered.get(0).getType();
        int closing = closing(opening);
        boolean closes = false;
        while (!tokens.atEnd()) {
            int mark = tokens.mark() - first;
            int type = mark == 0 ? firstType : type();
            if (opening == DirectiveParser.GFXAS_KERNEL && mark > 0 && (mark > 1 || type == DirectiveParser.OTHER)) {
                return false;
            }
            // As in LLVM, a descriptor's next directive can follow on the same line.
            if (mark > 0 && opening == DirectiveParser.AMDHSA_KERNEL && (type == closing || isSetting(type))) {
                gathered.add(new SourceToken(
                        DirectiveParser.EOL, statement, mark, tokens.start() - start, tokens.start() - start));
            }
            gathered.add(new SourceToken(type, statement, mark, tokens.start() - start, tokens.end() - start));
            closes |= type == closing && (mark == 0 || opening == DirectiveParser.AMDHSA_KERNEL);
            tokens.advance();
        }
        if (opening != DirectiveParser.GFXAS_KERNEL) {
            int end = tokens.start() - start;
            gathered.add(new SourceToken(DirectiveParser.EOL, statement, tokens.mark() - first, end, end));
        }
        return closes;
    }

    private boolean isSetting(int type) {
        return type == DirectiveParser.NAME && tokens.text().startsWith(DescriptorField.PREFIX);
    }

    private int type() {
        return switch (tokens.kind()) {
            case org.gfxas.syntax.Token.NAME -> KEYWORDS.getOrDefault(tokens.text(), DirectiveParser.NAME);
            case org.gfxas.syntax.Token.STRING -> DirectiveParser.STRING;
            case ',' -> DirectiveParser.COMMA;
            case ':' -> DirectiveParser.COLON;
            case '=' -> DirectiveParser.EQUALS;
            default -> DirectiveParser.OTHER;
        };
    }

    private static int closing(int opening) {
        return switch (opening) {
            case DirectiveParser.AMDHSA_KERNEL -> DirectiveParser.END_AMDHSA_KERNEL;
            case DirectiveParser.AMDGPU_METADATA -> DirectiveParser.END_AMDGPU_METADATA;
            case DirectiveParser.AMD_KERNEL_CODE_T -> DirectiveParser.END_AMD_KERNEL_CODE_T;
            case DirectiveParser.AMD_AMDGPU_HSA_METADATA -> DirectiveParser.END_AMD_AMDGPU_HSA_METADATA;
            default -> Token.INVALID_TYPE;
        };
    }

    private static String spelling(int type) {
        return "." + DirectiveParser.VOCABULARY.getSymbolicName(type).toLowerCase(Locale.ROOT);
    }

    private static Map<String, Integer> keywords() {
        Map<String, Integer> keywords = new HashMap<>();
        for (int type = Token.MIN_USER_TOKEN_TYPE; type < DirectiveParser.NAME; type++) {
            keywords.put(spelling(type), type);
        }
        return Map.copyOf(keywords);
    }
}
