package org.gfxas.assemble.macro;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.source.SourceStack;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.collect.IntList;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/** {@code .if} and its kin. A branch that is not taken is passed over without making tokens. */
public final class Conditionals implements DirectiveFamily {
    private static final List<String> NAMES = List.of(
            (".if .ifne .ifeq .ifgt .ifge .iflt .ifle .ifdef .ifndef .ifnotdef .ifb .ifnb .ifc .ifnc .ifeqs .ifnes"
                            + " .elseif .else .endif")
                    .split(" ", -1));

    // What a name means to a branch that is being passed over; 0 until it has been looked up.
    private static final byte NOTHING = 1;
    private static final byte OPENS = 2;
    private static final byte CONTINUES = 3;
    private static final byte CLOSES = 4;

    // How far an open condition has got.
    private static final int SEEKING = 0;
    private static final int TAKEN = 1;
    private static final int PAST_ELSE = 2;

    private final SourceStack input;
    private final Operands operands;
    private final SymbolTable symbols;
    private final Reporter reporter;
    private final Tokens tokens;
    private final Names names;
    private byte[] roles = new byte[0];

    // For each open condition, the innermost last.
    private final IntList stages = new IntList();
    private final IntList positions = new IntList();

    public Conditionals(SourceStack input, Operands operands, SymbolTable symbols, Reporter reporter) {
        this.input = input;
        this.operands = operands;
        this.symbols = symbols;
        this.reporter = reporter;
        this.tokens = input.tokens();
        this.names = input.names();
    }

    @Override
    public List<String> names() {
        return NAMES;
    }

    @Override
    public boolean isEchoed(String directive) {
        return false;
    }

    @Override
    public boolean worksInBlocks(String directive) {
        return true;
    }

    @Override
    public void run(String directive, int position) {
        switch (directive) {
            case ".endif" -> closeDownTo(innermost(directive, position));
            case ".else" -> otherwise(position);
            case ".elseif" -> {
                if (stages.get(continued(directive, position)) == SEEKING) {
                    decide(directive);
                } else {
                    tokens.skipToEnd();
                    skipBranch();
                }
            }
            default -> {
                open(position);
                decide(directive);
            }
        }
    }

    @Override
    public void finish() {
        for (int i = 0; i < depth() && !input.wasStopped(); i++) {
            reporter.report(Message.error(positions.get(i), "this condition has no .endif"));
        }
    }

    /** The number of open conditions. */
    int depth() {
        return stages.size();
    }

    /** Whether the name is one of these directives, in any case. */
    boolean isDirective(int name) {
        return roleOf(name) != NOTHING;
    }

    void closeDownTo(int open) {
        stages.truncate(open);
        positions.truncate(open);
    }

    private void open(int position) {
        Limit.CONDITION_DEPTH.enforce(depth() + 1L, position);
        stages.add(SEEKING);
        positions.add(position);
    }

    private int innermost(String directive, int position) {
        if (depth() == 0) {
            throw new SourceError(position, "this " + directive + " has no .if");
        }
        return depth() - 1;
    }

    private int continued(String directive, int position) {
        int index = innermost(directive, position);
        if (stages.get(index) == PAST_ELSE) {
            throw new SourceError(Message.error(position, "this " + directive + " comes after the condition's .else")
                    .withNote(positions.get(index), "the condition starts here"));
        }
        return index;
    }

    private void otherwise(int position) {
        int index = continued(".else", position);
        boolean taken = stages.get(index) == SEEKING;
        stages.set(index, PAST_ELSE);
        if (!taken) {
            skipBranch();
        }
    }

    /** A condition with an error takes none of its branches, which spares the errors that would follow from it. */
    private void decide(String directive) {
        boolean holds = false;
        try {
            holds = holds(directive);
            tokens.expectEnd();
            stages.set(depth() - 1, holds ? TAKEN : SEEKING);
        } catch (SourceError e) {
            reporter.report(e.message());
            tokens.skipToEnd();
            stages.set(depth() - 1, TAKEN);
        }
        if (!holds) {
            skipBranch();
        }
    }

    private boolean holds(String directive) {
        return switch (directive) {
            case ".if", ".elseif", ".ifne" -> value() != 0;
            case ".ifeq" -> value() == 0;
            case ".ifgt" -> value() > 0;
            case ".ifge" -> value() >= 0;
            case ".iflt" -> value() < 0;
            case ".ifle" -> value() <= 0;
            case ".ifdef" -> isDefined();
            case ".ifndef", ".ifnotdef" -> !isDefined();
            case ".ifb" -> isBlank();
            case ".ifnb" -> !isBlank();
            case ".ifc" -> sameText();
            case ".ifnc" -> !sameText();
            case ".ifeqs" -> sameStrings();
            default -> !sameStrings();
        };
    }

    private long value() {
        return operands.constant("a condition");
    }

    private boolean isDefined() {
        return symbols.isDefined(tokens.expectName("a symbol's name"));
    }

    private boolean isBlank() {
        tokens.refuseLookalikes();
        boolean blank = tokens.atEnd();
        tokens.skipToEnd();
        return blank;
    }

    private boolean sameText() {
        tokens.refuseLookalikes();
        int start = tokens.start();
        int end = start;
        for (; tokens.kind() != ',' && !tokens.atEnd(); tokens.advance()) {
            end = tokens.end();
        }
        tokens.expect(',', "',' and the text to compare with");
        int otherStart = tokens.start();
        int otherEnd = otherStart;
        for (; !tokens.atEnd(); tokens.advance()) {
            otherEnd = tokens.end();
        }
        return Arrays.equals(tokens.source(), start, end, tokens.source(), otherStart, otherEnd);
    }

    private boolean sameStrings() {
        String first = tokens.text();
        tokens.expect(Token.STRING, "a string");
        tokens.expect(',', "',' and a second string");
        String second = tokens.text();
        tokens.expect(Token.STRING, "a string");
        return first.equals(second);
    }

    /** Stops before the directive that ends the branch, which is then read like any other. */
    private void skipBranch() {
        int nested = 0;
        for (int name = input.peekDirective(); name >= 0; name = input.peekDirective()) {
            byte role = roleOf(name);
            if (nested == 0 && (role == CONTINUES || role == CLOSES)) {
                return;
            }
            nested += role == OPENS ? 1 : role == CLOSES ? -1 : 0;
            input.skip();
        }
    }

    private byte roleOf(int name) {
        if (name >= roles.length) {
            roles = Arrays.copyOf(roles, 2 * names.count());
        }
        if (roles[name] == 0) {
            String directive = names.text(name).toLowerCase(Locale.ROOT);
            boolean opens = directive.startsWith(".if");
            roles[name] = !NAMES.contains(directive)
                    ? NOTHING
                    : opens ? OPENS : directive.equals(".endif") ? CLOSES : CONTINUES;
        }
        return roles[name];
    }
}
