package org.gfxas.assemble.directive;

import static org.gfxas.syntax.SectionFlags.SAME_GROUP;

import org.gfxas.assemble.object.SectionKind;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Section;
import org.gfxas.syntax.SectionFlags;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;
import org.gfxas.text.Lookalikes;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** Reads the operands of one {@code .section}: {@code name, "flags", @type, entry size, link, group, unique, id}. */
final class SectionSyntax {
    private static final long LARGEST_ID = 0xfffffffeL;

    private final Operands operands;
    private final SymbolTable symbols;
    private final Tokens tokens;
    private final SectionKind current;
    private long givenFlags;
    private boolean typed;

    SectionSyntax(Operands operands, SymbolTable symbols, SectionKind current) {
        this.operands = operands;
        this.symbols = symbols;
        this.tokens = operands.tokens();
        this.current = current;
    }

    /** Whether the operands gave a type, which must then agree with an earlier one. */
    boolean statesType() {
        return typed;
    }

    boolean statesFlags() {
        return typed || givenFlags != 0;
    }

    /** A bare name runs to a blank or a comma, and may hold any token. */
    String name() {
        if (tokens.kind() == Token.STRING) {
            return operands.word("a section's name");
        }
        if (tokens.atEnd() || tokens.kind() == ',') {
            throw tokens.unexpected("a section's name");
        }
        int start = tokens.start();
        int end;
        do {
            tokens.refuseStray();
            end = tokens.end();
            tokens.advance();
        } while (!tokens.atEnd() && tokens.kind() != ',' && !tokens.followsSpace());
        return Utf8.decode(tokens.source(), start, end - start);
    }

    /** Reads the operands after the name, from their first comma on. */
    SectionKind attributes(String name) {
        if (!tokens.accept(',')) {
            return StandardSections.of(name);
        }
        givenFlags = tokens.kind() == '#' ? flagWords() : flagLetters();
        typed = tokens.accept(',');
        if (!typed && has(Section.MERGE | Section.IN_GROUP)) {
            throw tokens.unexpected("a type such as @progbits, which the flags M and G need,");
        }
        int type = typed ? type() : StandardSections.typeOf(name);
        long entrySize = has(Section.MERGE) ? number("the entry size", 1, Integer.MAX_VALUE) : 0;
        SourceSymbol linkedTo = has(Section.LINK_ORDER) && typed ? linkedSymbol() : null;
        SourceSymbol group = has(Section.IN_GROUP) ? group() : has(SAME_GROUP) ? current.group() : null;
        boolean comdat = has(Section.IN_GROUP) ? acceptWord("comdat") : has(SAME_GROUP) && current.comdat();
        long id = acceptWord("unique") ? number("the id", 0, LARGEST_ID) : SectionKind.SHARED;
        long flags = StandardSections.flagsOf(name) | (givenFlags & ~(Section.IN_GROUP | SAME_GROUP));
        SectionKind kind = new SectionKind(name, type, flags, entrySize, group, comdat, linkedTo, id);
        boolean plain = group == null && linkedTo == null && id == SectionKind.SHARED;
        return plain && !statesFlags() ? StandardSections.of(name) : kind;
    }

    private boolean has(long anyOf) {
        return (givenFlags & anyOf) != 0;
    }

    private long flagLetters() {
        int position = tokens.position();
        String letters = Utf8.decode(tokens.expectString("flags such as \"ax\""));
        if (!letters.isEmpty() && Character.isDigit(letters.charAt(0))) {
            return flagNumber(letters, position);
        }
        long flags = 0;
        for (int i = 0; i < letters.length(); i++) {
            long flag = SectionFlags.of(letters.charAt(i));
            if (flag == 0) {
                int letter = letters.codePointAt(i);
                String problem = letter > '~'
                        ? Lookalikes.describe(letter) + " is no section flag"
                        : "unknown section flag '" + letters.charAt(i) + "'";
                throw new SourceError(position, problem + "; the flags are " + SectionFlags.LETTERS);
            }
            flags |= flag;
        }
        return flags;
    }

    private static long flagNumber(String text, int position) {
        try {
            return Long.decode(text) & 0xffffffffL;
        } catch (NumberFormatException e) {
            throw new SourceError(position, "section flags are letters or one number, not '" + text + "'");
        }
    }

    private long flagWords() {
        long flags = 0;
        do {
            tokens.advance();
            flags |= switch (tokens.text()) {
                case "alloc" -> Section.ALLOC;
                case "write" -> Section.WRITE;
                case "execinstr" -> Section.EXECUTE;
                case "tls" -> Section.TLS;
                default -> throw tokens.unexpected("alloc, write, execinstr or tls");
            };
            tokens.advance();
        } while (tokens.peek(1) == '#' && tokens.accept(','));
        return flags;
    }

    private int type() {
        if (!tokens.accept('@') && !tokens.accept('%') && tokens.kind() != Token.STRING) {
            throw tokens.unexpected("a type such as @progbits");
        }
        int position = tokens.position();
        if (tokens.kind() == Token.INTEGER) {
            int number = (int) tokens.value();
            tokens.advance();
            return number;
        }
        return StandardSections.typeNamed(operands.word("a type such as progbits"), position);
    }

    private long number(String what, long least, long most) {
        tokens.expect(',', "',' and " + what);
        int position = tokens.position();
        long value = operands.constant(what);
        if (value < least || value > most) {
            throw new SourceError(position, what + " must be from " + least + " to " + most);
        }
        return value;
    }

    private @Nullable SourceSymbol linkedSymbol() {
        tokens.expect(',', "',' and the symbol that the flag o needs");
        int position = tokens.position();
        if (tokens.kind() == Token.INTEGER && tokens.value() == 0) {
            tokens.advance();
            return null;
        }
        SourceSymbol symbol = operands.symbol("a symbol");
        if (symbol.section() == null) {
            throw new SourceError(position, "the linked symbol must be a label that is defined above this line");
        }
        return symbol;
    }

    private SourceSymbol group() {
        tokens.expect(',', "',' and the group's name");
        int position = tokens.position();
        String digits = tokens.text();
        return tokens.accept(Token.INTEGER) ? symbols.named(digits, position) : operands.symbol("the group's name");
    }

    private boolean acceptWord(String word) {
        int mark = tokens.mark();
        if (tokens.accept(',') && tokens.text().equals(word) && tokens.accept(Token.NAME)) {
            return true;
        }
        tokens.reset(mark);
        return false;
    }
}
