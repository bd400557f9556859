package org.gfxas.flow.hazard;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.isa.Counter;
import org.gfxas.isa.HazardRow;
import org.gfxas.isa.Property;
import org.gfxas.isa.Proviso;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.decode.RegisterNames;

/** Puts together what must stand before one instruction, and plays it on the machine as if it stood there. */
final class RemedyBuilder {
    private static final Counter[] COUNTERS = Counter.values();

    private final DecodedCode code;
    private final Rulebook book;
    private final HazardMachine machine;
    private final Map<Counter, Integer> waits = new EnumMap<>(Counter.class);
    private final List<String> lines = new ArrayList<>();
    private int waitStates;

    RemedyBuilder(DecodedCode code, Rulebook book, HazardMachine machine) {
        this.code = code;
        this.book = book;
        this.machine = machine;
    }

    /** Waits and lines come before the padding, which they shorten. */
    Remedy cure(List<Breach> breaches) {
        for (Breach breach : breaches) {
            if (breach.stands() && !isCuredByIdling(breach.row())) {
                addWaits(breach);
            }
        }
        for (Breach breach : breaches) {
            if (breach.stands() && !isCuredByIdling(breach.row())) {
                addLines(breach);
            }
        }
        for (Breach breach : breaches) {
            waitStates = breach.stands() ? Math.max(waitStates, breach.lack()) : waitStates;
        }
        machine.window.advance(waitStates, 0);
        return new Remedy(waits, lines, waitStates);
    }

    private static boolean isCuredByIdling(HazardRow row) {
        return row.repairWaits() == 0 && row.repairLines().isEmpty() && !row.has(Proviso.COUNTED_WAIT);
    }

    private void addWaits(Breach breach) {
        HazardRow row = breach.row();
        Threat threat = breach.threat();
        if (threat != null && row.has(Proviso.COUNTED_WAIT)) {
            await(Counter.VA_VDST, threat.distance);
        }
        for (Counter counter : COUNTERS) {
            if ((row.repairWaits() & counter.bit()) != 0) {
                await(counter, 0);
            }
        }
        if (row.repairWaits() != 0 && row.repairLines().isEmpty()) {
            endAlike(row);
        } else if (threat != null && row.repairWaits() != 0) {
            // Its lines are still to come.
            threat.rows |= row.bit();
        }
    }

    private void await(Counter counter, int value) {
        Integer known = waits.get(counter);
        waits.put(counter, known == null ? value : Math.min(known, value));
        machine.await(counter, value);
    }

    private void addLines(Breach breach) {
        HazardRow row = breach.row();
        for (int times = row.has(Proviso.PADDED) ? breach.lack() : 1; times > 0; times--) {
            for (String pattern : row.repairLines()) {
                String line = pattern.contains(HazardRow.SOURCE) ? withSource(pattern, breach) : pattern;
                int blank = line.indexOf(' ');
                lines.add(line);
                machine.issue(code.set()
                        .forms(blank < 0 ? line : line.substring(0, blank))
                        .get(0));
            }
        }
        if (!row.has(Proviso.PADDED)) {
            endAlike(row);
        }
    }

    /** A repair ends every row that has it, also where the machine cannot tell so from its forms. */
    private void endAlike(HazardRow cured) {
        for (long rest = machine.window.rows(); rest != 0; rest &= rest - 1) {
            HazardRow row = book.lowest(rest);
            if (row.repairWaits() == cured.repairWaits() && row.repairLines().equals(cured.repairLines())) {
                machine.window.end(row.bit());
            }
        }
    }

    /** A move of a register to itself does no harm only while its source and its result are in the first bank. */
    private String withSource(String pattern, Breach breach) {
        int source = DecodedCode.NONE;
        for (int i = code.operandCount(breach.instruction()) - 1; i >= 0; i--) {
            int access = code.operand(breach.instruction(), i);
            boolean banked =
                    Access.first(access) >= Access.FIRST_VGPR + code.set().get(Property.VGPRS);
            if (banked || Access.isDisplaced(access)) {
                return breach.row().spareLine();
            } else if (Access.isVgprs(access) && (i == code.find(breach.instruction(), "src0") || source < 0)) {
                source = Access.first(access);
            }
        }
        return source < 0
                ? breach.row().spareLine()
                : pattern.replace(HazardRow.SOURCE, RegisterNames.of(source, code.set()));
    }
}
