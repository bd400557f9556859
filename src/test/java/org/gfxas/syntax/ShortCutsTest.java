package org.gfxas.syntax;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.gfxas.text.Utf8;
import org.junit.jupiter.api.Test;

/** What spares the scanner its work must give what the scanner would. */
class ShortCutsTest {
    private static final int TRIES = 50_000;

    private final Random random = new Random(25);
    private final Names names = new Names();

    @Test
    void aReplayedStatementHasTheTokensOfAScannedOne() {
        Tokens replayed = new Tokens();
        Tokens scanned = new Tokens();
        StatementCache cache = new StatementCache(new Scanner(names, replayed), replayed);
        Scanner scanner = new Scanner(names, scanned);
        String[] pieces = {"a", "b", "1", " ", ",", "\n", "\n", "\r", ";", "/*", "*/", "\"", "'", "#"};
        for (int i = 0; i < TRIES; i++) {
            // The statement comes three times with one key, each time after other text and before other text.
            String statement = anyOf(4, pieces);
            for (int pass = 0; pass < 3; pass++) {
                int offset = random.nextInt(3);
                byte[] text = Utf8.encode("\n".repeat(offset) + statement + anyOf(pass, pieces) + "\n");
                assertEquals(
                        scanner.scan(text, offset, text.length, pass), cache.scan(i, text, offset, text.length, pass));
                assertEquals(scanner.skip(text, offset, text.length), cache.skip(i, text, offset, text.length));
                assertEquals(describe(scanned), describe(replayed));
            }
        }
    }

    @Test
    void aLineOfWordsHasTheValuesOfItsTokens() {
        Tokens tokens = new Tokens();
        Scanner scanner = new Scanner(names, tokens);
        WordLine line = new WordLine();
        String[] numbers = {"0", "7", "09", "0x", "0xFf", "0xdeadBEEF", "999999999", "4294967296", "b", ".", "-", " "};
        int taken = 0;
        for (int i = 0; i < TRIES; i++) {
            StringBuilder source = new StringBuilder(anyOf(1, " ", "\t") + ".long" + anyOf(2, " ", " ", "\t", "s"));
            for (int item = random.nextInt(3); item >= 0; item--) {
                source.append(anyOf(2, numbers)).append(item > 0 ? ", " : "");
            }
            byte[] text = Utf8.encode(source + anyOf(2, " ", "\r", ";", "//", "/", "#", ",", "1") + "\nnext\n");
            int next = line.read(text, 0, 100);
            if (next >= 0) {
                taken++;
                assertEquals(scanner.scan(text, 0, text.length, 100), next);
                assertEquals(tokens.position(), line.position());
                assertEquals(WordLine.DIRECTIVE, tokens.text());
                for (int word = 0; word < line.count(); word++) {
                    tokens.advance();
                    assertEquals(Token.INTEGER, tokens.kind());
                    assertEquals(tokens.take(), Integer.toUnsignedLong(line.words()[word]));
                    assertEquals(word + 1 < line.count() ? ',' : Token.END, tokens.kind());
                }
            }
        }
        assertTrue(taken > TRIES / 100, "it took only " + taken);
    }

    private String anyOf(int most, String... pieces) {
        StringBuilder text = new StringBuilder();
        for (int count = random.nextInt(most + 1); count > 0; count--) {
            text.append(pieces[random.nextInt(pieces.length)]);
        }
        return text.toString();
    }

    private static List<Object> describe(Tokens tokens) {
        List<Object> all = new ArrayList<>(List.of(tokens.endOfStatement()));
        for (; !tokens.atEnd(); tokens.advance()) {
            all.add(List.of(tokens.kind(), tokens.position(), tokens.text(), tokens.value()));
        }
        return all;
    }
}
