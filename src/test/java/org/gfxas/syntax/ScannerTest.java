package org.gfxas.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;

class ScannerTest {
    @Property(seed = "1", tries = 3000)
    void skippingEndsAStatementWhereScanningDoes(
            @ForAll @StringLength(max = 16) @Chars({'a', '.', '1', ' ', '\n', '/', '*', '"', '\'', '\\', ';', '#'})
                    String source) {
        byte[] text = (source + "\n").getBytes(StandardCharsets.US_ASCII);
        Scanner scanner = new Scanner(new Names(), new Tokens());
        assertEquals(scanner.scan(text, 0, text.length, 0), scanner.skip(text, 0, text.length));
    }

    @Property(seed = "2", tries = 100)
    void namesGetTheSameNumberOnlyIfTheyAreTheSame(
            @ForAll List<@StringLength(max = 12) @Chars({'\0', '\1', 'a', '\u00ff'}) String> spellings) {
        Names names = new Names();
        Map<String, Integer> numbers = new HashMap<>();
        for (String spelling : spellings) {
            numbers.putIfAbsent(spelling, numbers.size());
            assertEquals(numbers.get(spelling), names.intern(spelling));
        }
    }
}
