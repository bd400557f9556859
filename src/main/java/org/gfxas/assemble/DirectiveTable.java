package org.gfxas.assemble;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.kernel.Damage;
import org.gfxas.syntax.Names;
import org.jspecify.annotations.Nullable;

/** Finds the directive that a name stands for, in any mix of upper and lower case. */
final class DirectiveTable {
    /** Enough for all directives, so that the map never grows. */
    private static final int CAPACITY = 512;

    record Entry(DirectiveFamily family, String directive, boolean echoed, Damage.Kind damageOnError) {}

    private final Names names;
    private final Map<String, DirectiveFamily> families = new LinkedHashMap<>(CAPACITY);

    /** By name, those that the source has used. */
    private @Nullable Entry[] entries = new Entry[0];

    DirectiveTable(Names names, List<DirectiveFamily> all) {
        this.names = names;
        for (DirectiveFamily family : all) {
            for (String directive : family.names()) {
                families.put(directive, family);
            }
        }
    }

    @Nullable
    Entry find(int name) {
        Entry known = name < entries.length ? entries[name] : null;
        return known != null ? known : learn(name);
    }

    private @Nullable Entry learn(int name) {
        String directive = names.text(name).toLowerCase(Locale.ROOT);
        DirectiveFamily family = families.get(directive);
        if (family == null) {
            return null;
        }
        entries = name < entries.length ? entries : Arrays.copyOf(entries, 2 * names.count());
        // A family switches on the name, which is quickest when it is the very string of the case.
        entries[name] =
                new Entry(family, directive.intern(), family.isEchoed(directive), family.damageOnError(directive));
        return entries[name];
    }

    Set<String> directives() {
        return families.keySet();
    }
}
