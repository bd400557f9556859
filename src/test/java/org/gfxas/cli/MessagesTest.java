package org.gfxas.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gfxas.Diagnostic;
import org.gfxas.Place;
import org.gfxas.TextRange;
import org.junit.jupiter.api.Test;

class MessagesTest {
    @Test
    void theCaretFollowsTabsAndCodePoints() {
        assertEquals(
                "k.s:3:4: error: wrong [rule]\n\t\ud83d\ude00?x\n\t  ^\ngfxas: note: more\n",
                text(at("\t\ud83d\ude00\033x", 4, "wrong")));
    }

    @Property(seed = "1", tries = 200)
    void aClippedLineKeepsTheCaretOnItsCharacter(
            @ForAll @IntRange(max = 400) int before, @ForAll @IntRange(max = 400) int after) {
        List<String> lines = text(at("a".repeat(before) + "X" + "b".repeat(after), before + 1, "wrong"))
                .lines()
                .toList();
        assertEquals(lines.get(1).indexOf('X'), lines.get(2).indexOf('^'));
        assertTrue(lines.get(1).length() <= 166, lines.get(1));
    }

    @Test
    void jsonEscapesWhatItMust() {
        assertEquals(
                "{\"severity\":\"error\",\"file\":\"k.s\",\"line\":3,\"column\":1,\"message\":\"\\\"a\\\\b\\\"\\u000a\","
                        + "\"check\":\"rule\",\"notes\":[{\"message\":\"more\"}],\"end_column\":2}\n",
                JsonMessages.line(at("x", 1, "\"a\\b\"\n")));
    }

    private static Diagnostic at(String line, int column, String message) {
        return new Diagnostic(
                Diagnostic.Severity.ERROR,
                Optional.of(new Place.InSource("k.s", 3, column, line)),
                message,
                Optional.of("rule"),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                OptionalInt.empty(),
                List.of(new Diagnostic.Note(Optional.empty(), "more")),
                Optional.of(new TextRange("k.s", 3, column, column + 1)),
                List.of());
    }

    private static String text(Diagnostic diagnostic) {
        StringBuilder text = new StringBuilder();
        new TextMessages(text, false).append(diagnostic);
        return text.toString();
    }
}
