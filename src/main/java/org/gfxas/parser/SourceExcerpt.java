package org.gfxas.parser;

import java.util.Arrays;
import org.gfxas.elf.Bytes;
import org.gfxas.syntax.Tokens;

/** Whole lines copied from a source, and the position of their first byte. */
public record SourceExcerpt(Bytes text, int position) {
    /** The statement from the cursor on, which stays where it is. */
    static SourceExcerpt restOf(Tokens tokens) {
        int mark = tokens.mark();
        int start = tokens.start();
        int position = tokens.position();
        tokens.skipToEnd();
        byte[] text = Arrays.copyOfRange(tokens.source(), start, tokens.start() + 1);
        text[text.length - 1] = '\n';
        tokens.reset(mark);
        return new SourceExcerpt(Bytes.wrap(text), position);
    }
}
