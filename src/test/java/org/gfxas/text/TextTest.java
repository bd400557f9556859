package org.gfxas.text;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TextTest {
    /** Characters of each length, U+FFFD itself, a pair that ends like a kept byte, and each kind of invalid run. */
    private static final String[] PIECES =
            "61 00 7f c3a9 e282ac efbfbd f09f9280 80 ff c3 e282 f09f92 c080 edb280 eda0bd f4908080".split(" ");

    @Test
    void anyBytesComeBackAndKeepTheirOrder() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            byte[] first = bytes(random);
            byte[] second = bytes(random);
            String text = Utf8.decode(first);
            assertArrayEquals(first, Utf8.encode(text));
            assertEquals(
                    Integer.signum(Arrays.compareUnsigned(first, second)),
                    Integer.signum(Utf8.compare(text, Utf8.decode(second))));
            assertTrue(StandardCharsets.UTF_8.newEncoder().canEncode(Utf8.wellFormed(text)));
        }
    }

    @Test
    void onlyInvalidBytesAreKept() {
        String text = Utf8.decode(HexFormat.of().parseHex("0061c3a9fff09f9280e28200"), 1, 10);
        assertEquals("a\u00e9\udcff\ud83d\udc80\udce2\udc82", text);
        assertEquals("a\u00e9\ufffd\ud83d\udc80\ufffd\ufffd", Utf8.wellFormed(text));
    }

    @Test
    void whatCouldMisleadIsEscapedOnce() {
        String shown = Printable.whole("\u00e9\ud83d\udc80\\ \n\r\t\033\177\u0085\u2028\u2029\u202e\udcff");
        assertEquals("\u00e9\ud83d\udc80\\ \\n\\r\\t\\x1b\\x7f\\u0085\\u2028\\u2029\\u202e\\xff", shown);
        assertEquals(shown, Printable.whole(shown));
    }

    @Test
    void aLongNameIsCutBetweenCharacters() {
        String longest = "a" + "\ud83d\udc80".repeat(199);
        assertEquals("'" + longest + "'", Printable.quote(longest));
        assertEquals(longest + "...", Printable.brief(longest + "b"));
    }

    private static byte[] bytes(Random random) {
        StringBuilder hex = new StringBuilder();
        for (int left = random.nextInt(5); left > 0; left--) {
            hex.append(PIECES[random.nextInt(PIECES.length)]);
        }
        return HexFormat.of().parseHex(hex);
    }
}
