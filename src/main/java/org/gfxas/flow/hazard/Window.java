package org.gfxas.flow.hazard;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gfxas.isa.decode.Access;

/** The threats at one place in a block, oldest first. Each leaves once it is far enough away for all its rows. */
final class Window {
    private final Rulebook book;

    /** Those past the size are spare. */
    private Threat[] threats = new Threat[0];

    private int size;

    /** At least the rows of all the threats. */
    private long rows;

    Window(Rulebook book) {
        this.book = book;
    }

    int size() {
        return size;
    }

    Threat get(int index) {
        return threats[index];
    }

    long rows() {
        return rows;
    }

    void load(List<Threat> saved) {
        size = 0;
        rows = 0;
        for (int i = 0; i < saved.size(); i++) {
            append(saved.get(i));
        }
    }

    List<Threat> save() {
        List<Threat> saved = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            if (threats[i].rows != 0) {
                saved.add(threats[i].copy());
            }
        }
        return saved;
    }

    /** Adds copies of a threat for some rows. They take the place of those by the same registers that are no nearer. */
    void add(Threat threat, long some) {
        long unmet = some & book.unmet(threat.passes)[threat.distance];
        for (int i = 0; i < size && (rows & unmet) != 0; i++) {
            Threat older = threats[i];
            boolean sameRegisters = older.access == threat.access && older.partner == threat.partner;
            // Two displaced operands of one name may be different registers, so the slower instruction's threat stays.
            boolean outlasts = Access.isDisplaced(older.access) && older.passes > threat.passes;
            if (sameRegisters && older.distance >= threat.distance && !outlasts) {
                older.rows &= ~unmet;
            }
        }
        for (long unit : book.byUnit) {
            if ((unmet & unit) != 0) {
                threat.rows = unmet & unit;
                append(threat);
            }
        }
    }

    /** Notes a new matrix result in the threats of the earlier ones. */
    void supersedeMatrixResults(int access) {
        for (int i = 0; i < size; i++) {
            Threat older = threats[i];
            older.superseded |= older.isMatrixResult() ? older.pairsOf(access) : 0;
        }
    }

    /** Hands all its threats to another. */
    void moveTo(Window other) {
        for (int i = 0; i < size; i++) {
            other.add(threats[i], threats[i].rows);
        }
        size = 0;
        rows = 0;
    }

    void end(long cured) {
        for (int i = 0; i < size && (rows & cured) != 0; i++) {
            threats[i].rows &= ~cured;
        }
        rows &= ~cured;
    }

    /** Moves on by so many wait states, and by one in the units of the counted rows. */
    void advance(int waitStates, long counted) {
        long timed = book.timed;
        long left = 0;
        int kept = 0;
        for (int i = 0; i < size; i++) {
            Threat threat = threats[i];
            int step = (threat.rows & timed) != 0 ? waitStates : (threat.rows & counted) != 0 ? 1 : 0;
            if (step != 0) {
                threat.distance = Math.min(threat.distance + step, Rulebook.FAR);
                threat.rows &= book.unmet(threat.passes)[threat.distance];
            }
            if (threat.rows != 0) {
                left |= threat.rows;
                if (kept != i) {
                    threats[i] = threats[kept];
                    threats[kept] = threat;
                }
                kept++;
            }
        }
        size = kept;
        rows = left;
    }

    private void append(Threat threat) {
        if (size == threats.length) {
            threats = Arrays.copyOf(threats, 2 * size + 1);
            for (int i = size; i < threats.length; i++) {
                threats[i] = new Threat();
            }
        }
        threats[size++].copyFrom(threat);
        rows |= threat.rows;
    }
}
