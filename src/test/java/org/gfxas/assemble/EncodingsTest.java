package org.gfxas.assemble;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.gfxas.diagnostic.Location;
import org.gfxas.diagnostic.Message;
import org.junit.jupiter.api.Test;

class EncodingsTest {
    private static final String SOURCE = ".macro m a:vararg\n\t.ascii \"\\a\" ; caf\u00e9\n.endm\nm x\n.byte 2\n";

    @Test
    void everyWayOfSavingGivesTheSameBytes() {
        for (String charset : List.of("UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
            for (String ending : List.of("\n", "\r\n", "\r")) {
                for (String text : List.of("\ufeff" + SOURCE, "\ufeff" + SOURCE.strip())) {
                    byte[] saved = text.replace("\n", ending).getBytes(Charset.forName(charset));
                    assertEquals("7802", Trial.of(saved).text().toString(), charset);
                }
            }
        }
    }

    @Test
    void aWideEncodingWithNoMarkIsNamedAndNotGuessed() {
        for (String charset : List.of("UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE")) {
            List<Message> messages =
                    Trial.of(SOURCE.getBytes(Charset.forName(charset))).messages();
            assertEquals(1, messages.size(), charset);
            assertTrue(messages.get(0).text().contains("without a byte-order mark"), charset);
        }
    }

    @Test
    void aCarriageReturnAloneEndsACommentAmongOtherLineEnds() {
        assertEquals(
                "010203",
                Trial.of(".byte 1\n; a\r.byte 2 // b\r\n# c\r.byte 3\n").text().toString());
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
