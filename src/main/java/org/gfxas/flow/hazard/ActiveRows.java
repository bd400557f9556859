package org.gfxas.flow.hazard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.gfxas.diagnostic.Check;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Form;
import org.gfxas.isa.HazardCondition;
import org.gfxas.isa.HazardRoles;
import org.gfxas.isa.HazardRow;
import org.gfxas.isa.HazardRow.Grade;
import org.gfxas.isa.HazardTable;
import org.gfxas.target.Setting;
import org.jspecify.annotations.Nullable;

/**
 * The rows of hazards.tbl that can matter to some code, sorted into masks. A row is left out unless the code has both
 * of its instructions somewhere, so a kernel with no DPP pays nothing for the rules on it.
 */
final class ActiveRows {
    /** No row needs this distance, so distances are counted no further. */
    static final int FAR = 31;

    /** Most rules need no more wait states than this. */
    static final int NEAR = 5;

    final HazardTable table;

    /** The rows in force. The other masks are parts of it. */
    final long all;

    final long strict;
    final long steps;
    final long marks;
    final long lone;

    /** The rows whose violations are wanted, where all sources agree on the case and where they do not. */
    final long wantedIfAgreed;

    final long wantedIfStrict;

    /** The rows that begin only with a marked register. */
    final long afterMarks;

    /** The rows whose distance is in wait states. */
    final long timed;

    /** The rows in groups, each with one unit of distance. */
    final long[] byUnit;

    /** The timed rows that need {@link #NEAR} wait states at most, and that lead to no other. */
    final long brief;

    private final DecodedCode code;
    private final Setting xnack;
    private final @Nullable HazardRow[] rows;
    private final long[] byCondition = new long[HazardCondition.values().length];
    private final long[] byCuringWait = new long[Counter.values().length];

    private final long[] secondsByForm;

    private final long[] followers = new long[Long.SIZE];

    /** By the first instruction's passes and then by the distance, the rows that need more. */
    private final long[] @Nullable [] unmet = new long[HazardRow.MOST_PASSES + 1][];

    ActiveRows(TimingQuery query) {
        code = query.code();
        xnack = query.target().xnack();
        table = code.set().hazards();
        rows = new HazardRow[table.size()];
        int[] forms = code.formIds();
        secondsByForm = new long[forms.length == 0 ? 0 : forms[forms.length - 1] + 1];
        all = choose(query, forms);
        strict = graded(Grade.STRICT);
        steps = graded(Grade.STEP);
        marks = graded(Grade.MARK);
        List<String> units = new ArrayList<>(List.of(HazardRow.WAIT_STATE));
        long[] groups = new long[rows.length + 1];
        long alone = 0;
        long marked = 0;
        long ifAgreed = 0;
        long ifStrict = 0;
        for (long rest = all; rest != 0; rest &= rest - 1) {
            HazardRow row = lowest(rest);
            if (!units.contains(row.unit())) {
                units.add(row.unit());
            }
            groups[units.indexOf(row.unit())] |= row.bit();
            alone |= row.isLone() ? row.bit() : 0;
            marked |= row.after() != HazardRow.NONE && (marks >>> row.after() & 1) != 0 ? row.bit() : 0;
            ifAgreed |= query.filter().wants(Check.HAZARD, row.rule()) ? row.bit() : 0;
            ifStrict |= query.filter().wants(Check.HAZARD_STRICT, row.rule()) ? row.bit() : 0;
            spread(row.conditions(), row.bit(), byCondition);
            spread(row.curingWaits(), row.bit(), byCuringWait);
        }
        wantedIfAgreed = ifAgreed;
        wantedIfStrict = ifStrict;
        lone = alone;
        afterMarks = marked;
        timed = groups[0];
        byUnit = Arrays.copyOf(groups, units.size());
        long lasting = steps | marks;
        for (long rest = timed; rest != 0; rest &= rest - 1) {
            lasting |= endsSoon(lowest(rest)) ? 0 : Long.lowestOneBit(rest);
        }
        brief = timed & ~lasting;
    }

    private static boolean endsSoon(HazardRow row) {
        boolean soon = row.hasDistance();
        for (int need : row.needs()) {
            soon &= need <= NEAR;
        }
        return soon;
    }

    /** The first of some rows that are in force. */
    HazardRow lowest(long some) {
        return Objects.requireNonNull(rows[Long.numberOfTrailingZeros(some)]);
    }

    long with(HazardCondition condition) {
        return byCondition[condition.ordinal()];
    }

    /** The rows that a wait for 0 ends. */
    long curedBy(Counter counter) {
        return byCuringWait[counter.ordinal()];
    }

    /** The rows that go on from a step or a mark. */
    long after(HazardRow row) {
        return followers[row.number()];
    }

    /** By the distance, the rows for which it is too short after an instruction of so many passes. */
    long[] unmet(int passes) {
        long[] known = unmet[passes];
        if (known == null) {
            known = new long[FAR + 1];
            for (long rest = all; rest != 0; rest &= rest - 1) {
                HazardRow row = lowest(rest);
                for (int distance = row.hasDistance() ? row.needs()[passes] : known.length; distance > 0; distance--) {
                    known[distance - 1] |= row.bit();
                }
            }
            unmet[passes] = known;
        }
        return known;
    }

    /** Takes the id of a {@link Form}. */
    HazardRoles roles(int form) {
        return table.roles(form);
    }

    /** The rows of which an instruction of a form may be the second. */
    long seconds(int form) {
        return secondsByForm[form];
    }

    /** From the last row to the first, so that a step or a mark knows whether any row goes on from it. */
    private long choose(TimingQuery query, int[] forms) {
        long firsts = 0;
        long seconds = 0;
        for (int form : forms) {
            firsts |= roles(form).first().all();
            secondsByForm[form] = roles(form).second().all();
            seconds |= seconds(form);
        }
        long chosen = 0;
        for (int number = rows.length - 1; number >= 0; number--) {
            long bit = 1L << number;
            HazardRow row = (seconds & bit) != 0 || followers[number] != 0 ? table.row(number) : null;
            if (row == null || !holds(row, query)) {
                continue;
            }
            boolean begins = (firsts & bit) != 0 || row.after() != HazardRow.NONE || row.isLone();
            boolean ends = followers[number] != 0 || grade(row) == Grade.AGREED || grade(row) == Grade.STRICT;
            if (begins && ends) {
                rows[number] = row;
                chosen |= bit;
                if (row.after() != HazardRow.NONE) {
                    followers[row.after()] |= bit;
                }
            }
        }
        // A row that goes on from another, which comes before it, cannot begin without that.
        for (long rest = chosen; rest != 0; rest &= rest - 1) {
            int after = lowest(rest).after();
            chosen &= after == HazardRow.NONE || (chosen >>> after & 1) != 0 ? -1 : ~Long.lowestOneBit(rest);
        }
        for (int number = 0; number < rows.length; number++) {
            followers[number] &= chosen;
        }
        return chosen;
    }

    private boolean holds(HazardRow row, TimingQuery query) {
        boolean wanted = grade(row) == Grade.STEP
                || grade(row) == Grade.MARK
                || query.filter().wants(Check.HAZARD_STRICT, row.rule())
                || (grade(row) == Grade.AGREED && query.filter().wants(Check.HAZARD, row.rule()));
        return wanted
                && (row.grade() != Grade.XNACK || xnack.mayBeOn())
                && (row.waveSize() == 0 || row.waveSize() == query.target().waveSize())
                && (row.processors().isEmpty()
                        || row.processors().contains(query.code().set().processor()));
    }

    /** A row's grade on this target. */
    private Grade grade(HazardRow row) {
        if (row.grade() != Grade.XNACK) {
            return row.grade();
        }
        return xnack == Setting.ON ? Grade.AGREED : Grade.STRICT;
    }

    private long graded(Grade grade) {
        long found = 0;
        for (long rest = all; rest != 0; rest &= rest - 1) {
            found |= grade(lowest(rest)) == grade ? Long.lowestOneBit(rest) : 0;
        }
        return found;
    }

    private static void spread(int places, long row, long[] masks) {
        for (int rest = places; rest != 0; rest &= rest - 1) {
            masks[Integer.numberOfTrailingZeros(rest)] |= row;
        }
    }
}
