package org.gfxas.cli;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.gfxas.text.MacroTable;
import org.gfxas.text.PreprocessorUse;

/** The macros that make another preprocessor answer as clang's would, for one target and one command line. */
final class ClangMacros {
    /** The operators that only clang can answer expand to a wrong call of this macro, so the error names it. */
    static final String NEEDS_CLANG = "__gfxas_needs_clang";

    private static final String TABLE = "clang-macros.tbl";
    private static final String FEATURE = "__gfxas_has_";
    private static final String PROCESSOR = "__amdgcn_processor__";
    private static final String TARGET_ID = "__amdgcn_target_id__";

    /** Every preprocessor has these, and GCC's warns of a definition. */
    private static final Set<String> BUILT_IN = Set.of(
            ("__STDC__ __STDC_HOSTED__ __LINE__ __FILE__ __FILE_NAME__ __BASE_FILE__ __COUNTER__ __INCLUDE_LEVEL__"
                            + " __DATE__ __TIME__ __TIMESTAMP__ __has_include __has_include_next _Pragma")
                    .split(" ", -1));

    // Those that depend on the processor.
    private static final List<String> TARGET_PREFIXES = List.of("__gfx", "__GFX", "__amdgcn_", "__AMDGCN_CUMODE");
    private static final Set<String> TARGET_NAMES =
            Set.of("FP_FAST_FMA", "FP_FAST_FMAF", "__HAS_FMAF__", "__HAS_FP64__", "__HAS_LDEXPF__");

    private final Map<String, String> values;
    private final Map<String, String> operators = new LinkedHashMap<>();

    /** Takes the macros of a target, and flags such as {@code -O2}. */
    ClangMacros(Map<String, String> ofTarget, List<String> flags) {
        values = new LinkedHashMap<>(ofTarget);
        MacroTable.apply(ClangMacros.class, TABLE, flags, values);
        MacroTable.apply(ClangMacros.class, TABLE, List.of("operators"), operators);
    }

    /** A macro's name without its parameters. */
    static String nameOf(String head) {
        return head.split("\\(", 2)[0];
    }

    static boolean asksForTarget(byte[] text) {
        return PreprocessorUse.mentions(text, TARGET_NAMES, TARGET_PREFIXES);
    }

    boolean hasProcessor() {
        return values.containsKey(TARGET_ID);
    }

    /** Whether these name a processor where the others name none, or set more features of the same one. */
    boolean refines(ClangMacros others) {
        return !values.equals(others.values)
                && (!others.hasProcessor() || Objects.equals(values.get(PROCESSOR), others.values.get(PROCESSOR)));
    }

    /** Whether a text names one of these macros, one of the others, or one of any target. */
    boolean areMentioned(byte[] text, Set<String> others) {
        Set<String> names = new HashSet<>(others);
        names.addAll(BUILT_IN);
        names.addAll(TARGET_NAMES);
        for (Map<String, String> macros : List.of(values, operators)) {
            for (String head : macros.keySet()) {
                names.add(nameOf(head));
            }
        }
        return PreprocessorUse.mentions(text, names, TARGET_PREFIXES);
    }

    /** The options for any preprocessor. */
    List<String> options() {
        List<String> options = definitions(values);
        options.addAll(definitions(operators));
        // clang takes __tls__ for the feature tls.
        operators.forEach((head, text) -> {
            if (head.startsWith(FEATURE)) {
                options.add("-D" + FEATURE + "__" + head.substring(FEATURE.length()) + "__=" + text);
            }
        });
        return options;
    }

    /** The options that only clang takes, with which it answers its operators itself. */
    List<String> optionsForClang() {
        List<String> options = definitions(values);
        options.addAll(List.of("--target=amdgcn-amd-amdhsa", "-nogpulib"));
        if (hasProcessor()) {
            options.add("-mcpu=" + values.getOrDefault(TARGET_ID, "").replace("\"", ""));
        }
        return options;
    }

    private static List<String> definitions(Map<String, String> macros) {
        List<String> options = new ArrayList<>();
        macros.forEach((head, text) -> {
            if (!BUILT_IN.contains(head)) {
                options.add("-D" + head + "=" + text);
            }
        });
        return options;
    }
}
