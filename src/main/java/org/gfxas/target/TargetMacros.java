package org.gfxas.target;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The macros by which clang 22 tells a preprocessed source its target. */
public final class TargetMacros {
    private static final List<String> ALWAYS = List.of(
            "__ASSEMBLER__",
            "__AMD__",
            "__AMDGCN__",
            "__AMDGPU__",
            "__ELF__",
            "__LP64__",
            "_LP64",
            "__LITTLE_ENDIAN__",
            "__HAS_FMAF__",
            "__HAS_FP64__",
            "__HAS_LDEXPF__",
            "__clang__",
            "__llvm__");

    private TargetMacros() {}

    public static Map<String, String> of(TargetRequest request) {
        Map<String, String> macros = new LinkedHashMap<>();
        for (String name : ALWAYS) {
            macros.put(name, "1");
        }
        macros.put("__clang_major__", "22");
        macros.put("__GNUC__", "4");
        macros.put("__SIZEOF_POINTER__", "8");
        if (request.hasProcessor()) {
            Target target = request.resolve();
            String name = target.processor().canonicalName().replace('-', '_');
            macros.put("__" + name + "__", "1");
            macros.put("__GFX" + target.processor().major() + "__", "1");
            macros.put("__amdgcn_processor__", '"' + name + '"');
            macros.put("__amdgcn_target_id__", '"' + target.shortId() + '"');
            macros.put("__AMDGCN_CUMODE__", target.cuMode() ? "1" : "0");
            addFeature("xnack", target.xnack(), macros);
            addFeature("sramecc", target.sramecc(), macros);
        }
        return macros;
    }

    private static void addFeature(String name, Setting setting, Map<String, String> macros) {
        if (setting == Setting.ON || setting == Setting.OFF) {
            macros.put("__amdgcn_feature_" + name + "__", setting == Setting.ON ? "1" : "0");
        }
    }
}
