package org.gfxas.kernel.syntax;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.CommonToken;
import org.antlr.v4.runtime.ListTokenSource;
import org.gfxas.diagnostic.Message;
import org.gfxas.elf.Bytes;
import org.gfxas.kernel.document.MessagePackWriter;
import org.gfxas.kernel.document.ScalarTyping;
import org.gfxas.kernel.document.YamlReader;
import org.gfxas.kernel.grammar.DirectiveParser;

/** Loads ANTLR, the YAML parser and the MessagePack writer. Run on a second thread, it hides most of their start-up. */
public final class WarmUp implements Runnable {
    private static final String YAML = "---\na: [1, 'b']\nc:\n  - {d: e}\n...\n";

    @Override
    public void run() {
        List<CommonToken> directive = List.of(
                new CommonToken(DirectiveParser.AMDGCN_TARGET),
                new CommonToken(DirectiveParser.STRING),
                new CommonToken(DirectiveParser.EOL));
        new DirectiveParser(new BufferedTokenStream(new ListTokenSource(directive))).directive();
        Bytes yaml = Bytes.wrap(YAML.getBytes(StandardCharsets.US_ASCII));
        MessagePackWriter.write(YamlReader.read(yaml, Message.NOWHERE, ScalarTyping.LLVM_22));
    }
}
