package org.gfxas.link;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.fail;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import org.gfxas.assemble.Assembler;
import org.gfxas.assemble.Settings;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.kernel.Origins;
import org.gfxas.kernel.TracedFile;
import org.gfxas.target.TargetRequest;
import org.junit.jupiter.api.Test;

class LinkedOriginsTest {
    private final SourceMap sources = new SourceMap();

    @Test
    void linkedCodeLeadsBackToTheLineOfEachInput() {
        TracedFile first = assemble("a.s", "s_nop 0\n.long 0\ns_endpgm\n");
        TracedFile binary = new TracedFile("b.o", assemble("b.s", "s_endpgm\n").file());
        TracedFile last =
                assemble("c.s", ".section .text.c,\"ax\"\n.p2align 8\n.gfxas_wavefront_size 64\ns_nop 0\ns_endpgm\n");
        TracedFile linked = Linker.link(List.of(first, binary, last), LinkOptions.DEFAULT, error -> fail(error.text()))
                .orElseThrow();
        int text =
                linked.file().sections().indexOf(linked.file().section(".text").orElseThrow());
        Origins origins = linked.origins();

        assertEquals("a.s:3", line(origins.instruction(text, 8)));
        assertEquals("c.s:5", line(origins.instruction(text, 0x104)));
        assertEquals(32, origins.waveSize(text, 8));
        assertEquals(64, origins.waveSize(text, 0x104));
        for (int dataBinaryOrPadding : new int[] {4, 12, 16}) {
            assertEquals(Message.NOWHERE, origins.instruction(text, dataBinaryOrPadding));
        }
    }

    private String line(int position) {
        return sources.file(position) + ":" + sources.line(position);
    }

    private TracedFile assemble(String name, String source) {
        Settings settings = Settings.of(TargetRequest.OPEN.withProcessor("gfx1100"));
        byte[] text = source.getBytes(StandardCharsets.UTF_8);
        return Assembler.assemble(name, text, settings, path -> Optional.empty(), sources, error -> fail(error.text()))
                .object();
    }
}
