package org.gfxas.flow.hazard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.Inquiry;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Form;
import org.gfxas.isa.HazardRoles;
import org.gfxas.isa.HazardRow;
import org.gfxas.isa.HazardRow.Grade;
import org.gfxas.isa.HazardTable;
import org.gfxas.isa.Proviso;
import org.gfxas.target.Setting;
import org.jspecify.annotations.Nullable;

/**
 * The rows of hazards.tbl that can matter to some code, sorted into masks. A row is left out unless the code has both
 * of its instructions somewhere, so a kernel with no DPP pays nothing for the rules on it.
 */
final class Rulebook {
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
    private final long[] secondsByForm;
    private final long[] firstsWithoutScalars;
    private final @Nullable HazardRow[] rows;
    private final long[] byProviso = new long[Proviso.values().length];
    private final long[] byCuringWait = new long[Counter.values().length];
    private final long[] followers = new long[Long.SIZE];

    /** By the first instruction's passes and then by the distance, the rows that need more. */
    private final long[] @Nullable [] unmet = new long[HazardRow.MOST_PASSES + 1][];

    private @Nullable HazardRoles[] byForm = new HazardRoles[0];

    Rulebook(Inquiry inquiry) {
        code = inquiry.code();
        xnack = inquiry.target().xnack();
        table = code.set().hazards();
        rows = new HazardRow[table.size()];
        secondsByForm = new long[code.set().formCount()];
        firstsWithoutScalars = new long[secondsByForm.length];
        all = choose(inquiry);
        strict = graded(Grade.STRICT);
        steps = graded(Grade.STEP);
        marks = graded(Grade.MARK);
        List<String> units = new ArrayList<>(List.of(HazardRow.WAIT_STATE));
        long[] groups = new long[rows.length + 1];
        long alone = 0;
        long marked = 0;
        for (long rest = all; rest != 0; rest &= rest - 1) {
            HazardRow row = lowest(rest);
            if (!units.contains(row.unit())) {
                units.add(row.unit());
            }
            groups[units.indexOf(row.unit())] |= row.bit();
            alone |= row.isLone() ? row.bit() : 0;
            marked |= row.after() != HazardRow.NONE && (marks >>> row.after() & 1) != 0 ? row.bit() : 0;
            spread(row.provisos(), row.bit(), byProviso);
            spread(row.curingWaits(), row.bit(), byCuringWait);
        }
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

    long with(Proviso proviso) {
        return byProviso[proviso.ordinal()];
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
        HazardRoles known = form < byForm.length ? byForm[form] : null;
        return known != null ? known : unpack(form);
    }

    /** The rows whose second instruction may have a form that the code has. */
    long seconds(int form) {
        return secondsByForm[form];
    }

    /** The rows that an instruction of a form can begin if it writes no scalar register, as most do not. */
    long firstsWithoutScalars(int form) {
        return firstsWithoutScalars[form];
    }

    private HazardRoles unpack(int form) {
        byForm = form < byForm.length ? byForm : Arrays.copyOf(byForm, 2 * form + 1);
        HazardRoles roles = table.roles(code.set().form(form));
        byForm[form] = roles;
        return roles;
    }

    /** From the last row to the first, so that a step or a mark knows whether any row goes on from it. */
    private long choose(Inquiry inquiry) {
        long firsts = 0;
        long seconds = 0;
        long[] filter = table.filter(HazardRoles.Side.FIRST);
        for (int form : code.formIds()) {
            firstsWithoutScalars[form] =
                    Touches.possibleWithoutScalarWrites(roles(form).first(), filter);
            firsts |= roles(form).first().all();
            secondsByForm[form] = roles(form).second().all();
            seconds |= secondsByForm[form];
        }
        long chosen = 0;
        for (int number = rows.length - 1; number >= 0; number--) {
            long bit = 1L << number;
            HazardRow row = (seconds & bit) != 0 || followers[number] != 0 ? table.row(number) : null;
            if (row == null || !holds(row, inquiry)) {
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
        return chosen;
    }

    private boolean holds(HazardRow row, Inquiry inquiry) {
        Inquiry.Standard standard = inquiry.standard();
        return !(grade(row) == Grade.STRICT && standard == Inquiry.Standard.AGREED)
                && (row.grade() != Grade.XNACK || xnack.mayBeOn())
                && !(row.isLone() && standard == Inquiry.Standard.REPAIR)
                && (row.waveSize() == 0 || row.waveSize() == inquiry.target().waveSize())
                && (row.processors().isEmpty()
                        || row.processors().contains(inquiry.code().set().processor()));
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
