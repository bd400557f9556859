package org.gfxas.flow.hazard;

import java.util.Objects;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Form;
import org.gfxas.isa.HazardRoles;
import org.gfxas.isa.HazardRoles.Guard;
import org.gfxas.isa.HazardRoles.Side;
import org.gfxas.isa.HazardRow;
import org.gfxas.isa.Proviso;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.Waits;
import org.gfxas.isa.decode.Access;

/** Plays instructions on a {@link Window}: the threats that each one ends, leaves further behind, and begins. */
final class HazardMachine {
    final Window window;

    private final DecodedCode code;
    private final Rulebook book;
    private final Marks marks;
    private final Touches firsts;
    private final Touches cures;
    private final Touches counts;
    private final Threat draft = new Threat();

    /** The threats that the steps of the next instruction lead to. It cannot cure these itself. */
    private final Window stepped;

    private final Window begunAnew;

    HazardMachine(DecodedCode code, Rulebook book, ImplicitAccesses implicit, boolean forRepair) {
        this.code = code;
        this.book = book;
        window = new Window(book);
        stepped = new Window(book);
        begunAnew = new Window(book);
        marks = new Marks(book);
        firsts = new Touches(code, book.table.filter(Side.FIRST), implicit, forRepair);
        cures = new Touches(code, book.table.filter(Side.CURE), implicit, false);
        counts = new Touches(code, book.table.filter(Side.COUNT), implicit, false);
    }

    void load(Wake wake) {
        window.load(wake.threats());
        marks.load(wake.marks());
    }

    Wake save() {
        return new Wake(window.save(), marks.save());
    }

    /** Carries out the waits of an instruction, which come before its other work. */
    void await(int instruction) {
        for (Waits.Awaited awaited : code.set().waits().of(Objects.requireNonNull(code.form(instruction)))) {
            int value = awaited.value(code.image().words(), code.word(instruction));
            if (value != Waits.NO_WAIT) {
                await(awaited.counter(), value);
            }
        }
    }

    void await(Counter counter, int value) {
        end(value == 0 ? book.curedBy(counter) : 0);
        long counted = counter == Counter.VA_VDST ? book.with(Proviso.COUNTED_WAIT) : 0;
        long completed = value == 0 ? book.with(Proviso.COMPLETION) : 0;
        for (int i = 0; i < window.size() && ((counted | completed) & window.rows()) != 0; i++) {
            Threat threat = window.get(i);
            threat.rows &= threat.distance >= value ? ~counted : -1;
            threat.rows &= (code.counters(threat.instruction) & counter.bit()) != 0 ? ~completed : -1;
        }
    }

    /** Waits until all memory instructions are complete. */
    void awaitAll() {
        end(book.with(Proviso.COMPLETION));
    }

    /** Notes that the next instruction to be issued is the second of a step, by one of its accesses. */
    void step(Threat threat, HazardRow step, int instruction, int access) {
        draft.copyFrom(threat);
        if (!step.has(Proviso.ANEW)) {
            stepped.add(draft, book.after(step));
        } else if (!Threat.overlap(threat.access, access) || Threat.mayCoincide(threat.access, access)) {
            draft.instruction = instruction;
            draft.partner = threat.access;
            draft.access = access;
            draft.distance = 0;
            begunAnew.add(draft, book.after(step));
        }
    }

    /** Lets an instruction end, advance and begin threats. It begins none of the harmless rows. */
    void issue(int instruction, HazardRoles roles, long harmless) {
        long open = window.rows() | book.marks;
        if ((open & roles.cure().all()) != 0) {
            end(cures.gather(instruction, roles.cure(), open));
        }
        if (stepped.size() > 0) {
            stepped.moveTo(window);
        }
        boolean supersedes = (window.rows() & book.timed) != 0 && code.unit(instruction) == Unit.SCALAR_ALU;
        if (supersedes || (window.rows() & book.with(Proviso.REWRITE)) != 0) {
            noteRewrites(instruction, supersedes);
        }
        if (window.size() > 0) {
            long counted = window.rows() & roles.count().all();
            window.advance(
                    waitStates(instruction), counted == 0 ? 0 : counts.gather(instruction, roles.count(), counted));
        }
        if (begunAnew.size() > 0) {
            begunAnew.moveTo(window);
        }
        // Beginning also renews the marks, so it runs for a form that has one.
        if ((book.all & roles.first().all() & ~(harmless & ~book.marks)) != 0) {
            firsts.gather(instruction, roles.first(), book.all & ~harmless);
            begin(instruction, roles);
        }
    }

    /** Plays a line of a remedy, by what all instructions of its form do. */
    void issue(Form form) {
        HazardRoles roles = book.roles(form.id());
        end(roles.cure().whole().certain());
        window.advance(1, roles.count().whole().certain());
    }

    private void end(long rows) {
        window.end(rows);
        marks.clear(rows);
    }

    /**
     * {@code v_add_co_ci_u32 v1, s0, 0, v1, s0} both marks and writes {@code s0}. A lasting mark is set first, so that this
     * very write is a threat. A mark that the next write uses up is set last, so that it waits for a later one.
     */
    private void begin(int instruction, HazardRoles roles) {
        long usedUp = book.marks & book.with(Proviso.REWRITE);
        mark(book.marks & ~usedUp);
        for (int i = 0; i < firsts.count; i++) {
            long rows = firsts.rows[i] & ~book.marks;
            if ((rows & book.afterMarks) != 0) {
                rows &= ~book.afterMarks | marks.unlocked(firsts.accesses[i]);
            }
            if (rows != 0) {
                draft.instruction = instruction;
                draft.access = firsts.accesses[i];
                draft.partner = Touches.NO_REGISTER;
                draft.passes = passes(instruction, roles);
                draft.distance = 0;
                draft.superseded = 0;
                draft.call = Threat.OWN;
                if (draft.isMatrixResult() && (rows & book.timed) != 0) {
                    window.supersedeMatrixResults(draft.access);
                }
                window.add(draft, rows);
            }
        }
        for (int i = 0; usedUp != 0 && i < code.operandCount(instruction); i++) {
            if (Access.writesScalars(code.operand(instruction, i))) {
                marks.remove(usedUp, code.operand(instruction, i));
            }
        }
        mark(usedUp);
    }

    private void mark(long rows) {
        for (int i = 0; rows != 0 && i < firsts.count; i++) {
            marks.add(firsts.rows[i] & rows, firsts.accesses[i]);
        }
    }

    private void noteRewrites(int instruction, boolean supersedes) {
        for (int at = code.firstAccess(instruction), end = code.firstAccess(instruction + 1); at < end; at++) {
            int access = code.access(at);
            for (int i = 0; Access.writes(access) && i < window.size(); i++) {
                Threat threat = window.get(i);
                if (covers(access, threat.access) || covers(access, threat.partner)) {
                    threat.rows &= ~book.with(Proviso.REWRITE);
                    threat.superseded |= supersedes && (threat.rows & book.timed) != 0 ? -1 : 0;
                }
            }
        }
    }

    private static boolean covers(int access, int other) {
        return other != Touches.NO_REGISTER
                && !Access.isDisplaced(access)
                && !Access.isDisplaced(other)
                && Access.first(access) <= Access.first(other)
                && Access.first(access) + Access.count(access) >= Access.first(other) + Access.count(other);
    }

    private int passes(int instruction, HazardRoles roles) {
        int passes = 0;
        for (Guard guard : roles.passes()) {
            passes = guard.holds(code.image().words(), code.word(instruction)) ? (int) guard.value() : passes;
        }
        return passes;
    }

    private int waitStates(int instruction) {
        Form form = code.set().form(code.formId(instruction));
        return form.is(Trait.IDLES) ? Waits.waitStatesOf(form, code.image().words(), code.word(instruction)) : 1;
    }
}
