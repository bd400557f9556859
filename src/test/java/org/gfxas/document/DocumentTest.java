package org.gfxas.document;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.HexFormat;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.CharRange;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DocumentTest {
    private static final Bytes SAMPLE = MessagePackWriter.write(
            read("{a: [1, -200, 18446744073709551615, 0.5, 0.0, true, !nil x], bb: {c: some text}, d: []}"));

    @Test
    void whatIsUnpackedPacksToTheSameBytes() {
        assertEquals(SAMPLE, MessagePackWriter.write(MessagePackReader.read(SAMPLE)));
    }

    @Test
    void everyTruncationIsDamage() {
        for (int length = 0; length < SAMPLE.length(); length++) {
            Bytes cut = SAMPLE.slice(0, length);
            assertTrue(refusal(() -> MessagePackReader.read(cut)).endsWith("it ends inside a value"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "db7fffffff, it ends inside a value",
        "dd7fffffff, it ends inside a value",
        "dfffffffff, it is no MessagePack",
        "c1,         it is no MessagePack",
        "819000,     a key is a list or a map",
        "d40100,     it holds an extension type"
    })
    void noLengthOrTypeIsTrusted(String hex, String why) {
        assertTrue(
                refusal(() -> MessagePackReader.read(Bytes.wrap(HexFormat.of().parseHex(hex))))
                        .endsWith(why));
    }

    @Test
    void nestingHasALimit() {
        read("[".repeat(Node.DEPTH_LIMIT) + "]".repeat(Node.DEPTH_LIMIT));
        assertTrue(refusal(() -> read("[".repeat(100_000))).contains("limit of 200"));
        assertTrue(refusal(() -> read("a: &a " + nested("1") + "\nb: " + nested("*a")))
                .contains("limit of 200"));
        byte[] packed = HexFormat.of().parseHex("91".repeat(100_000));
        assertTrue(refusal(() -> MessagePackReader.read(Bytes.wrap(packed))).contains("limit of 200"));
    }

    @Test
    void aliasesHaveALimit() {
        StringBuilder yaml = new StringBuilder("a0: &a0 x\n");
        for (int i = 1; i < 40; i++) {
            yaml.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
        }
        assertTrue(refusal(() -> read(yaml.toString())).startsWith("YAML aliases expand past the limit"));
    }

    @Property(seed = "1")
    void aQuotedStringIsReadBack(@ForAll @CharRange(from = 0, to = 255) String bytes) {
        Node read = read("key: !str " + YamlQuoting.quoteIfNeeded(bytes) + "\n");
        assertEquals(bytes, ((Mapping) read).string("key").orElseThrow());
    }

    @Property(seed = "1", tries = 5000)
    void anyTextGivesADocumentOrAnErrorInsideIt(@ForAll("fragments") List<String> fragments) {
        String yaml = String.join("", fragments) + "\n";
        try {
            Bytes packed = MessagePackWriter.write(read(yaml));
            assertEquals(
                    packed.length(),
                    MessagePackWriter.write(MessagePackReader.read(packed)).length());
        } catch (SourceError e) {
            assertTrue(e.message().position() >= 0
                    && e.message().position() <= Bytes.of(yaml).length());
        }
    }

    @Provide
    Arbitrary<List<String>> fragments() {
        return Arbitraries.of(
                        "a",
                        "1",
                        ": ",
                        "- ",
                        "\n",
                        " ",
                        "\t",
                        "[",
                        "]",
                        "{",
                        "}",
                        ",",
                        "'",
                        "\"",
                        "\\",
                        "\\U",
                        "ffffffff",
                        "&a ",
                        "*a",
                        "!int ",
                        "!",
                        "%",
                        "|",
                        "? ",
                        "#",
                        ";",
                        "/*",
                        "*/",
                        "---",
                        "...",
                        "\0",
                        "\udcff",
                        "\u00e9",
                        "\ud83d\udc80",
                        "\u0663")
                .list()
                .ofMaxSize(12);
    }

    private static String nested(String core) {
        return "[".repeat(150) + core + "]".repeat(150);
    }

    private static Node read(String yaml) {
        return YamlReader.read(Bytes.of(yaml), 0, ScalarTyping.LLVM_22);
    }

    private static String refusal(Runnable action) {
        return assertThrows(SourceError.class, action::run).message().text();
    }
}
