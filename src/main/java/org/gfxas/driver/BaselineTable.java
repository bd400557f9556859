package org.gfxas.driver;

import java.io.File;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a baseline: how many findings of each {@link Fingerprint} one input may have. Its text has a line for each:
 *
 * <pre>
 * src/k.s kernel=k warning=hazard rule=trans-forward at=v_mul_f32 other=v_rcp_f32 registers=v1 count=2
 * </pre>
 *
 * Files are named from the baseline's own folder, so that it serves any working folder and any checkout. Threads may share
 * one that nobody adds to.
 */
public final class BaselineTable {
    private static final String NO_FILE = "-";
    private static final String REGISTERS = "registers=";
    private static final String COUNT = "count=";

    private final Path folder;

    /** By file and traits, and then by registers. */
    private final Map<String, Map<String, Integer>> counts = new TreeMap<>();

    /** What a baseline says of a finding. */
    enum Verdict {
        KNOWN,
        NEW,
        /** There are more like it than were recorded, so it or one of the others is new. */
        SURPLUS
    }

    public BaselineTable(Path folder) {
        this.folder = Path.of(folder.toAbsolutePath().normalize().toString());
    }

    /**
     * Adds the lines of a text. Of two for the same findings the larger count holds, so baselines can be joined.
     *
     * @throws IllegalArgumentException if a line is damaged
     */
    public void parse(String name, String text) {
        List<String> lines = text.lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i).trim();
            if (!line.isEmpty() && !line.startsWith("#") && !parseLine(line)) {
                throw new IllegalArgumentException(name + ":" + (i + 1) + ": " + Printable.quote(line)
                        + " is no line of a baseline; correct it, or write the baseline again");
            }
        }
    }

    /** Adds the findings of one run. */
    public void add(List<Fingerprint> findings) {
        Map<List<String>, Integer> seen = new HashMap<>();
        List<String> keys = keys(findings);
        for (int i = 0; i < keys.size(); i++) {
            Fingerprint finding = findings.get(i);
            int count = seen.merge(List.of(finding.input(), keys.get(i), finding.registers()), 1, Integer::sum);
            allow(keys.get(i), finding.registers(), count);
        }
    }

    /** The lines, sorted. */
    public String text() {
        StringBuilder text = new StringBuilder();
        counts.forEach((key, byRegisters) -> byRegisters.forEach((registers, count) -> text.append(key)
                .append(registers.isEmpty() ? "" : " " + REGISTERS + registers)
                .append(" " + COUNT + count + "\n")));
        return text.toString();
    }

    /** One for each finding of a run. Those that have kept their registers are matched first, and the rest take what is left. */
    List<Verdict> judge(List<Fingerprint> findings) {
        List<String> keys = keys(findings);
        Map<List<String>, Map<String, Integer>> left = new HashMap<>();
        List<Map<String, Integer>> leftOfEach = new ArrayList<>();
        List<Verdict> verdicts = new ArrayList<>();
        for (int i = 0; i < keys.size(); i++) {
            Map<String, Integer> recorded = counts.getOrDefault(keys.get(i), Map.of());
            Fingerprint finding = findings.get(i);
            leftOfEach.add(left.computeIfAbsent(List.of(finding.input(), keys.get(i)), key -> new TreeMap<>(recorded)));
            boolean known = take(leftOfEach.get(i), finding.registers());
            verdicts.add(known ? Verdict.KNOWN : recorded.isEmpty() ? Verdict.NEW : Verdict.SURPLUS);
        }
        for (int i = 0; i < keys.size(); i++) {
            Map<String, Integer> rest = leftOfEach.get(i);
            if (verdicts.get(i) == Verdict.SURPLUS && !rest.isEmpty()) {
                take(rest, rest.keySet().iterator().next());
                verdicts.set(i, Verdict.KNOWN);
            }
        }
        return verdicts;
    }

    private static boolean take(Map<String, Integer> left, String registers) {
        boolean any = left.containsKey(registers);
        left.computeIfPresent(registers, (key, count) -> count > 1 ? count - 1 : null);
        return any;
    }

    private boolean parseLine(String line) {
        List<String> words = new ArrayList<>(Arrays.asList(line.split("[ \t]+", -1)));
        String count = words.remove(words.size() - 1);
        if (words.size() < 2 || !count.matches(COUNT + "[1-9][0-9]{0,8}")) {
            return false;
        }
        String registers = words.get(words.size() - 1).startsWith(REGISTERS)
                ? words.remove(words.size() - 1).substring(REGISTERS.length())
                : "";
        allow(String.join(" ", words), registers, Integer.parseInt(count.substring(COUNT.length())));
        return words.stream().skip(1).allMatch(word -> Fingerprint.KEYS.contains(word.split("=", 2)[0]));
    }

    private void allow(String key, String registers, int count) {
        counts.computeIfAbsent(key, absent -> new TreeMap<>()).merge(registers, count, Math::max);
    }

    private List<String> keys(List<Fingerprint> findings) {
        Map<@Nullable File, String> names = new HashMap<>();
        return findings.stream()
                .map(finding -> names.computeIfAbsent(finding.file(), this::nameOf) + " " + finding.traits())
                .toList();
    }

    /** A path below the folder is kept as it is written, even through a link. Any other may be below it by another name. */
    private String nameOf(@Nullable File file) {
        if (file == null) {
            return NO_FILE;
        }
        Path path;
        try {
            path = file.toPath().toAbsolutePath().normalize();
        } catch (InvalidPathException noPath) {
            return Fingerprint.escape(file.getName());
        }
        Path parent = path.getParent();
        Path relative = path.startsWith(folder) || parent == null
                ? folder.relativize(path)
                : real(folder).relativize(real(parent).resolve(path.getFileName()));
        return Fingerprint.escape(relative.toString().replace(File.separatorChar, '/'));
    }

    private static Path real(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException notOnDisk) {
            return path;
        }
    }
}
