package org.gfxas.document;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.util.List;
import java.util.Random;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the plain reader takes, the full one reads to the same nodes at the same places, and has no message for. */
class PlainYamlReaderTest {
    private static final int DOCUMENTS = 3000;
    private static final int EDITS_OF_EACH = 30;

    private static final List<String> SCALARS = List.of(
            "a",
            ".name",
            "k.kd",
            "OpenCL C",
            "a - b",
            "8",
            "-1",
            "0x10",
            "010",
            "1.5",
            "+2",
            "true",
            "no",
            "null",
            "inf",
            "amdgcn-amd-amdhsa--gfx942",
            "'float*'",
            "\"a; b # c // d\"",
            "''",
            "'a: [b'",
            "f(x)",
            "$v",
            "a*b",
            "<<",
            "=");

    private static final List<String> LINE_ENDS = List.of(
            "\n", "\n", "\n", " \n", "\r\n", "\n\n", " # it's\n", "; [\n", " // \u00e9\n", "\n   ; c\n", "\n# c\n");

    private static final List<String> INSERTIONS = List.of(
            " ", "  ", "\n", "\n ", "\r", "\t", "\0", ":", ": ", "-", "- ", ",", "[", "]", "{", "}", "#", " #", ";",
            "/", "//", "/*", "*/", "'", "\"", "\\", "*", "&", "!", "|", ">", "?", "%", "@", "`", "~", "a", "1", ".",
            "...", "\n...\n", "---", "\n---\n", "\n--- ", "\n... ", "\u00a0", "\u007f");

    private final Random random = new Random(25);

    @Test
    void readsGeneratedDocumentsAsTheFullReaderDoes() {
        for (int i = 0; i < DOCUMENTS; i++) {
            String text = document();
            assertTrue(agreesIfPlain(text), text);
        }
    }

    @Test
    void agreesOrGivesUpAfterRandomEdits() {
        int taken = 0;
        for (int i = 0; i < DOCUMENTS; i++) {
            String text = document();
            for (int edit = 0; edit < EDITS_OF_EACH; edit++) {
                taken += agreesIfPlain(edited(edit % 2 == 0 ? text : edited(text))) ? 1 : 0;
            }
        }
        int all = DOCUMENTS * EDITS_OF_EACH;
        assertTrue(taken > all / 10 && taken < all * 9 / 10, "both outcomes must be common, but it took " + taken);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "a:\n",
                "a: 1\na: 2\n",
                "{a: 1, 'a': 2}\n",
                "a: b\n  c\n",
                "a: [1,\n  2]\n",
                "a: &x 1\n",
                "a: !str 1\n",
                "a: 'it''s'\n",
                "a: |\n  b\n",
                "a: 1\n...\nb: 2\n"
            })
    void leavesTheRestToTheFullReader(String text) {
        assertNull(PlainYamlReader.read(Bytes.of(text), 0, ScalarTyping.LLVM_22));
    }

    @Test
    void keepsToTheLimitsOfTheFullReader() {
        for (int depth = Node.DEPTH_LIMIT - 3; depth <= Node.DEPTH_LIMIT + 3; depth++) {
            agreesIfPlain("[".repeat(depth) + "]".repeat(depth) + "\n");
            agreesIfPlain("- ".repeat(depth) + "a: 1\n");
        }
        for (int length = 1020; length <= 1030; length++) {
            agreesIfPlain("k".repeat(length) + ": 1\n");
        }
        StringBuilder many = new StringBuilder();
        for (int key = 0; key < 100; key++) {
            many.append("k").append(key).append(": 1\n");
        }
        assertTrue(agreesIfPlain(many.toString()));
        assertNull(PlainYamlReader.read(Bytes.of(many + "k7: 1\n"), 0, ScalarTyping.LLVM_22));
    }

    @Test
    void readsWhatTheWriterPrints() {
        String text = "amdhsa.kernels:\n- .args:\n  - {.size: 8, .type_name: 'float*'}\n  .language: OpenCL C\n";
        String printed = YamlWriter.write(YamlReader.read(Bytes.of(text), 0, ScalarTyping.LLVM_22));
        assertNotNull(PlainYamlReader.read(Bytes.of(printed), 0, ScalarTyping.LLVM_22), printed);
    }

    /** Returns whether the plain reader took the text. */
    private boolean agreesIfPlain(String text) {
        ScalarTyping typing = pick(List.of(ScalarTyping.values()));
        int base = random.nextInt(8) == 0 ? Message.NOWHERE : 1000;
        Node plain = PlainYamlReader.read(Bytes.of(text), base, typing);
        if (plain != null) {
            try {
                assertEquals(FullYamlReader.read(Bytes.of(text), base, typing, message -> fail(text)), plain, text);
            } catch (SourceError e) {
                fail(e.message().text() + " in\n" + text);
            }
        }
        return plain != null;
    }

    private String edited(String text) {
        int at = random.nextInt(text.length() + 1);
        int removed = Math.min(random.nextInt(3), text.length() - at);
        return text.substring(0, at) + (random.nextInt(4) == 0 ? "" : pick(INSERTIONS)) + text.substring(at + removed);
    }

    private String document() {
        int indent = random.nextInt(2);
        return (random.nextBoolean() ? "---" + pick(LINE_ENDS) : "")
                + " ".repeat(indent)
                + block(indent, 3, random.nextInt(8) == 0)
                + (random.nextBoolean() ? "..." + pick(LINE_ENDS) : "");
    }

    /** Its first line has been indented already. */
    private String block(int column, int depth, boolean isList) {
        StringBuilder text = new StringBuilder();
        for (int i = 0, count = 1 + random.nextInt(3); i < count; i++) {
            text.append(i == 0 ? "" : " ".repeat(column));
            boolean nests = depth > 0 && random.nextInt(3) == 0;
            boolean ofList = random.nextBoolean();
            String lead = (isList ? "-" : key(i)) + " ".repeat(1 + random.nextInt(2));
            if (!nests) {
                text.append(lead).append(inline(2)).append(pick(LINE_ENDS));
            } else if (isList) {
                text.append(lead).append(block(column + lead.length(), depth - 1, ofList));
            } else {
                int inner = column + random.nextInt(3) + (ofList ? 0 : 1);
                text.append(lead).append(pick(LINE_ENDS)).append(" ".repeat(inner));
                text.append(block(inner, depth - 1, ofList));
            }
        }
        return text.toString();
    }

    private String inline(int depth) {
        if (depth == 0 || random.nextInt(3) > 0) {
            return pick(SCALARS);
        }
        boolean isList = random.nextBoolean();
        StringBuilder text = new StringBuilder(isList ? "[" : "{");
        for (int i = 0, count = random.nextInt(4); i < count; i++) {
            text.append(i == 0 ? "" : ",").append(spaces()).append(isList ? "" : key(i) + " ");
            text.append(inline(depth - 1)).append(spaces());
        }
        return text.append(isList ? "]" : "}").toString();
    }

    private String key(int number) {
        return pick(List.of("k#", ".k#", "#", "'k #'", "a b#")).replace("#", Integer.toString(number)) + spaces() + ":";
    }

    private String spaces() {
        return random.nextInt(3) == 0 ? " " : "";
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
