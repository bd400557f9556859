package org.gfxas.disassemble.write;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/** The text so far, and the state that an assembler has at its end. */
final class SourceText {
    private static final String INDENT = "  ";
    private static final int COMMENT_COLUMN = 48;

    private final StringBuilder text = new StringBuilder();
    private final Map<Label, Integer> firstMentions = new HashMap<>();
    private String section = "";
    private int waveSize;
    private boolean mayBreak;

    /** By the offset at which each stretch of the text starts. */
    private final NavigableMap<Integer, @Nullable Topic> topics = new TreeMap<>();

    /** Says what the lines from here on are about; null if nothing that a comparison shows. */
    void turnTo(@Nullable Topic topic) {
        topics.put(text.length(), topic);
    }

    /** Without blank lines. */
    Map<Topic, List<String>> byTopic() {
        Map<Topic, List<String>> lines = new LinkedHashMap<>();
        topics.forEach((start, topic) -> {
            if (topic != null) {
                Integer end = topics.higherKey(start);
                text.substring(start, end == null ? text.length() : end)
                        .lines()
                        .filter(line -> !line.isEmpty())
                        .forEach(line -> lines.computeIfAbsent(topic, fresh -> new ArrayList<>())
                                .add(line));
            }
        });
        return lines;
    }

    /** A line from the first column. */
    void line(String line) {
        text.append(line).append('\n');
        mayBreak = true;
    }

    /** A line that leads to what follows, so that no paragraph starts after it. */
    void heading(String line) {
        line(line);
        mayBreak = false;
    }

    void comment(String comment) {
        heading("// " + Printable.whole(comment));
    }

    /** An indented line. */
    void statement(String statement, @Nullable String comment) {
        text.append(INDENT).append(statement);
        if (comment != null) {
            text.append(" ".repeat(Math.max(2, COMMENT_COLUMN - INDENT.length() - statement.length())));
            text.append("// ").append(Printable.whole(comment));
        }
        line("");
    }

    /** A line that stops the build unless a distance has its value. */
    void assertion(String distance, long value, String reason) {
        line(".gfxas_assert " + distance + " == " + value + ", " + Literals.string(reason));
    }

    /** Where the next line starts. */
    int length() {
        return text.length();
    }

    boolean hasSeveralLinesFrom(int start) {
        return text.indexOf("\n", start) < text.length() - 1;
    }

    /** Puts a label in front of a statement of the current topic. */
    void putLabel(int start, String name) {
        text.replace(start, start + INDENT.length(), name + ": ");
    }

    void paragraph() {
        if (mayBreak) {
            heading("");
        }
    }

    void enter(String sectionDirective) {
        if (!section.equals(sectionDirective)) {
            section = sectionDirective;
            paragraph();
            heading(sectionDirective);
        }
    }

    void useWaveSize(int lanes) {
        if (lanes != waveSize) {
            waveSize = lanes;
            line(".gfxas_wavefront_size " + lanes);
        }
    }

    /** The spelling of a label that the caller is about to write. */
    String name(Label label) {
        if (!label.symbol().isLocal()) {
            firstMentions.putIfAbsent(label, firstMentions.size());
        }
        return label.spelling();
    }

    /** How many other global symbols the text names before this one. */
    int rank(Label label) {
        return firstMentions.getOrDefault(label, Integer.MAX_VALUE);
    }

    CharSequence text() {
        return text;
    }
}
