package org.gfxas.assemble;

import java.util.StringJoiner;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.isa.decode.InstructionPrinter;
import org.gfxas.isa.encode.InstructionEncoder;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * Other assemblers fill the bits that an instruction has no use for otherwise than LLVM does. A last modifier says which
 * bits of each word to flip, so that such an instruction can be written as text:
 *
 * <pre>
 * v_nop flip_bits:[0x100]          7e000100 in the place of 7e000000
 * </pre>
 */
public final class FlippedBits {
    private static final String MODIFIER = "flip_bits";

    private final Tokens tokens;
    private final int name;
    private final int[] masks = new int[Encoding.MOST_WORDS];
    private int count;
    private int position;
    private @Nullable InstructionDecoder decoder;
    private @Nullable InstructionPrinter printer;

    FlippedBits(Tokens tokens, Names names) {
        this.tokens = tokens;
        name = names.intern(MODIFIER);
    }

    /** The modifier for one or more masks, with a blank before it. */
    public static String spell(int... masks) {
        int count = masks.length;
        while (count > 1 && masks[count - 1] == 0) {
            count--;
        }
        StringJoiner text = new StringJoiner(",", " " + MODIFIER + ":[", "]");
        for (int i = 0; i < count; i++) {
            text.add(masks[i] == 0 ? "0" : "0x" + Integer.toHexString(masks[i]));
        }
        return text.toString();
    }

    /** Encodes the statement at the cursor, with or without the modifier. */
    MachineCode encode(InstructionEncoder encoder) {
        MachineCode code = encoder.encode(take());
        if (code.isFlipped()) {
            applyTo(code);
        }
        return code;
    }

    /** Takes the modifier off the statement at the cursor, if it ends with one. */
    private boolean take() {
        int open = tokens.length() - 1;
        if (tokens.peek(open) != ']') {
            return false;
        }
        while (open > 2 && tokens.peek(open) != '[') {
            open--;
        }
        if (open <= 2
                || tokens.peek(open - 1) != ':'
                || tokens.peek(open - 2) != Token.NAME
                || tokens.peekName(open - 2) != name) {
            return false;
        }
        int start = tokens.mark();
        tokens.reset(start + open - 2);
        position = tokens.position();
        tokens.reset(start + open);
        for (count = 0; count == 0 || tokens.kind() == ','; count++) {
            tokens.advance();
            if (tokens.kind() != Token.INTEGER || tokens.value() >>> Integer.SIZE != 0 || count == masks.length) {
                throw tokens.unexpected("a number of 32 bits for each word of the instruction");
            }
            masks[count] = (int) tokens.value();
            tokens.advance();
        }
        tokens.expect(']', "']'");
        tokens.expectEnd();
        tokens.endAt(start + open - 2);
        tokens.reset(start);
        return true;
    }

    /** Throws unless the instruction stays what the line says, as it may not once the line has been edited. */
    private void applyTo(MachineCode code) {
        if (code.fixup() != null) {
            throw new SourceError(position, MODIFIER + " cannot go with an operand that waits for a symbol");
        }
        String before = reading(code);
        for (int word = 0; word < Math.min(count, code.wordCount()); word++) {
            code.flip(word, masks[word]);
        }
        String after = reading(code);
        if (count > code.wordCount() || !after.equals(before)) {
            throw new SourceError(
                    position,
                    MODIFIER + " is for bits that the instruction has no use for, but these make it "
                            + (count > code.wordCount() || after.isEmpty() ? "another" : "'" + after + "'")
                            + "; remove it");
        }
    }

    /** Empty if the words are no instruction of their number. */
    private String reading(MachineCode code) {
        if (decoder == null || printer == null || decoder.waveSize() != code.waveSize()) {
            decoder = new InstructionDecoder(code.set(), code.waveSize());
            printer = new InstructionPrinter(code.set());
        }
        Decoded decoded = decoder.decode(code.words(), 0, code.wordCount());
        return decoded != null && decoded.isUnderstood() && decoded.size() == code.wordCount() * Integer.BYTES
                ? printer.print(decoded)
                : "";
    }
}
