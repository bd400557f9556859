package org.gfxas.parser;

import org.gfxas.diagnostic.Message;
import org.gfxas.document.MessagePackWriter;
import org.gfxas.document.ScalarTyping;
import org.gfxas.document.YamlReader;
import org.gfxas.elf.Bytes;

/** Loads the YAML parser and the MessagePack writer. Run on a second thread, it hides most of their start-up. */
public final class WarmUp {
    private static final String YAML = "---\na: [1, 'b']\nc:\n  - {d: e}\n...\n";

    private WarmUp() {}

    public static void run() {
        Bytes yaml = Bytes.of(YAML);
        MessagePackWriter.write(YamlReader.read(yaml, Message.NOWHERE, ScalarTyping.LLVM_22));
    }
}
