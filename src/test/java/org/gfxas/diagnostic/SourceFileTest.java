package org.gfxas.diagnostic;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SourceFileTest {
    private static final String TEXT = "one\r\n\n# 41 \"sizes.h\"\ntwo\nthree\n";

    private static SourceFile file(String text) {
        return new SourceFile("a.s", text.getBytes(UTF_8));
    }

    private static String spell(SourceFile file, int offset) {
        return file.name(offset) + ":" + file.line(offset) + ":"
                + file.decode(offset).text();
    }

    @Test
    void linesAreFoundInAnyOrder() {
        SourceFile file = file(TEXT);
        assertEquals(
                List.of("a.s:1:one", "sizes.h:41:two", "a.s:2:", "sizes.h:42:three", "a.s:1:one"),
                Stream.of("one", "two", "\n#", "three", "\r")
                        .map(part -> spell(file, TEXT.indexOf(part)))
                        .toList());
    }

    @Test
    void theEndOfATextIsInItsLastLine() {
        assertEquals("sizes.h:42:three", spell(file(TEXT), TEXT.length()));
        assertEquals("a.s:2:two", spell(file("one\ntwo"), 7));
        assertEquals("a.s:1:", spell(file(""), 0));
    }
}
