package org.gfxas.isa.encode;

import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.NamedRegister;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Property;
import org.gfxas.isa.RegisterFile;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/** Reads a register in any of its spellings: {@code v5}, {@code v[4:7]}, {@code [v4,v5]}, {@code v5.h}, {@code vcc}. */
final class RegisterReader {
    /** Bit N is set if there are tuples of N registers. */
    private static final long TUPLE_WIDTHS = 0x1ffeL | 1L << 16 | 1L << 32;

    private final Line line;
    private final Tokens tokens;
    private final MachineCode code;
    private final WrittenOperand member = new WrittenOperand();
    private final int vgprReach;
    private boolean xnack = true;

    RegisterReader(Line line, MachineCode code) {
        this.line = line;
        this.tokens = line.tokens;
        this.code = code;
        vgprReach = line.set.get(Property.VGPR_REACH);
    }

    void setXnack(boolean possible) {
        xnack = possible;
    }

    /** Whether a register starts this many tokens ahead. */
    boolean startsAt(int ahead) {
        if (tokens.peek(ahead) != Token.NAME) {
            return tokens.peek(ahead) == '[';
        }
        if (isSymbolAt(ahead)) {
            return false;
        }
        Word.Role role = line.word(tokens.peekName(ahead)).role;
        return role == Word.Role.NUMBERED_REGISTER
                || role == Word.Role.NAMED_REGISTER
                || (role == Word.Role.REGISTER_FILE && tokens.peek(ahead + 1) == '[');
    }

    /** A name with a relocation specifier, as in {@code v0@rel32@lo}, is a symbol whatever it is called. */
    boolean isSymbolAt(int ahead) {
        return tokens.peek(ahead + 1) == '@';
    }

    /** Reads a register if one starts at the cursor. */
    boolean accept(WrittenOperand into) {
        if (tokens.kind() == '[') {
            list(into);
            return true;
        }
        return tokens.kind() == Token.NAME && !isSymbolAt(0) && accept(line.word(), into);
    }

    /** The same, when the cursor is known to be on this word. */
    boolean accept(Word word, WrittenOperand into) {
        int position = tokens.position();
        if (word.role == Word.Role.NUMBERED_REGISTER) {
            tokens.take();
            place(word.file, word.number, 1, word.half, into, position);
        } else if (word.role == Word.Role.REGISTER_FILE && tokens.peek(1) == '[') {
            range(word.file, into, position);
        } else if (word.register != null) {
            named(word.register, into, position);
            tokens.advance();
        } else {
            return false;
        }
        return true;
    }

    private void range(RegisterFile file, WrittenOperand into, int position) {
        tokens.take();
        tokens.take();
        long first = line.expressions.parseConstant("a register's number");
        long last = tokens.accept(':') ? line.expressions.parseConstant("a register's number") : first;
        tokens.expect(']', "']'");
        if (first < 0 || first > last) {
            throw new SourceError(
                    position,
                    first < 0
                            ? "a register's number cannot be " + first
                            : "the first register of a tuple, " + first + ", is above its last, " + last);
        }
        Word.Role half = Word.Role.OTHER;
        if (first == last && tokens.kind() == Token.NAME) {
            Word.Role role = line.word().role;
            if (role == Word.Role.LOW_HALF || role == Word.Role.HIGH_HALF) {
                half = role;
                tokens.advance();
            }
        }
        place(file, first, last - first + 1, half, into, position);
    }

    private void place(RegisterFile file, long first, long width, Word.Role half, WrittenOperand into, int position) {
        int count = line.set.get(file.count());
        if (first >= count || width > (file == RegisterFile.VGPR ? vgprReach : count) - first || width < 1) {
            throw new SourceError(position, file.describeLimit(line.set));
        }
        if (width > 1) {
            checkTuple(file, (int) first, (int) width, position);
        }
        int end = (int) (first + width);
        int base = OperandKind.FIRST_VECTOR_CODE;
        OperandKind kind = OperandKind.SGPR;
        if (file == RegisterFile.VGPR) {
            code.lowestVgpr = Math.min(code.lowestVgpr, end > count ? 0 : (int) first);
            code.nextFreeVgpr = Math.max(code.nextFreeVgpr, end);
            into.highHalf = half == Word.Role.HIGH_HALF;
            kind = OperandKind.ofVgpr(first >= OperandKind.LOW_VGPRS, half != Word.Role.OTHER);
        } else if (half != Word.Role.OTHER) {
            throw new SourceError(position, "only a VGPR has halves");
        } else if (file == RegisterFile.AGPR) {
            code.nextFreeAgpr = Math.max(code.nextFreeAgpr, end);
            kind = OperandKind.AGPR;
        } else if (file == RegisterFile.SGPR) {
            code.nextFreeSgpr = Math.max(code.nextFreeSgpr, end);
            base = 0;
        } else {
            base = line.set.get(Property.FIRST_TTMP);
        }
        into.setRegister(kind, base + (int) first, (int) width);
    }

    private static void checkTuple(RegisterFile file, int first, int width, int position) {
        if (width >= Long.SIZE || (TUPLE_WIDTHS >>> width & 1) == 0) {
            throw new SourceError(position, "a tuple has up to 12 registers, or 16 or 32; this one has " + width);
        }
        int alignment = file.alignment(width);
        if (first % alignment != 0) {
            throw new SourceError(
                    position,
                    "a tuple of " + width + " " + file + "s must start at "
                            + (width == 2 ? "an even register" : "a multiple of " + alignment));
        }
    }

    private void named(NamedRegister register, WrittenOperand into, int position) {
        if (!xnack && register.name().startsWith("xnack_mask")) {
            throw new SourceError(
                    position, line.set.processor() + " has no " + register.name() + ", since it has no xnack");
        }
        into.setRegister(register.kind(), register.code(), register.width());
    }

    private void list(WrittenOperand into) {
        int position = tokens.position();
        tokens.advance();
        Word first = listMember(into);
        int count = 1;
        Word last = first;
        for (; tokens.accept(','); count++) {
            int memberPosition = tokens.position();
            last = listMember(member);
            boolean sameFile = (first.register == null) == (last.register == null) && first.file == last.file;
            if (!sameFile || member.code != into.code + count) {
                throw new SourceError(
                        memberPosition, "the registers in a list must be of one kind and follow one another");
            }
        }
        tokens.expect(']', "',' or ']'");
        if (first.register == null) {
            int base = first.file == RegisterFile.TTMP ? line.set.get(Property.FIRST_TTMP) : 0;
            place(first.file, into.code % OperandKind.FIRST_VECTOR_CODE - base, count, Word.Role.OTHER, into, position);
        } else if (count > 1) {
            if (count > 2 || !first.text.endsWith("_lo")) {
                throw new SourceError(position, "a list of named registers is the _lo and the _hi half of one");
            }
            into.setRegister(first.register.kind(), into.code, 2);
        }
    }

    private Word listMember(WrittenOperand into) {
        int position = tokens.position();
        Word word = tokens.kind() == Token.NAME ? line.word() : null;
        if (word == null || !accept(word, into)) {
            throw tokens.unexpected("a register");
        }
        if (into.width > 1 || (into.kind & OperandKind.HALVES) != 0) {
            throw new SourceError(position, "a list holds single 32-bit registers");
        }
        return word;
    }
}
