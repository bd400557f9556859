package org.gfxas.document;

import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Bytes;

/** Reads YAML into nodes that know their place in the source. Only a text that is not plain loads the full parser. */
public final class YamlReader {
    private YamlReader() {}

    /**
     * Reads the first document, as LLVM does, or throws a {@link SourceError}.
     *
     * @param base the position of the first byte, or {@link Message#NOWHERE} for text from no source
     */
    public static Node read(Bytes text, int base, ScalarTyping typing) {
        return read(text, base, typing, Reporter.NONE);
    }

    /** The same, with a warning for each line of a block scalar that loses text to a comment. */
    public static Node read(Bytes text, int base, ScalarTyping typing, Reporter reporter) {
        Node plain = PlainYamlReader.read(text, base, typing);
        return plain != null ? plain : FullYamlReader.read(text, base, typing, reporter);
    }
}
