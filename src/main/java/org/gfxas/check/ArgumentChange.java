package org.gfxas.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gfxas.metadata.Argument;
import org.gfxas.metadata.ElementTypes;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.ValueKind;
import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Finds the first argument that a call of an old kernel would pass wrongly to a new one. A call goes by position, so
 * {@code (int n, int m)} may become {@code (int rows, int columns)}, but not {@code (int m, int n)}, which has the same
 * layout. Hidden arguments are free to change, since the runtime fills them in.
 */
final class ArgumentChange {
    private final String ofKernel;
    private final List<Argument> before;
    private final List<Argument> after;
    private final Map<String, Integer> positionsAfter = new HashMap<>();

    ArgumentChange(KernelMetadata old, KernelMetadata fresh) {
        ofKernel = " of " + old.describe();
        before = explicit(old);
        after = explicit(fresh);
        for (int i = 0; i < after.size(); i++) {
            positionsAfter.putIfAbsent(after.get(i).name(), i);
        }
    }

    /** Such as "argument 'n' of kernel 'k' has 8 bytes, but had 4". Later arguments often differ only as a result. */
    Optional<String> describe() {
        for (int i = 0; i < before.size(); i++) {
            String change = changeAt(i);
            if (change != null) {
                return Optional.of(before.get(i).describe() + ofKernel + change);
            }
        }
        return after.size() > before.size()
                ? Optional.of(after.get(before.size()).describe() + ofKernel + " is new")
                : Optional.empty();
    }

    private @Nullable String changeAt(int position) {
        Argument old = before.get(position);
        Argument fresh = position < after.size() ? after.get(position) : null;
        Integer named = old.name().isEmpty() ? null : positionsAfter.get(old.name());
        if (named != null && (fresh == null || !fresh.name().equals(old.name()))) {
            return " has moved from position " + (position + 1) + " to " + (named + 1);
        } else if (fresh == null) {
            return " is gone";
        } else if (!kind(fresh).equals(kind(old))) {
            return " is of kind " + Printable.brief(kind(fresh)) + ", but was " + Printable.brief(kind(old));
        } else if (fresh.size() != old.size()) {
            return " has " + fresh.size() + " bytes, but had " + old.size();
        } else if (fresh.offset() != old.offset()) {
            return " has moved from offset " + old.offset() + " to " + fresh.offset();
        }
        return isRetyped(old, fresh) || isSwappedByType(position)
                ? " has type " + Printable.quote(type(fresh)) + ", but had " + Printable.quote(type(old))
                : null;
    }

    /** Types have many spellings, and a pointer may lead to anything. But an integer's bits are not a float's. */
    private static boolean isRetyped(Argument old, Argument fresh) {
        return old.kind() == ValueKind.BY_VALUE && ElementTypes.areAtOdds(type(old), type(fresh));
    }

    /** With no name to go by, {@code (float*, int*)} and {@code (int*, float*)} still show the swap. */
    private boolean isSwappedByType(int position) {
        Argument old = before.get(position);
        Argument fresh = after.get(position);
        boolean sameName = !old.name().isEmpty() && old.name().equals(fresh.name());
        if (sameName
                || type(old).isEmpty()
                || type(fresh).isEmpty()
                || type(old).equals(type(fresh))) {
            return false;
        }
        for (int other = position + 1; other < Math.min(before.size(), after.size()); other++) {
            if (type(after.get(other)).equals(type(old))
                    && !type(before.get(other)).equals(type(old))) {
                return true;
            }
        }
        return false;
    }

    private static List<Argument> explicit(KernelMetadata entry) {
        // By the name of the kind, so that a hidden one from a later compiler counts too.
        return entry.arguments().stream()
                .filter(argument -> !kind(argument).startsWith("hidden_"))
                .toList();
    }

    private static String kind(Argument argument) {
        return argument.keys().string(Keys.VALUE_KIND).orElse("unknown");
    }

    private static String type(Argument argument) {
        return argument.keys().string(Keys.TYPE_NAME).orElse("");
    }
}
