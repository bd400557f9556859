package org.gfxas.check;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.hazard.Hazards;
import org.gfxas.flow.lds.LdsAnalysis;
import org.gfxas.flow.timing.Assumptions;
import org.gfxas.flow.timing.TimingFault;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.flow.wait.MissingWaits;
import org.gfxas.kernel.Annotations;
import org.gfxas.kernel.Kernel;
import org.jspecify.annotations.Nullable;

/** Runs the checks of waits and hazards on one kernel or function. */
final class TimingRules implements TimingQuery.Filter {
    private final CodeFindings findings;
    private final Reporter reporter;
    private final TimingQuery query;

    // Each is null until it has been looked for, and if it is not wanted.
    private TimingFault.@Nullable Report waits;
    private TimingFault.@Nullable Report hazards;

    TimingRules(CodeFlow flow, CodeFindings findings, Reporter reporter) {
        this.findings = findings;
        this.reporter = reporter;
        query = new TimingQuery(flow, Assumptions.BEST, this);
    }

    TimingQuery query() {
        return query;
    }

    /** It reports nothing, so any thread may run it. */
    void findWaits() {
        waits = reporter.wants(Check.MISSING_WAIT) ? MissingWaits.find(query) : null;
    }

    /** The same. */
    void findHazards() {
        hazards = reporter.wants(Check.HAZARD) || reporter.wants(Check.HAZARD_STRICT) ? Hazards.find(query) : null;
    }

    /** Words what those two have found, and the races. */
    List<LineRemedies.Finding> finish(@Nullable LdsAnalysis lds) {
        List<LineRemedies.Finding> found = new ArrayList<>();
        if (waits != null) {
            add(waits, found);
            if (!waits.isComplete()) {
                reporter.report(WorkBound.MISSING_WAIT.metIn(query.graph(), findings));
            }
        }
        if (lds != null) {
            add(lds.races(), found);
        }
        if (hazards != null) {
            add(hazards, found);
        }
        return found;
    }

    @Override
    public boolean wants(Check check, String rule) {
        return reporter.wants(check, rule);
    }

    /** A source with errors is not repaired, and is not blamed for what repair would add. */
    @Override
    public boolean wantsAt(DecodedCode code, int instruction, Check check) {
        Annotations annotations = findings.annotations();
        Kernel.SectionOffset place = code.locate(instruction);
        return !(findings.origins().damage().exists() && annotations.repairs(place.sectionIndex(), place.offset()))
                && !annotations.allows(place.sectionIndex(), place.offset(), check);
    }

    private void add(TimingFault.Report report, List<LineRemedies.Finding> found) {
        if (!report.faults().isEmpty()) {
            TimingMessages messages = new TimingMessages(query.flow(), findings);
            for (TimingFault fault : report.faults()) {
                found.add(messages.word(fault, report));
            }
        }
    }
}
