package org.gfxas.flow.hazard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.gfxas.diagnostic.Check;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Pass;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.timing.Inquiry;
import org.gfxas.flow.timing.Remedy;
import org.gfxas.flow.timing.Shortfall;
import org.gfxas.isa.Effects;
import org.gfxas.isa.HazardRoles;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Proviso;
import org.gfxas.isa.Unit;
import org.jspecify.annotations.Nullable;

/**
 * Carries the last few instructions along every path, and finds those that come too soon after one of them.
 *
 * <pre>
 * v_readfirstlane_b32 s4, v0         // begins a threat on s4, for sgpr-vmem and others
 * s_nop 1                            // leaves it 2 wait states behind
 * global_load_dword v1, v0, s[4:5]   // sgpr-vmem needs 5, so s_nop 2 is lacking
 * </pre>
 *
 * Where paths meet, the nearer threat counts. Where it cannot know, it forgets: a path ends at an unknown jump, and an
 * unknown function may have taken any time.
 */
public final class Hazards implements Pass<Wake> {
    /** A function with more callers does not lead their threats back to them, which keeps its state small. */
    private static final int MOST_CALLERS = 16;

    private final Inquiry inquiry;
    private final FlowGraph graph;
    private final DecodedCode code;
    private final Rulebook book;
    private final boolean forRepair;
    private final HazardMachine machine;
    private final BreachFinder finder;

    /** By block. A later run of a block replaces the earlier, since it has seen more paths. */
    private final Map<Integer, List<Verdict>> found = new HashMap<>();

    /** The gravest breach of an instruction, and what cures them all. */
    private record Verdict(Breach breach, Remedy remedy) {}

    private Hazards(Inquiry inquiry, Rulebook book) {
        this.inquiry = inquiry;
        this.book = book;
        graph = inquiry.graph();
        code = graph.code();
        forRepair = inquiry.isForRepair();
        ImplicitAccesses implicit = new ImplicitAccesses(code, inquiry.target().waveSize());
        machine = new HazardMachine(code, book, implicit, forRepair);
        finder = new BreachFinder(book, machine, implicit, inquiry);
    }

    /**
     * In the order of the code. For a check there is one for each instruction that began a hazard. For repair there is
     * one for each instruction that needs a remedy, and none for the rules that no remedy cures.
     */
    public static List<Shortfall> find(Inquiry inquiry) {
        Rulebook book = new Rulebook(inquiry);
        if (book.all == 0) {
            return List.of();
        }
        Hazards pass = new Hazards(inquiry, book);
        new Solver<>(inquiry.graph(), pass).solve(inquiry.entries(), new Wake(List.of(), Marks.none(book)));
        return pass.shortfalls();
    }

    @Override
    public Wake through(Block block, Wake before) {
        machine.load(before);
        if (!found.isEmpty()) {
            found.remove(block.number());
        }
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            if (code.formId(instruction) != DecodedCode.NONE) {
                run(block, instruction);
            }
        }
        return machine.save();
    }

    /**
     * A caller's threats go through a function, which may be too short to end them. The return leads to every caller,
     * so a check lets each threat go back only to its own. Repair lets them all through, and counts on nothing that an
     * unknown function does.
     */
    @Override
    public Wake along(Block block, Edge edge, Wake after) {
        if (edge.kind() == Edge.Kind.OVER_CALL) {
            boolean lasting = forRepair || (book.marks & book.with(Proviso.REWRITE)) == 0;
            return new Wake(
                    forRepair && block.hasUnknownEdge() ? after.threats() : List.of(),
                    lasting ? after.marks() : Marks.none(book));
        } else if (forRepair || (edge.kind() != Edge.Kind.CALL && edge.kind() != Edge.Kind.RESUME)) {
            return after;
        }
        boolean enters = edge.kind() == Edge.Kind.CALL;
        Block target = graph.target(edge);
        List<Threat> threats = new ArrayList<>();
        for (Threat threat : after.threats()) {
            Threat moved = threat.copy();
            if (enters) {
                boolean returns = threat.call == Threat.OWN && target.in().size() <= MOST_CALLERS;
                moved.call = returns ? block.number() : Threat.ANY_CALLER;
                threats.add(moved);
            } else if (threat.call == Threat.OWN || resumes(threat.call, target)) {
                moved.call = Threat.OWN;
                threats.add(moved);
            }
        }
        return new Wake(threats, enters ? after.marks() : Marks.none(book));
    }

    @Override
    public Wake join(Wake known, Wake arriving) {
        return known.join(arriving, code, book);
    }

    private boolean resumes(int call, Block block) {
        Edge over = call == Threat.ANY_CALLER ? null : graph.blocks().get(call).edge(Edge.Kind.OVER_CALL);
        return over != null && over.to() == block.number();
    }

    private void run(Block block, int instruction) {
        HazardRoles roles = book.roles(code.formId(instruction));
        Operation operation = code.operation(instruction);
        if (operation == Operation.WAIT) {
            machine.await(instruction);
        } else if (operation == Operation.WAIT_FOR_ALL) {
            machine.awaitAll();
        }
        boolean leavesSight = forRepair && inquiry.leavesSight(block, instruction);
        if (leavesSight || ((machine.window.rows() | book.lone) & roles.second().all()) != 0) {
            List<Breach> breaches = finder.find(block, instruction, roles);
            if (leavesSight) {
                finder.addUnseen(instruction, roles);
            }
            Verdict verdict = breaches.isEmpty() ? null : judge(breaches);
            if (verdict != null) {
                found.putIfAbsent(block.number(), new ArrayList<>());
                found.get(block.number()).add(verdict);
            }
        }
        machine.issue(instruction, roles, harmless(block, instruction));
    }

    /**
     * The rows that an instruction need not begin, since none that could be their second comes soon enough. This spares
     * most arithmetic from being followed at all. A matrix instruction also changes the threats before it.
     */
    private long harmless(Block block, int instruction) {
        boolean plain = !code.writesScalars(instruction)
                && Effects.writes(code.effects(instruction)) == 0
                && code.operation(instruction) == Operation.OTHER;
        long impossible = plain ? ~book.firstsWithoutScalars(code.formId(instruction)) : 0;
        if (instruction + Rulebook.NEAR >= block.last() || code.unit(instruction) == Unit.MATRIX) {
            return impossible;
        }
        long seconds = 0;
        for (int next = instruction + 1; next <= instruction + Rulebook.NEAR; next++) {
            seconds |= book.seconds(code.formId(next));
        }
        return impossible | book.brief & ~seconds;
    }

    /** The remedy of a strict breach is not played, so that {@code hazard} says the same with {@code hazard-strict} on. */
    private @Nullable Verdict judge(List<Breach> breaches) {
        List<Breach> agreed = new ArrayList<>();
        List<Breach> all = new ArrayList<>();
        for (Breach breach : breaches) {
            if (inquiry.judges(breach.instruction(), Check.HAZARD)
                    && inquiry.judges(breach.instruction(), breach.check())) {
                all.add(breach);
                agreed.addAll(breach.isStrict() ? List.of() : List.of(breach));
            }
        }
        if (all.isEmpty()) {
            return null;
        }
        Breach gravest = gravest(agreed.isEmpty() ? all : agreed).frozen();
        if (forRepair || !agreed.isEmpty()) {
            return new Verdict(gravest, new RemedyBuilder(code, book, machine).cure(forRepair ? all : agreed));
        }
        Wake before = machine.save();
        Remedy remedy = new RemedyBuilder(code, book, machine).cure(all);
        machine.load(before);
        return new Verdict(gravest, remedy);
    }

    private static Breach gravest(List<Breach> breaches) {
        Breach gravest = breaches.get(0);
        for (Breach breach : breaches) {
            gravest = breach.gravity() > gravest.gravity() ? breach : gravest;
        }
        return gravest;
    }

    private List<Shortfall> shortfalls() {
        Map<Integer, Verdict> byWord = new TreeMap<>();
        for (List<Verdict> inBlock : found.values()) {
            for (Verdict verdict : inBlock) {
                byWord.put(code.word(verdict.breach.instruction()), verdict);
            }
        }
        List<Shortfall> shortfalls = new ArrayList<>();
        Set<Integer> toldAgreed = new HashSet<>();
        Set<Integer> told = new HashSet<>();
        for (Verdict verdict : byWord.values()) {
            Threat cause = verdict.breach.threat();
            // A strict finding must not hide one that all sources agree on.
            boolean firstAgreed = cause != null && !verdict.breach.isStrict() && toldAgreed.add(cause.instruction);
            if (cause == null || told.add(cause.instruction) || firstAgreed || forRepair) {
                shortfalls.add(verdict.breach.describe(code, verdict.remedy));
            }
        }
        return shortfalls;
    }
}
