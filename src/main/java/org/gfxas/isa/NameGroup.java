package org.gfxas.isa;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Names for the values of a field, such as those of {@code dst_sel}. */
public final class NameGroup {
    public static final int ABSENT = -1;

    private final List<String> names;
    private final int[] values;

    NameGroup(List<String> names, int[] values) {
        this.names = names;
        this.values = values;
    }

    public List<String> names() {
        return names;
    }

    /** The name's value, or {@link #ABSENT}. */
    public int value(String name) {
        int index = names.indexOf(name);
        return index < 0 ? ABSENT : values[index];
    }

    /** The value's first name. */
    public @Nullable String name(long value) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] == value) {
                return names.get(i);
            }
        }
        return null;
    }
}
