package org.gfxas.flow.hazard;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.gfxas.diagnostic.Check;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.BlockResults;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.SharedByCopies;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.HazardCondition;
import org.gfxas.isa.HazardRoles;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Unit;

/**
 * Carries the last few instructions along every path, and finds those that come too soon after one of them.
 *
 * <pre>
 * v_readfirstlane_b32 s4, v0         // is a producer of s4, for sgpr-vmem and others
 * s_nop 1                            // leaves it 2 wait states behind
 * global_load_dword v1, v0, s[4:5]   // sgpr-vmem needs 5, so s_nop 2 is lacking
 * </pre>
 *
 * Where paths meet, the nearer producer counts. From each fault it goes on as if the cure stood there.
 */
public final class Hazards implements Pass<HazardState> {
    private final TimingQuery query;
    private final DecodedCode code;
    private final ActiveRows active;
    private final HazardMachine machine;
    private final ViolationFinder finder;
    private final boolean playsCures;
    private final BlockResults<TimingFault> found = new BlockResults<>();

    private final SharedByCopies<BlockTrace> traces;

    private record Result(List<TimingFault> faults, Solver<HazardState> solution) implements TimingFault.Report {
        @Override
        public boolean isComplete() {
            return true;
        }

        @Override
        public boolean outlasts(TimingFault fault, Block block) {
            return solution.isReached(block)
                    && solution.after(block).producers().stream()
                            .anyMatch(producer ->
                                    producer.instruction == fault.cause().origin());
        }
    }

    private Hazards(TimingQuery query, ActiveRows active, boolean playsCures) {
        this.query = query;
        this.playsCures = playsCures;
        this.active = active;
        code = query.code();
        traces = new SharedByCopies<>(query.graph());
        ImplicitAccesses implicit = new ImplicitAccesses(code, query.target().waveSize());
        machine = new HazardMachine(code, active, implicit, !query.assumes(Assumption.UNCERTAIN_OPERANDS_ARE_UNUSED));
        finder = new ViolationFinder(active, machine, implicit, query);
    }

    public static TimingFault.Report find(TimingQuery query) {
        return find(query, true);
    }

    /** A fault with no remedy for every {@link Violation} between two instructions. None hides a later one. */
    static TimingFault.Report findAll(TimingQuery query) {
        return find(query, false);
    }

    private static TimingFault.Report find(TimingQuery query, boolean playsCures) {
        ActiveRows active = new ActiveRows(query);
        if (active.all == 0) {
            return TimingFault.Report.CLEAN;
        }
        Hazards pass = new Hazards(query, active, playsCures);
        Solver<HazardState> solution =
                Solver.forwards(query.graph(), pass, new HazardState(List.of(), Marks.none(active)));
        List<TimingFault> faults = pass.found.all();
        return new Result(playsCures ? TimingFault.merged(faults, query.code()) : faults, solution);
    }

    @Override
    public HazardState through(Block block, HazardState before) {
        machine.load(before);
        found.begin(block);
        int settling = query.mustSettle(block) ? block.last() : DecodedCode.NONE;
        if (settling == DecodedCode.NONE && query.graph().hasOtherCopies(block)) {
            BlockTrace trace = traces.get(block);
            return trace == null ? trace(block) : runUntilJoining(block, trace);
        }
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            run(block, instruction, instruction == settling);
        }
        return machine.save();
    }

    private HazardState trace(Block block) {
        List<HazardState> states = new ArrayList<>();
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            if (states.size() < BlockTrace.MOST_STATES) {
                states.add(machine.save());
            }
            run(block, instruction, false);
        }
        BlockTrace trace = new BlockTrace(states, machine.save(), found.of(block));
        traces.put(block, trace);
        return trace.atEnd();
    }

    private HazardState runUntilJoining(Block block, BlockTrace trace) {
        int instruction = block.first();
        while (instruction < block.end() && !trace.isJoinedBy(machine, instruction - block.first())) {
            run(block, instruction++, false);
        }
        for (int i = 0; i < trace.faults().size(); i++) {
            TimingFault fault = trace.faults().get(i);
            if (fault.instruction() >= instruction) {
                found.add(block, new TimingFault(block, fault.instruction(), fault.cause(), fault.remedy()));
            }
        }
        return instruction < block.end() ? trace.atEnd() : machine.save();
    }

    /** At best the function has taken long enough, and has ended every mark that a write ends. */
    @Override
    public HazardState overUnseenCall(HazardState state) {
        if (!query.assumes(Assumption.UNSEEN_CODE_IS_RIGHT)) {
            return state;
        }
        boolean marksLast = (active.marks & active.with(HazardCondition.REWRITE)) == 0;
        return new HazardState(List.of(), marksLast ? state.marks() : Marks.none(active));
    }

    @Override
    public HazardState join(HazardState known, HazardState arriving) {
        return known.join(arriving, code, active);
    }

    private void run(Block block, int instruction, boolean settles) {
        if (code.formId(instruction) == DecodedCode.NONE || query.revision().removes(instruction)) {
            return;
        }
        HazardRoles roles = active.roles(code.formId(instruction));
        long harmless = harmless(block, instruction, roles);
        long begun = roles.first().all() & active.all & ~harmless;
        if (begun == 0 && machine.isIdle() && !settles && (roles.second().all() & active.lone) == 0) {
            return;
        }
        query.playWaits(instruction, machine);
        if (settles || ((machine.window.rows() | active.lone) & roles.second().all()) != 0) {
            List<Violation> violations = finder.find(block, instruction, roles);
            if (settles) {
                finder.addUnseen(instruction, roles);
            }
            if (!playsCures) {
                list(block, violations);
            } else if (!violations.isEmpty()) {
                judge(block, instruction, wanted(violations));
            }
        }
        if (query.revision().changes(instruction)) {
            machine.issue(code.set().form(code.formId(instruction)), query.waitStates(instruction));
        } else {
            machine.issue(instruction, roles, harmless);
        }
    }

    private void list(Block block, List<Violation> violations) {
        for (Violation violation : violations) {
            if (violation.producer() != null) {
                found.add(block, new TimingFault(block, violation.instruction(), violation.frozen(), Remedy.NONE));
            }
        }
    }

    /**
     * The rows that an instruction need not begin, since none that could be their second comes soon enough. This spares
     * most arithmetic from being followed at all. A matrix instruction also changes the producers before it.
     */
    private long harmless(Block block, int instruction, HazardRoles roles) {
        boolean plain = !code.changesScalars(instruction) && code.operation(instruction) == Operation.OTHER;
        long impossible = plain ? ~roles.firstWithoutScalars() : 0;
        if ((roles.first().all() & active.brief & ~impossible) == 0
                || instruction + ActiveRows.NEAR >= block.last()
                || code.unit(instruction) == Unit.MATRIX) {
            return impossible;
        }
        long seconds = 0;
        for (int next = instruction + 1; next <= instruction + ActiveRows.NEAR; next++) {
            seconds |= query.revision().removes(next) ? -1 : active.seconds(code.formId(next));
        }
        return impossible | active.brief & ~seconds;
    }

    /** {@code .gfxas_allow hazard} covers the strict check too. */
    private List<Violation> wanted(List<Violation> violations) {
        return violations.stream()
                .filter(violation -> query.wantsAt(violation.instruction(), Check.HAZARD)
                        && query.wantsAt(violation.instruction(), violation.check()))
                .toList();
    }

    /**
     * Where strict rules are only caution, their cure ends only their own rows, so that {@code hazard} says the same with
     * {@code hazard-strict} on. A strict fault is told beside it only if it needs more.
     */
    private void judge(Block block, int instruction, List<Violation> violations) {
        List<Violation> strict = violations.stream().filter(Violation::isStrict).toList();
        if (strict.isEmpty() || !query.assumes(Assumption.STRICT_RULES_ARE_CAUTION)) {
            if (!violations.isEmpty()) {
                found.add(block, cure(block, violations, violations));
            }
            return;
        }
        HazardState before = machine.save();
        TimingFault ofAll = cure(block, strict, violations);
        machine.load(before);
        // The violations named the producers as they were before, so they are found again.
        List<Violation> again = wanted(finder.find(block, instruction, active.roles(code.formId(instruction))));
        again.forEach(violation -> violation.end(active.strict));
        List<Violation> agreed =
                again.stream().filter(violation -> !violation.isStrict()).toList();
        TimingFault ofAgreed = agreed.isEmpty() ? null : cure(block, agreed, agreed);
        if (ofAgreed != null) {
            found.add(block, ofAgreed);
        }
        if (ofAgreed == null || !ofAgreed.remedy().covers(ofAll.remedy())) {
            found.add(block, ofAll);
        }
    }

    /** Plays the cure of some violations, and blames the gravest of some of those. */
    private TimingFault cure(Block block, List<Violation> blamed, List<Violation> cured) {
        Violation gravest = Collections.max(blamed, Comparator.comparingInt(Violation::gravity))
                .frozen();
        return new TimingFault(
                block, gravest.instruction(), gravest, new RemedyBuilder(code, active, machine).cure(cured));
    }
}
