package org.gfxas.assemble;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gfxas.assemble.state.Listener;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.elf.Bytes;
import org.gfxas.target.TargetRequest;

/** One run of the assembler on a source that can include itself as {@code self.s}. */
record Trial(AssemblyResult result, List<Message> messages, SourceMap sources) {
    static Trial of(String source, Listener... listeners) {
        return of(source.getBytes(StandardCharsets.UTF_8), listeners);
    }

    static Trial of(byte[] source, Listener... listeners) {
        List<Message> messages = new ArrayList<>();
        SourceMap sources = new SourceMap();
        AssemblyResult result = Assembler.assemble(
                "self.s",
                source,
                Settings.of(TargetRequest.OPEN.withProcessor("gfx1010")),
                path -> path.equals("self.s") ? Optional.of(source) : Optional.empty(),
                sources,
                messages::add,
                listeners);
        return new Trial(result, messages, sources);
    }

    /** The contents of {@code .text}, after a run with no message. */
    Bytes text() {
        assertEquals(List.of(), messages);
        return result.object().file().section(".text").orElseThrow().contents();
    }
}
