package org.gfxas.isa.encode;

import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.Catalog;
import org.gfxas.isa.Operand.Mark;
import org.gfxas.isa.OperandKind;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/** Reads a register or a constant with its source modifiers, such as {@code -|v1|} or {@code sext(5)}. */
final class OperandReader {
    /** Every register's name that some processor lacks holds one of these, which spares most symbols a look-up. */
    private static final String[] REGISTER_STEMS = {
        "null", "flat_scratch", "xnack_mask", "tba", "tma", "_base", "_limit", "pops_", "vccz", "execz", "lds_direct"
    };

    private final Line line;
    private final Tokens tokens;
    private final RegisterReader registers;

    OperandReader(Line line, RegisterReader registers) {
        this.line = line;
        this.tokens = line.tokens;
        this.registers = registers;
    }

    void read(WrittenOperand into) {
        if (tokens.kind() == Token.INTEGER) {
            constant(into, false);
        } else if (acceptCall(Word.Role.INLINE)) {
            inlined(into);
        } else if (!registers.accept(into)) {
            modified(into);
        }
    }

    /** Reads image addresses in brackets. One alone is an ordinary operand. */
    void readAddresses(Statement statement, WrittenOperand into) {
        tokens.advance();
        int first = tokens.mark();
        do {
            if (statement.addressCount == Statement.MOST_ADDRESSES) {
                throw new SourceError(tokens.position(), "the list has more addresses than any instruction takes");
            }
            WrittenOperand address = statement.addresses[statement.addressCount++];
            address.clear(tokens.position());
            if (!registers.accept(address)) {
                throw tokens.unexpected("a VGPR");
            }
        } while (tokens.accept(','));
        into.kind = WrittenOperand.LIST;
        if (statement.addressCount == 1) {
            tokens.reset(first);
            registers.accept(into);
        }
        tokens.expect(']', "',' or ']'");
    }

    private void inlined(WrittenOperand into) {
        into.kind = OperandKind.CONSTANTS;
        into.value = 0;
        into.inlined = line.expressions.parseTree();
        tokens.expect(')', "')'");
    }

    private void modified(WrittenOperand into) {
        if (tokens.kind() == '-' && tokens.peek(1) == '-' && tokens.peek(2) != Token.INTEGER) {
            throw new SourceError(tokens.position(), "two minus signs are ambiguous here; write neg(-x)");
        }
        int open = acceptCall(Word.Role.SEXT) ? mark(into, Mark.SEXT) : signs(into);
        into.forcedWords = acceptCall(Word.Role.LIT) ? 1 : acceptCall(Word.Role.LIT64) ? 2 : 0;
        open += into.forcedWords > 0 ? 1 : 0;
        boolean bars = (into.marks & ~Mark.NEG.bit()) == 0 && tokens.accept('|');
        if (bars && (acceptCall(Word.Role.LIT) || acceptCall(Word.Role.LIT64))) {
            constant(into, false);
            tokens.expect(')', "')'");
        } else if (into.forcedWords > 0 || !registers.accept(into)) {
            constant(into, bars);
        }
        if (bars) {
            mark(into, Mark.ABS);
            tokens.expect('|', "'|'");
        }
        for (; open > 0; open--) {
            tokens.expect(')', "')'");
        }
        if (into.deferred != null && (into.marks != 0 || into.forcedWords > 0)) {
            throw new SourceError(
                    into.position, "a value inside neg, abs, sext or lit must be defined above this line");
        }
        // In llvm-mc, lit() has no effect inside bars or sext().
        into.forcedWords = into.marks == Mark.SEXT.bit() ? 0 : into.forcedWords;
    }

    /** Reads {@code -}, {@code neg(} and {@code abs(}, and returns the number of brackets left open. */
    private int signs(WrittenOperand into) {
        int open = 0;
        if (tokens.kind() == '-' && (tokens.peek(1) == '|' || registers.startsAt(1) || isCall(1, Word.Role.ABS))) {
            tokens.advance();
            mark(into, Mark.NEG);
        } else if (acceptCall(Word.Role.NEG)) {
            open += mark(into, Mark.NEG);
        }
        return acceptCall(Word.Role.ABS) ? open + mark(into, Mark.ABS) : open;
    }

    /** Between bars, a bar ends the expression, so only a term may stand there. */
    private void constant(WrittenOperand into, boolean betweenBars) {
        into.kind = OperandKind.CONSTANTS;
        boolean negative = tokens.kind() == '-' && tokens.peek(1) == Token.REAL;
        if (negative || tokens.kind() == Token.REAL) {
            tokens.accept('-');
            into.real = true;
            into.value = negative ? tokens.value() ^ Long.MIN_VALUE : tokens.value();
            tokens.advance();
            return;
        }
        int first = tokens.mark();
        if (tokens.kind() != Token.INTEGER && registers.startsAt(0)) {
            throw tokens.unexpected("a constant");
        }
        into.value = betweenBars ? line.expressions.parseTerm() : line.expressions.parse();
        into.deferred = line.expressions.deferred();
        if (into.deferred != null) {
            refuseForeignRegister(first);
        }
    }

    /** A register of another processor would otherwise pass as an undefined symbol. */
    private void refuseForeignRegister(int first) {
        int after = tokens.mark();
        tokens.reset(first);
        tokens.accept('-');
        String name = tokens.kind() == Token.NAME && !registers.isSymbolAt(0) ? line.word().text : "";
        for (String stem : REGISTER_STEMS) {
            Catalog.Availability elsewhere = name.contains(stem) && line.word().register == null
                    ? line.catalog().register(name)
                    : null;
            if (elsewhere != null) {
                throw new SourceError(
                        tokens.position(),
                        line.set.processor() + " has no register " + name + "; it exists on " + elsewhere.where());
            }
        }
        tokens.reset(after);
    }

    private boolean isCall(int ahead, Word.Role role) {
        return tokens.peek(ahead) == Token.NAME
                && tokens.peek(ahead + 1) == '('
                && line.word(tokens.peekName(ahead)).role == role;
    }

    private boolean acceptCall(Word.Role role) {
        if (!isCall(0, role)) {
            return false;
        }
        tokens.advance();
        tokens.advance();
        return true;
    }

    /** Returns 1, for the bracket that a function opens. */
    private static int mark(WrittenOperand into, Mark mark) {
        into.marks |= mark.bit();
        return 1;
    }
}
