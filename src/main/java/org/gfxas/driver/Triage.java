package org.gfxas.driver;

import java.io.File;
import java.util.Collections;
import java.util.List;
import org.gfxas.driver.BaselineTable.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The options that sort findings out once the {@link Policy} has given them their levels.
 *
 * @param folder from which the names of files start
 * @param knowsAll whether every finding counts as known, as while a baseline is written
 * @param listsUnchecked whether what the checks left out is listed, even where that is not told
 */
public record Triage(File folder, @Nullable BaselineTable baseline, boolean knowsAll, boolean listsUnchecked) {
    public static final Triage NONE = new Triage(new File("."), null, false, false);

    List<Verdict> judge(List<Fingerprint> findings) {
        return baseline != null
                ? baseline.judge(findings)
                : Collections.nCopies(findings.size(), knowsAll ? Verdict.KNOWN : Verdict.NEW);
    }
}
