package org.gfxas.kernel.syntax;

import org.gfxas.diagnostic.Message;
import org.gfxas.elf.Bytes;
import org.gfxas.kernel.document.MessagePackWriter;
import org.gfxas.kernel.document.ScalarTyping;
import org.gfxas.kernel.document.YamlReader;

/** Loads the YAML parser and the MessagePack writer. Run on a second thread, it hides most of their start-up. */
public final class WarmUp implements Runnable {
    private static final String YAML = "---\na: [1, 'b']\nc:\n  - {d: e}\n...\n";

    @Override
    public void run() {
        Bytes yaml = Bytes.of(YAML);
        MessagePackWriter.write(YamlReader.read(yaml, Message.NOWHERE, ScalarTyping.LLVM_22));
    }
}
