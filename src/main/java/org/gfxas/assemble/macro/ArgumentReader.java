package org.gfxas.assemble.macro;

import java.util.List;
import org.gfxas.assemble.source.Arguments;
import org.gfxas.assemble.source.Body;
import org.gfxas.assemble.source.SourceStack;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.Spelling;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/**
 * Splits the rest of a statement into arguments. Commas part them, and so do blanks, except around an operator or inside
 * parentheses: {@code m 1 + 2 (3 4), "5 6"} has the three arguments {@code 1+2}, {@code (3 4)} and {@code 5 6}.
 */
public final class ArgumentReader {
    private final SourceStack input;
    private final Operands operands;
    private final Tokens tokens;
    private final Names names;
    private final Body.Substitution alternateStyle;
    private final int dot;
    private boolean alternate;

    /** Between these positions, the rest of a line is known to hold no {@code >}. */
    private int unclosedFrom;

    private int unclosedTo;

    public ArgumentReader(SourceStack input, Operands operands, boolean gnuAltmacro) {
        this.input = input;
        this.operands = operands;
        this.tokens = input.tokens();
        this.names = input.names();
        this.alternateStyle = gnuAltmacro ? Body.Substitution.BARE : Body.Substitution.BARE_UNLESS_ESCAPED;
        this.dot = names.intern(".");
    }

    /** Turns {@code .altmacro} on or off. */
    void setAlternate(boolean on) {
        alternate = on;
    }

    Body.Substitution style() {
        return alternate ? alternateStyle : Body.Substitution.PLAIN;
    }

    /** Reads a call's arguments, by position or by name, and adds the defaults. */
    void readCall(Macro macro, Arguments into) {
        List<Macro.Parameter> parameters = macro.parameters;
        into.reset(parameters.size());
        boolean named = false;
        for (int index = 0; !tokens.atEnd(); index++) {
            if (index >= parameters.size() && tokens.accept(',')) {
                continue;
            }
            if (index >= parameters.size()) {
                int most = parameters.size();
                throw mistake(
                        macro, "takes " + most + (most == 1 ? " argument" : " arguments") + ", and this is one more");
            }
            boolean byName = tokens.kind() == Token.NAME && tokens.peek(1) == '=';
            if (named && !byName) {
                throw mistake(macro, "needs a name for this argument, since the one before has a name");
            }
            named = byName;
            int parameter = byName ? namedParameter(macro) : index;
            if (readArgument(into, parameters.get(index).variadic)) {
                into.finish(parameter);
            }
            tokens.accept(',');
        }
        addDefaults(macro, into);
    }

    /** Reads the values of a loop. Empty ones at the end do not count. */
    void readList(Arguments into) {
        into.reset(0);
        for (int index = 0; !tokens.atEnd(); index++) {
            if (readArgument(into, false)) {
                into.finish(index);
            }
            tokens.accept(',');
        }
    }

    /** Collects one argument, and tells whether there was any. */
    boolean readPlain(Arguments into) {
        int first = tokens.mark();
        boolean afterOperator = true;
        while (!tokens.atEnd() && tokens.kind() != ',') {
            boolean operator = isOperator();
            if (tokens.followsSpace() && !afterOperator && !operator) {
                break;
            }
            if (tokens.kind() == '=' && (afterOperator || !tokens.followsSpace())) {
                throw new SourceError(tokens.position(), "an argument that holds '=' must be in quotes");
            }
            if (tokens.kind() == '(') {
                copyParenthesized(into);
            } else {
                copyToken(into);
            }
            afterOperator = operator;
        }
        return tokens.mark() != first;
    }

    private boolean readArgument(Arguments into, boolean variadic) {
        if (alternate && tokens.accept('%')) {
            into.append(operands.constant("an argument after '%'"));
            return true;
        }
        if (alternate && tokens.kind() == '<' && readAngleString(into)) {
            return true;
        }
        if (!variadic) {
            return readPlain(into);
        }
        tokens.refuseLookalikes();
        int start = tokens.start();
        tokens.skipToEnd();
        int end = tokens.start();
        end -= end > start && tokens.source()[end - 1] == '\r' ? 1 : 0;
        into.append(tokens.source(), start, end);
        return end > start;
    }

    /** {@code <text>}, in which {@code !} escapes. It may hold what the scanner took for a comment. */
    private boolean readAngleString(Arguments into) {
        if (tokens.position() > unclosedFrom && tokens.position() < unclosedTo) {
            return false;
        }
        byte[] text = tokens.source();
        int end = tokens.start() + 1;
        while (text[end] != '>' && text[end] != '\n') {
            end += text[end] == '!' && text[end + 1] != '\n' ? 2 : 1;
        }
        if (text[end] != '>') {
            unclosedFrom = tokens.position();
            unclosedTo = unclosedFrom + end - tokens.start();
            return false;
        }
        int at = tokens.start() + 1;
        while (at < end) {
            at += text[at] == '!' ? 1 : 0;
            into.append(text, at, ++at);
        }
        while (!tokens.atEnd() && tokens.end() <= end) {
            tokens.advance();
        }
        if (tokens.kind() == '>' && tokens.start() == end) {
            tokens.advance();
        } else {
            input.rescan(end + 1);
        }
        return true;
    }

    private void copyParenthesized(Arguments into) {
        int position = tokens.position();
        int open = 0;
        do {
            if (tokens.atEnd()) {
                throw new SourceError(position, "this '(' in an argument is not closed");
            }
            open += tokens.kind() == '(' ? 1 : tokens.kind() == ')' ? -1 : 0;
            int blanksStart = tokens.end();
            copyToken(into);
            if (open > 0) {
                int blanksEnd = tokens.start();
                into.append(tokens.source(), blanksStart, blanksEnd);
            }
        } while (open > 0);
    }

    private void copyToken(Arguments into) {
        tokens.refuseLookalike();
        int quotes = tokens.kind() == Token.STRING ? 1 : 0;
        into.append(tokens.source(), tokens.start() + quotes, tokens.end() - quotes);
        tokens.advance();
    }

    private boolean isOperator() {
        return switch (tokens.kind()) {
            case '+', '-', '~', '/', '*', '=', '|', '^', '&', '!', '<', '>' -> true;
            case Token.SHIFT_LEFT, Token.SHIFT_RIGHT, Token.AND_AND, Token.OR_OR -> true;
            case Token.EQUAL, Token.NOT_EQUAL, Token.LESS_EQUAL, Token.GREATER_EQUAL -> true;
            case Token.NAME -> tokens.name() == dot;
            default -> false;
        };
    }

    private int namedParameter(Macro macro) {
        int index = Macro.indexOf(macro.parameters, tokens.name());
        if (index < 0) {
            String hint = Spelling.suggestion(tokens.text(), macro.parameterNames(names));
            throw mistake(macro, "has no parameter '" + tokens.text() + "'" + hint);
        }
        tokens.advance();
        tokens.advance();
        return index;
    }

    private void addDefaults(Macro macro, Arguments into) {
        for (int i = 0; i < macro.parameters.size(); i++) {
            Macro.Parameter parameter = macro.parameters.get(i);
            if (!into.has(i) && parameter.required) {
                throw mistake(macro, "needs a value for '" + names.text(parameter.name) + "'");
            }
            if (!into.has(i) && parameter.fallback != null) {
                into.set(i, parameter.fallback);
            }
        }
    }

    private SourceError mistake(Macro macro, String text) {
        return new SourceError(Message.error(tokens.position(), "macro '" + macro.name + "' " + text)
                .withNote(macro.position, "it is defined here"));
    }
}
