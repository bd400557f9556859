package org.gfxas.parser;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.Token;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.Limit;
import org.gfxas.parser.grammar.DirectiveParser;
import org.gfxas.syntax.Tokens;

/**
 * The tokens of the directive at the cursor, and of as many further lines as the parser asks for. ANTLR's own streams
 * stay one token ahead. This one must not, since reading on carries out lines: after {@code .amdhsa_kernarg_size n} may
 * come {@code n = 0}, and the setting needs its value first.
 */
final class DirectiveTokens extends BufferedTokenStream {
    private static final Map<String, Integer> KEYWORDS = keywords();

    private final StatementSource statements;
    private final Tokens statement;
    private final ExpandedBlock expanded;
    private final int opening;

    /** Once a statement has been carried out, the file's length no longer bounds the block's. */
    private boolean generated;

    private boolean hasYaml;

    DirectiveTokens(StatementSource statements, ExpandedBlock expanded) {
        super(new ListTokenSource(List.of()));
        this.statements = statements;
        this.statement = statements.tokens();
        this.expanded = expanded;
        this.opening = KEYWORDS.getOrDefault(statement.text().toLowerCase(Locale.ROOT), DirectiveParser.FIELD);
    }

    /** A keyword as a source writes it. */
    static String spelling(int type) {
        return "." + DirectiveParser.VOCABULARY.getSymbolicName(type).toLowerCase(Locale.ROOT);
    }

    /** ANTLR's own would fetch the next token. */
    @Override
    public void consume() {
        p++;
    }

    @Override
    protected int fetch(int wanted) {
        int before = tokens.size();
        if (before == 0) {
            addStatement(opening);
        } else if (opening == DirectiveParser.AMDGPU_METADATA) {
            addYamlOrItsEnd(".end_amdgpu_metadata");
        } else if (opening == DirectiveParser.AMD_AMDGPU_HSA_METADATA) {
            addYamlOrItsEnd(".end_amd_amdgpu_hsa_metadata");
        } else {
            addLineOfBlock();
        }
        return tokens.size() - before;
    }

    private void addLineOfBlock() {
        while (statements.nextStatement()) {
            int type = keywordOrType();
            if (isForGrammar(type) || !runInBlock()) {
                Limit.BLOCK_TOKENS.enforce(generated ? tokens.size() : 0, statement.position());
                addStatement(type);
                return;
            }
            generated = true;
        }
        addEnd();
    }

    private void addEnd() {
        tokens.add(((SourceToken) tokens.get(tokens.size() - 1)).as(Token.EOF));
    }

    /** No macro hides a line that LLVM takes here, and a mistyped key must not pass for a symbol. */
    private boolean isForGrammar(int type) {
        return type == DirectiveParser.FIELD
                || type == DirectiveParser.END_AMDHSA_KERNEL
                || type == DirectiveParser.END_AMD_KERNEL_CODE_T
                || (statement.peek(1) == '='
                        && (opening == DirectiveParser.AMD_KERNEL_CODE_T
                                || statement.text().startsWith(DescriptorField.PREFIX)));
    }

    private boolean runInBlock() {
        if (statements.isAssignment()) {
            expanded.keepValues();
        }
        return statements.runInBlock();
    }

    /** Among YAML there is one keyword, and the text ends with its file or macro. */
    private void addYamlOrItsEnd(String keyword) {
        if (!hasYaml) {
            hasYaml = true;
            SourceExcerpt yaml = statements.takeUntil(keyword);
            tokens.add(new SourceToken(
                    DirectiveParser.YAML_TEXT, yaml, 0, 0, yaml.text().length()));
        } else if (statements.nextInSameText()) {
            addStatement(keywordOrType());
        } else {
            addEnd();
        }
    }

    private void addStatement(int firstType) {
        int first = statement.mark();
        int start = statement.start();
        SourceExcerpt copy = SourceExcerpt.restOf(statement);
        for (; !statement.atEnd(); statement.advance()) {
            int mark = statement.mark() - first;
            int type = mark == 0 ? firstType : opening == DirectiveParser.AMDHSA_KERNEL ? keywordOrType() : type();
            if (opening == DirectiveParser.GFXAS_KERNEL && mark > 0 && (mark > 1 || type == DirectiveParser.OTHER)) {
                break;
            }
            tokens.add(new SourceToken(type, copy, mark, statement.start() - start, statement.end() - start));
        }
        if (opening == DirectiveParser.GFXAS_KERNEL) {
            new SignatureTokens(statements, tokens).gather();
        } else {
            int end = statement.start() - start;
            tokens.add(new SourceToken(DirectiveParser.EOL, copy, statement.mark() - first, end, end));
        }
    }

    private int keywordOrType() {
        int type = type();
        return type == DirectiveParser.NAME ? KEYWORDS.getOrDefault(statement.text(), type) : type;
    }

    private int type() {
        return switch (statement.kind()) {
            case org.gfxas.syntax.Token.NAME -> DirectiveParser.NAME;
            case org.gfxas.syntax.Token.STRING -> DirectiveParser.STRING;
            case ',' -> DirectiveParser.COMMA;
            case ':' -> DirectiveParser.COLON;
            case '=' -> DirectiveParser.EQUALS;
            default -> DirectiveParser.OTHER;
        };
    }

    private static Map<String, Integer> keywords() {
        Map<String, Integer> keywords = new HashMap<>();
        for (int type = Token.MIN_USER_TOKEN_TYPE; type < DirectiveParser.NAME; type++) {
            keywords.put(spelling(type), type);
        }
        for (DescriptorField field : DescriptorField.values()) {
            keywords.put(field.directive(), DirectiveParser.FIELD);
        }
        return Map.copyOf(keywords);
    }
}
