package org.gfxas.assemble;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.assemble.amend.Plan;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.TargetRequest;
import org.jspecify.annotations.Nullable;

/**
 * What the caller decides about one assembly.
 *
 * @param target may leave the processor or its features to {@code .amdgcn_target}
 * @param symbols constants to define before the first line
 * @param macros those of the C preprocessor that the caller runs where it is due, with their texts; null if it runs none
 * @param gnuAltmacro under {@code .altmacro}, replace a parameter's bare name even if the body also writes {@code \name}
 * @param debug write a line table for the source itself
 * @param threads how many may work, the caller's included
 * @param plan the lines that repair adds; null for an assembly that is not part of a repair
 */
public record Settings(
        TargetRequest target,
        CodeObjectVersion version,
        List<String> includeFolders,
        Map<String, Long> symbols,
        @Nullable Map<String, String> macros,
        boolean gnuAltmacro,
        boolean debug,
        int threads,
        @Nullable Plan plan) {
    public Settings {
        includeFolders = List.copyOf(includeFolders);
        symbols = Collections.unmodifiableMap(new LinkedHashMap<>(symbols));
    }

    /** The defaults for everything but the target. */
    public static Settings of(TargetRequest target) {
        return new Settings(target, CodeObjectVersion.DEFAULT, List.of(), Map.of(), null, false, false, 1, null);
    }

    public Settings withPlan(Plan other) {
        return new Settings(target, version, includeFolders, symbols, macros, gnuAltmacro, debug, threads, other);
    }

    public Settings withThreads(int count) {
        return new Settings(target, version, includeFolders, symbols, macros, gnuAltmacro, debug, count, plan);
    }
}
