package org.gfxas.flow.hazard;

import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.timing.IssueTime;
import org.gfxas.flow.timing.WaitEffects;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Form;
import org.gfxas.isa.HazardCondition;
import org.gfxas.isa.HazardRoles;
import org.gfxas.isa.HazardRoles.Side;
import org.gfxas.isa.HazardRow;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Access;

/** Plays instructions on a {@link Window}: the producers that each one ends, leaves further behind, and begins. */
final class HazardMachine implements WaitEffects.Target {
    final Window window;

    private final DecodedCode code;
    private final ActiveRows active;
    private final Marks marks;
    private final RowMatcher firsts;
    private final RowMatcher cures;
    private final RowMatcher counts;
    private final Producer draft = new Producer();

    /** The producers that the steps of the next instruction lead to. It cannot cure these itself. */
    private final Window stepped;

    private final Window begunAnew;

    // Of the instruction that is being issued.
    private int passes;
    private int pipeTime;

    HazardMachine(DecodedCode code, ActiveRows active, ImplicitAccesses implicit, boolean takesDisplaced) {
        this.code = code;
        this.active = active;
        window = new Window(active);
        stepped = new Window(active);
        begunAnew = new Window(active);
        marks = new Marks(active);
        firsts = new RowMatcher(code, active.table.filter(Side.FIRST), implicit, takesDisplaced);
        cures = new RowMatcher(code, active.table.filter(Side.CURE), implicit, false);
        counts = new RowMatcher(code, active.table.filter(Side.COUNT), implicit, false);
    }

    void load(HazardState state) {
        window.load(state.producers());
        marks.load(state.marks());
    }

    HazardState save() {
        return new HazardState(window.save(), marks.save());
    }

    /** Whether it follows nothing, so that only an instruction that begins a row can change it. */
    boolean isIdle() {
        return window.size() + stepped.size() + begunAnew.size() == 0 && active.marks == 0;
    }

    boolean isIn(HazardState state) {
        return stepped.size() + begunAnew.size() == 0
                && window.holds(state.producers())
                && (active.marks == 0 || marks.save().equals(state.marks()));
    }

    @Override
    public void await(Counter counter, int value) {
        end(value == 0 ? active.curedBy(counter) : 0);
        long counted = counter == Counter.VA_VDST ? active.with(HazardCondition.COUNTED_WAIT) : 0;
        long completed = value == 0 ? active.with(HazardCondition.COMPLETION) : 0;
        for (int i = 0; i < window.size() && ((counted | completed) & window.rows()) != 0; i++) {
            Producer producer = window.get(i);
            producer.rows &= producer.distance >= value ? ~counted : -1;
            producer.rows &= (code.counters(producer.instruction) & counter.bit()) != 0 ? ~completed : -1;
        }
    }

    /** Notes that the next instruction to be issued is the second of a step, by one of its accesses. */
    void step(Producer producer, HazardRow step, int instruction, int access) {
        draft.copyFrom(producer);
        if (!step.has(HazardCondition.ANEW)) {
            stepped.add(draft, active.after(step));
        } else if (!Producer.overlap(producer.access, access) || Producer.mayCoincide(producer.access, access)) {
            draft.restart(instruction, access, 0);
            draft.partner = producer.access;
            begunAnew.add(draft, active.after(step));
        }
    }

    /** Lets an instruction end, advance and begin producers. It begins none of the harmless rows. */
    void issue(int instruction, HazardRoles roles, long harmless) {
        long open = window.rows() | active.marks;
        if ((open & roles.cure().all()) != 0) {
            end(cures.gather(instruction, roles.cure(), open));
        }
        if (stepped.size() > 0) {
            stepped.moveTo(window);
        }
        boolean supersedes = (window.rows() & active.timed) != 0 && code.unit(instruction) == Unit.SCALAR_ALU;
        if (supersedes || (window.rows() & active.with(HazardCondition.REWRITE)) != 0) {
            noteRewrites(instruction, supersedes);
        }
        passes = IssueTime.passes(code, instruction);
        pipeTime = passes == 0 ? 0 : IssueTime.pipeTime(code, instruction);
        if (window.size() > 0) {
            long counted = window.rows() & roles.count().all();
            if (pipeTime > 0) {
                window.takePipe(pipeTime);
            }
            window.advance(
                    IssueTime.waitStates(code, instruction),
                    counted == 0 ? 0 : counts.gather(instruction, roles.count(), counted));
        }
        if (begunAnew.size() > 0) {
            begunAnew.moveTo(window);
        }
        // Even where all its rows are harmless, an instruction may end marks by its writes.
        if ((active.all & roles.first().all() & ~(harmless & ~active.marks)) != 0) {
            firsts.gather(instruction, roles.first(), active.all & ~harmless);
            begin(instruction);
        }
    }

    /** Plays a line of a remedy or a revision, by what all instructions of its form do. */
    void issue(Form form, int waitStates) {
        HazardRoles roles = active.roles(form.id());
        end(roles.cure().whole().certain());
        window.advance(waitStates, roles.count().whole().certain());
    }

    private void end(long rows) {
        window.end(rows);
        marks.clear(rows);
    }

    /**
     * Sets the instruction's marks, and adds it as a producer. The order matters for an instruction that both reads a
     * register, which marks it, and writes it, as {@code v_add_co_ci_u32 v1, s0, 0, v1, s0} does with {@code s0}:
     *
     * <ul>
     *   <li>Where any earlier read makes a write a hazard, its own read counts too. So those marks are set first.
     *   <li>Where only the next write after a read is a hazard, its own write ends the old mark, and its read is a new
     *       one for a later write. So those marks are set last.
     * </ul>
     */
    private void begin(int instruction) {
        long endedByWrites = active.marks & active.with(HazardCondition.REWRITE);
        mark(active.marks & ~endedByWrites);
        for (int i = 0; i < firsts.count; i++) {
            addProducer(instruction, firsts.accesses[i], firsts.rows[i] & ~active.marks);
        }
        for (int i = 0; endedByWrites != 0 && i < code.operandCount(instruction); i++) {
            if (Access.writesScalars(code.operand(instruction, i))) {
                marks.remove(endedByWrites, code.operand(instruction, i));
            }
        }
        mark(endedByWrites);
    }

    /** Of the rows that it matches, those that go on from a mark count only if the register has that mark. */
    private void addProducer(int instruction, int access, long matched) {
        long rows =
                (matched & active.afterMarks) == 0 ? matched : matched & (~active.afterMarks | marks.unlocked(access));
        if (rows == 0) {
            return;
        }
        draft.passes = passes;
        draft.restart(instruction, access, pipeTime);
        draft.partner = RowMatcher.NO_REGISTER;
        draft.superseded = 0;
        if (draft.isMatrixResult() && (rows & active.timed) != 0) {
            window.supersedeMatrixResults(access);
        }
        window.add(draft, rows);
    }

    private void mark(long rows) {
        for (int i = 0; rows != 0 && i < firsts.count; i++) {
            marks.add(firsts.rows[i] & rows, firsts.accesses[i]);
        }
    }

    private void noteRewrites(int instruction, boolean supersedes) {
        for (int at = code.firstAccess(instruction), end = code.endOfResults(instruction); at < end; at++) {
            int access = code.access(at);
            for (int i = 0; Access.writes(access) && i < window.size(); i++) {
                Producer producer = window.get(i);
                if (covers(access, producer.access) || covers(access, producer.partner)) {
                    producer.rows &= ~active.with(HazardCondition.REWRITE);
                    producer.superseded |= supersedes && (producer.rows & active.timed) != 0 ? -1 : 0;
                }
            }
        }
    }

    private static boolean covers(int access, int other) {
        return other != RowMatcher.NO_REGISTER
                && !Access.isDisplaced(access)
                && !Access.isDisplaced(other)
                && Access.first(access) <= Access.first(other)
                && Access.first(access) + Access.count(access) >= Access.first(other) + Access.count(other);
    }
}
