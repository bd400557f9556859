package org.gfxas.assemble.source;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Scanner;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;
import org.gfxas.text.PreprocessorUse;
import org.jspecify.annotations.Nullable;

/**
 * Warns where a file that no C preprocessor has read names a macro of {@code -D}. With {@code -DTILE=64}, these lines would
 * otherwise build the same code for every value:
 *
 * <pre>
 * .ifndef TILE
 * .set TILE, 16
 * .endif
 * </pre>
 *
 * It reads a file as it is opened, so it also sees metadata, macros' bodies and branches that are not taken.
 */
public final class UnexpandedMacros {
    /** By name, the text of each macro that has had no warning yet. */
    private final Map<String, String> untold;

    /** The macros that {@code -defsym} repeats, which reach the assembler's statements that way. */
    private final Set<String> repeated = new HashSet<>();

    private final Reporter reporter;

    public UnexpandedMacros(Map<String, String> macros, Map<String, Long> symbols, Reporter reporter) {
        this.untold = new LinkedHashMap<>(macros);
        this.reporter = reporter;
        for (Map.Entry<String, Long> symbol : symbols.entrySet()) {
            Long number = number(untold.getOrDefault(symbol.getKey(), ""));
            if (number == null || number.equals(symbol.getValue())) {
                repeated.add(symbol.getKey());
            }
        }
    }

    /** Takes a file with the position of its first byte. */
    public void check(byte[] text, int base) {
        // Builds pass macros that no source names, and those should cost no tokens.
        if (untold.isEmpty() || !PreprocessorUse.mentions(text, untold.keySet())) {
            return;
        }
        Tokens tokens = new Tokens();
        Scanner scanner = new Scanner(new Names(), tokens);
        for (int offset = 0; offset < text.length && !untold.isEmpty(); ) {
            offset = scanner.scan(text, offset, text.length, base);
            int hash = tokens.start();
            // To the assembler "#ifdef TILE" is a comment. With a blank after the # it is likely meant as one.
            boolean directive =
                    text[hash] == '#' && text[hash + 1] > ' ' && PreprocessorUse.startsDirective(text, hash);
            if (directive) {
                offset = scanner.scan(text, hash + 1, text.length, base);
            }
            checkStatement(tokens, directive);
        }
    }

    private void checkStatement(Tokens tokens, boolean directive) {
        // A parameter is the macro's own name, whatever the command line defines.
        boolean declaresParameters = List.of(".macro", ".irp", ".irpc").contains(tokens.text());
        int mostParameters = tokens.text().equals(".macro") ? Integer.MAX_VALUE : 1;
        for (int before = Token.END; !tokens.atEnd() && tokens.kind() != '#'; tokens.advance()) {
            boolean parameter =
                    before == '\\' || (declaresParameters && tokens.mark() <= mostParameters && before != '=');
            String name = tokens.kind() == Token.NAME && !parameter ? tokens.text() : "";
            if (untold.containsKey(name) && (directive || !repeated.contains(name))) {
                warn(name, directive, tokens.position());
            }
            before = tokens.kind();
        }
    }

    /** A symbol is no cure for a directive, which stays a comment. */
    private void warn(String name, boolean directive, int position) {
        String text = Objects.requireNonNull(untold.remove(name));
        String cure = directive
                ? "this line is a comment, so write it as .if or .ifdef, or name the source .S and #include its files"
                : "use -defsym=" + name + "=" + (number(text) == null ? "NUMBER" : text) + " to define a symbol";
        reporter.report(Message.of(
                Check.OVERRIDDEN_SYMBOL,
                position,
                "-D" + name + " has no effect here, since this file is not read by the C preprocessor; " + cure));
    }

    private static @Nullable Long number(String text) {
        try {
            return text.isEmpty() ? null : Long.decode(text);
        } catch (NumberFormatException notOne) {
            return null;
        }
    }
}
