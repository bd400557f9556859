package org.gfxas.check;

import java.util.List;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.barrier.Barriers;
import org.gfxas.flow.barrier.Barriers.Site;
import org.gfxas.flow.code.BarrierUse;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Launch;
import org.gfxas.target.Feature;
import org.jspecify.annotations.Nullable;

/** The check {@code barrier}: a barrier that an instruction names exists, and can be complete. It hands on to the rules on paths. */
final class BarrierRules {
    private final CodeFlow flow;
    private final DecodedCode code;
    private final CodeFindings findings;
    private final Reporter reporter;
    private final @Nullable Kernel kernel;

    private BarrierRules(CodeFlow flow, @Nullable Kernel kernel, CodeFindings findings, Reporter reporter) {
        this.flow = flow;
        this.kernel = kernel;
        this.findings = findings;
        this.reporter = reporter;
        code = flow.graph().code();
    }

    /** The kernel is null for a function. Plain {@code s_barrier} can break no rule. */
    static void check(CodeFlow flow, @Nullable Kernel kernel, Launch launch, CodeFindings findings, Reporter reporter) {
        DecodedCode code = flow.graph().code();
        if (reporter.wants(Check.BARRIER) && (code.has(Trait.NAMES_BARRIER) || code.has(Operation.LEAVE_BARRIER))) {
            new BarrierRules(flow, kernel, findings, reporter).check(launch);
        }
    }

    /** Such as {@code s_barrier_signal -1}, also where the id is in {@code m0} or is written as {@code 0xffff}. */
    static String spell(DecodedCode code, Site site) {
        int id = site.use().id();
        return code.mnemonic(site.instruction()) + (id == BarrierUse.UNKNOWN ? "" : " " + id);
    }

    private void check(Launch launch) {
        Barriers barriers = new Barriers(flow.graph());
        List<Site> sites = barriers.all();
        for (Site site : sites) {
            String problem = problemOfId(site);
            if (problem != null) {
                reporter.report(at(site, problem));
            }
        }
        int waves = (kernel == null ? Launch.UNKNOWN : launch)
                .mostWaves(kernel == null ? null : kernel.metadata(), flow.waveSize());
        if (flow.target().has(Feature.NAMED_BARRIERS)) {
            checkCounts(sites, waves);
            if (kernel != null) {
                checkAllocation(sites, kernel);
            }
        }
        // In a work-group of one wave, barriers do nothing.
        if (waves > 1) {
            new PairingRules(flow, barriers, findings).check(reporter);
        }
        if (kernel != null && flow.target().has(Feature.CLUSTERS)) {
            boolean isSized = launch.workgroupOf(kernel.metadata()) != null;
            new ClusterRules(flow, sites, findings).check(waves, isSized, reporter);
        }
    }

    private @Nullable String problemOfId(Site site) {
        int id = site.use().id();
        Operation operation = code.operation(site.instruction());
        boolean needsNamed = operation == Operation.INIT_BARRIER
                || operation == Operation.JOIN_BARRIER
                || operation == Operation.LEAVE_BARRIER;
        boolean hasNamed = flow.target().has(Feature.NAMED_BARRIERS);
        String processor = flow.target().processor().toString();
        if (needsNamed && !hasNamed) {
            return " is for named barriers, which " + processor + " lacks; use only the work-group's barrier, -1";
        } else if (id != BarrierUse.UNKNOWN && !exists(id)) {
            return " names a barrier that " + processor + " lacks; the work-group's is -1"
                    + (hasNamed ? ", and the named ones are 1 to " + BarrierUse.LAST_NAMED : "");
        } else if (needsNamed && id != BarrierUse.UNKNOWN && id < 0) {
            return " is only for the named barriers, 1 to " + BarrierUse.LAST_NAMED + "; the launch sets up the others";
        } else if (kernel != null && (id == BarrierUse.TRAP || id == BarrierUse.CLUSTER_TRAP)) {
            return " names a barrier of the trap handler, which is not for kernels; the "
                    + (id == BarrierUse.TRAP ? "work-group's is -1" : "cluster's is -3");
        }
        return null;
    }

    private boolean exists(int id) {
        return switch (id) {
            case BarrierUse.WORKGROUP, BarrierUse.TRAP -> true;
            case BarrierUse.CLUSTER, BarrierUse.CLUSTER_TRAP -> flow.target().has(Feature.CLUSTERS);
            default -> id >= 0 && id <= BarrierUse.LAST_NAMED && flow.target().has(Feature.NAMED_BARRIERS);
        };
    }

    /** A signal through {@code m0} may bring the count too, and then the one of {@code s_barrier_init} may be 0. */
    private void checkCounts(List<Site> sites, int waves) {
        boolean signalsMayCount = false;
        for (Site site : sites) {
            Integer m0 = site.m0();
            signalsMayCount |= site.use().signals() && site.readsM0() && (m0 == null || BarrierUse.countIn(m0) != 0);
        }
        for (Site site : sites) {
            Integer m0 = site.m0();
            boolean isInit = code.operation(site.instruction()) == Operation.INIT_BARRIER;
            if (m0 == null || !site.use().isNamed() || !(isInit || site.use().signals())) {
                continue;
            }
            int count = BarrierUse.countIn(m0);
            String taken = " takes its count of waves from the upper half of m0, which is " + count;
            if (count > waves) {
                reporter.report(
                        at(site, taken + ", but a work-group has at most " + waves + "; count waves, not work-items"));
            } else if (count == 0 && isInit && !signalsMayCount) {
                reporter.report(at(
                        site,
                        taken + "; put the count there, as in 's_mov_b32 m0, 2 << 16 | "
                                + site.use().id() + "'"));
            }
        }
    }

    /** The id of a wait does not count, since it is for whichever barrier the wave has joined. */
    private void checkAllocation(List<Site> sites, Kernel owner) {
        DescriptorField field = DescriptorField.NAMED_BARRIER_COUNT;
        long allocated = owner.descriptor().get(field) * DescriptorField.BARRIERS_IN_A_BLOCK;
        Site highest = null;
        for (Site site : sites) {
            if (site.use().isNamed()
                    && !site.use().waits()
                    && site.use().id()
                            > (highest == null ? allocated : highest.use().id())) {
                highest = site;
            }
        }
        if (highest != null) {
            int needed = (highest.use().id() - 1) / DescriptorField.BARRIERS_IN_A_BLOCK + 1;
            Message message = at(
                    highest,
                    " names a barrier past the " + allocated + " that " + owner.describe()
                            + " has; write '.amdhsa_named_barrier_count " + needed + "', which counts in fours");
            reporter.report(
                    DescriptorFindings.pointingAt(message, owner.source().position(field), "the descriptor is here"));
        }
    }

    private Message at(Site site, String problem) {
        return findings.at(Check.BARRIER, code, site.instruction(), Text.of(spell(code, site), problem));
    }
}
