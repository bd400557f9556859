package org.gfxas.assemble;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.kernel.Spoilt;
import org.gfxas.syntax.Names;
import org.jspecify.annotations.Nullable;

/** Finds the directive that a name stands for, in any mix of upper and lower case. */
final class DirectiveTable {
    record KnownDirective(DirectiveFamily family, String directive, boolean echoed, Spoilt spoils) {}

    private final Names names;
    private final List<DirectiveFamily> families;
    private @Nullable KnownDirective[] entries = new KnownDirective[1024];

    DirectiveTable(Names names, List<DirectiveFamily> families) {
        this.names = names;
        this.families = families;
        for (DirectiveFamily family : families) {
            for (String directive : family.names()) {
                // A family switches on the name, which is quickest when it is the very string of the case.
                put(
                        names.intern(directive),
                        new KnownDirective(
                                family, directive.intern(), family.isEchoed(directive), family.spoils(directive)));
            }
        }
    }

    @Nullable
    KnownDirective find(int name) {
        return name < entries.length ? entries[name] : null;
    }

    /** Looks for the name in lower case, and remembers what it finds. */
    @Nullable
    KnownDirective findInAnyCase(int name) {
        KnownDirective entry = find(names.intern(names.text(name).toLowerCase(Locale.ROOT)));
        if (entry != null) {
            put(name, entry);
        }
        return entry;
    }

    List<String> directives() {
        List<String> all = new ArrayList<>();
        for (DirectiveFamily family : families) {
            all.addAll(family.names());
        }
        return all;
    }

    private void put(int name, KnownDirective entry) {
        if (name >= entries.length) {
            entries = Arrays.copyOf(entries, 2 * name);
        }
        entries[name] = entry;
    }
}
