package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * An expression of formulas.tbl. An operator is a call of the function that it stands for.
 *
 * @param head a number, a name, or the function that is called
 */
record Expression(String head, List<Expression> arguments) {
    private static final Pattern TOKEN = Pattern.compile("[\\w.']+|<<|>>|[=!<>]=|\\S");

    /** From the loosest to the tightest. */
    private static final List<List<String>> LEVELS = List.of(
            List.of("|"),
            List.of("^"),
            List.of("&"),
            List.of("==", "!="),
            List.of("<", "<=", ">", ">="),
            List.of("<<", ">>"),
            List.of("+", "-"),
            List.of("*"));

    private static final Map<String, String> FUNCTIONS = Map.of(
            "|", "or",
            "^", "xor",
            "&", "and",
            "==", "equal",
            "<", "less",
            "<<", "shift_left",
            ">>", "shift_right",
            "+", "add",
            "-", "subtract",
            "*", "multiply");

    /** Reads expressions with commas between them. */
    static List<Expression> parse(String text) {
        Parser parser = new Parser(
                new ArrayList<>(
                        TOKEN.matcher(text).results().map(MatchResult::group).toList()),
                text);
        List<Expression> list = parser.list();
        parser.require(parser.tokens.isEmpty());
        return list;
    }

    private static Expression of(String head, Expression... arguments) {
        return new Expression(head, List.of(arguments));
    }

    private static Expression binary(String operator, Expression left, Expression right) {
        return switch (operator) {
            case ">" -> binary("<", right, left);
            case "!=" -> of("xor", binary("==", left, right), of("1"));
            case "<=" -> of("xor", binary(">", left, right), of("1"));
            case ">=" -> of("xor", binary("<", left, right), of("1"));
            default -> of(FUNCTIONS.getOrDefault(operator, operator), left, right);
        };
    }

    private record Parser(List<String> tokens, String text) {
        List<Expression> list() {
            List<Expression> list = new ArrayList<>();
            do {
                list.add(choice());
            } while (take(","));
            return list;
        }

        private Expression choice() {
            Expression condition = level(0);
            if (!take("?")) {
                return condition;
            }
            Expression ifSet = choice();
            require(take(":"));
            return of("select", condition, ifSet, choice());
        }

        private Expression level(int level) {
            if (level == LEVELS.size()) {
                return primary();
            }
            Expression left = level(level + 1);
            while (!tokens.isEmpty() && LEVELS.get(level).contains(tokens.get(0))) {
                left = binary(tokens.remove(0), left, level(level + 1));
            }
            return left;
        }

        private Expression primary() {
            if (take("~")) {
                return of("xor", primary(), of("-1"));
            }
            require(!tokens.isEmpty());
            String head = tokens.get(0).equals("(") ? "" : tokens.remove(0);
            if (!take("(")) {
                return of(head);
            }
            List<Expression> arguments = list();
            require(take(")"));
            return head.isEmpty() ? arguments.get(0) : new Expression(head, arguments);
        }

        private boolean take(String token) {
            return !tokens.isEmpty() && tokens.get(0).equals(token) && tokens.remove(token);
        }

        void require(boolean condition) {
            if (!condition) {
                throw new IllegalArgumentException("formulas.tbl: cannot read " + text);
            }
        }
    }
}
