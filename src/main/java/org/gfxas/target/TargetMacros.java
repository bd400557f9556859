package org.gfxas.target;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.text.MacroTable;

/** The macros by which clang 22 tells a preprocessed source its target. */
public final class TargetMacros {
    private TargetMacros() {}

    public static Map<String, String> of(TargetRequest request, boolean debugInfo) {
        Map<String, String> macros = new LinkedHashMap<>();
        List<String> conditions = new ArrayList<>(List.of("always"));
        if (debugInfo) {
            conditions.add("debug-info");
        }
        if (request.hasProcessor()) {
            Target target = request.resolve();
            String name = target.processor().canonicalName().replace('-', '_');
            conditions.addAll(List.of("any-processor", name));
            macros.put("__" + name + "__", "1");
            macros.put("__GFX" + target.processor().major() + "__", "1");
            macros.put("__amdgcn_processor__", '"' + name + '"');
            macros.put("__amdgcn_target_id__", '"' + target.shortId() + '"');
            macros.put("__AMDGCN_CUMODE__", target.cuMode() ? "1" : "0");
            addFeature("xnack", target.xnack(), macros);
            addFeature("sramecc", target.sramecc(), macros);
        }
        MacroTable.apply(TargetMacros.class, "macros.tbl", conditions, macros);
        return macros;
    }

    private static void addFeature(String name, Setting setting, Map<String, String> macros) {
        if (setting == Setting.ON || setting == Setting.OFF) {
            macros.put("__amdgcn_feature_" + name + "__", setting == Setting.ON ? "1" : "0");
        }
    }
}
