package org.gfxas.assemble;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.gfxas.diagnostic.Location;
import org.junit.jupiter.api.Test;

class EncodingsTest {
    private static final String SOURCE = ".macro m a:vararg\n\t.ascii \"\\a\" ; caf\u00e9\n.endm\nm x\n.byte 2\n";

    @Test
    void everyWayOfSavingGivesTheSameBytes() {
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
            for (String ending : List.of("\n", "\r\n", "\r")) {
                for (String text : List.of(SOURCE, "\ufeff" + SOURCE, SOURCE.strip())) {
                    byte[] saved = text.replace("\n", ending).getBytes(Charset.forName(charset));
                    assertEquals("7802", Trial.of(saved).text().toString(), charset);
                }
            }
        }
    }

    @Test
    void aStringKeepsItsBytes() {
        String source = ".ascii \"\u00e9\"";
        assertEquals("c3a9", Trial.of(source).text().toString());
        assertEquals(
                "e9",
                Trial.of(source.getBytes(StandardCharsets.ISO_8859_1)).text().toString());
    }

    @Test
    void aColumnCountsCharactersInEitherEncoding() {
        String line = ".ascii \"\u00e9\" oops";
        for (Charset charset : List.of(StandardCharsets.UTF_8, StandardCharsets.ISO_8859_1)) {
            Trial trial = Trial.of(("\r\n" + line + "\r\n").getBytes(charset));
            assertEquals(
                    new Location("self.s", 2, 12, 16, line),
                    trial.sources().locate(trial.messages().get(0).position()));
        }
    }
}
