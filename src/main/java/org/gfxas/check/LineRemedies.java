package org.gfxas.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Fix;
import org.gfxas.diagnostic.Location;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Waits;
import org.jspecify.annotations.Nullable;

/**
 * Gives each line of a source one fix for all the instructions that it becomes. In
 *
 * <pre>
 * .irp i, 4, 5, 6
 *   v_add_f32 v0, v\i, v0
 * .endr
 * </pre>
 *
 * the three passes may need {@code lgkmcnt(2)}, {@code (1)} and {@code (0)}. A line put before that one stands in every
 * pass, so it must be the last of these. Findings are therefore held until all of a file's are known.
 */
final class LineRemedies {
    private final CodeFindings findings;
    private final Reporter reporter;
    private final List<Held> held = new ArrayList<>();

    /** What a line needs in all, which is its fix. */
    private final Map<Location, Remedy> byLine = new HashMap<>();

    /** What it needs for one check, which is what a message of that check asks for. */
    private final Map<LineAndCheck, Remedy> byCheck = new HashMap<>();

    private record LineAndCheck(Location line, Check check) {}

    /** The line is null where nothing can be put directly before the instruction. */
    private record Held(Message finding, @Nullable LineAndCheck line, Remedy remedy, Waits spelling) {}

    LineRemedies(CodeFindings findings, Reporter reporter) {
        this.findings = findings;
        this.reporter = reporter;
    }

    /** Takes a finding at an instruction. Its text does not name the remedy, unless that is {@link Remedy#NONE}. */
    void add(Message finding, DecodedCode code, int instruction, Remedy remedy) {
        Check check = Objects.requireNonNull(finding.check());
        if (!reporter.wants(check, finding.rule())) {
            return;
        }
        Location written = findings.startsStatement(code, instruction) ? reporter.locate(finding.position()) : null;
        LineAndCheck line = written == null ? null : new LineAndCheck(written, check);
        if (line != null) {
            byLine.merge(line.line, remedy, LineRemedies::merge);
            byCheck.merge(line, remedy, LineRemedies::merge);
        }
        held.add(new Held(finding, line, remedy, code.set().waits()));
    }

    /** Reports the findings in the order in which they came. All of one line carry the same fix, which is told once. */
    void report() {
        for (Held one : held) {
            reporter.report(one.remedy.spell(one.spelling).isEmpty() ? one.finding : withRemedy(one));
        }
    }

    private Message withRemedy(Held one) {
        if (one.line == null) {
            return one.finding.followedBy(advice(one.remedy, one.spelling));
        }
        Remedy forCheck = Objects.requireNonNull(byCheck.get(one.line));
        List<String> statements =
                Objects.requireNonNull(byLine.get(one.line.line)).spell(one.spelling);
        return one.finding
                .followedBy(advice(forCheck, one.spelling))
                .withFix(Fix.insertStatements(one.finding.position(), statements));
    }

    private static String advice(Remedy remedy, Waits spelling) {
        return "; put " + remedy.describe(spelling) + " before it";
    }

    /** The least that does the work of either. */
    private static Remedy merge(Remedy first, Remedy second) {
        Map<Counter, Integer> waits = new EnumMap<>(Counter.class);
        waits.putAll(first.waits());
        second.waits().forEach((counter, value) -> waits.merge(counter, value, Math::min));
        List<String> lines = new ArrayList<>(first.lines());
        for (String line : second.lines()) {
            if (Collections.frequency(lines, line) < Collections.frequency(second.lines(), line)) {
                lines.add(line);
            }
        }
        return new Remedy(waits, lines, Math.max(first.waitStates(), second.waitStates()));
    }
}
