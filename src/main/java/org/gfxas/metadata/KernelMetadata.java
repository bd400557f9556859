package org.gfxas.metadata;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * One kernel's entry in the metadata.
 *
 * @param explicitEnd the offset just past the arguments that are not hidden
 */
public record KernelMetadata(Mapping keys, List<Argument> arguments, long explicitEnd) {
    /** In work-items. */
    public static final int LARGEST_WORKGROUP = 1024;

    private static final int DIMENSIONS = 3;

    public KernelMetadata {
        arguments = List.copyOf(arguments);
    }

    static KernelMetadata of(Mapping entry) {
        List<Argument> arguments = new ArrayList<>();
        long explicitEnd = 0;
        for (Node item : entry.items(Keys.ARGS)) {
            if (item instanceof Mapping keys) {
                Argument argument = Argument.of(keys, arguments.size());
                arguments.add(argument);
                if (!argument.isHidden() && argument.size() > 0) {
                    explicitEnd = Math.max(explicitEnd, argument.end());
                }
            }
        }
        return new KernelMetadata(entry, arguments, explicitEnd);
    }

    public String name() {
        return keys.string(Keys.NAME).orElse("");
    }

    /** The name of the descriptor's symbol. */
    public String symbol() {
        return keys.string(Keys.SYMBOL).orElse("");
    }

    /** The three sides of {@code .reqd_workgroup_size}, however large; empty if any size will do, which zeros mean too. */
    public List<Long> requiredSides() {
        List<Long> sides = new ArrayList<>();
        for (Node item : keys.items(Keys.REQD_WORKGROUP_SIZE)) {
            if (!(item instanceof Scalar side) || !side.isInteger() || side.bits() <= 0) {
                return List.of();
            }
            sides.add(side.bits());
        }
        return sides.size() == DIMENSIONS ? sides : List.of();
    }

    /** Null if the kernel requires no size, or one that no launch can have. */
    public @Nullable WorkgroupSize requiredWorkgroupSize() {
        List<Long> sides = requiredSides();
        return !sides.isEmpty() && WorkgroupSize.isPossible(sides.get(0), sides.get(1), sides.get(2))
                ? new WorkgroupSize(
                        sides.get(0).intValue(),
                        sides.get(1).intValue(),
                        sides.get(2).intValue())
                : null;
    }

    /** The most work-items that the kernel allows and a launch can have; empty if it states no number above 0. */
    public OptionalInt largestWorkgroup() {
        long stated = keys.integer(Keys.MAX_FLAT_WORKGROUP_SIZE).orElse(0);
        return stated < 1 ? OptionalInt.empty() : OptionalInt.of((int) Math.min(stated, LARGEST_WORKGROUP));
    }

    /** The same, or else the most that any launch can have. */
    public int mostItems() {
        return largestWorkgroup().orElse(LARGEST_WORKGROUP);
    }

    /** Whether an argument points at LDS that the launch adds, or tells its size. */
    public boolean hasDynamicLdsArgument() {
        for (Argument argument : arguments) {
            if (argument.kind() == ValueKind.DYNAMIC_SHARED_POINTER
                    || argument.kind() == ValueKind.HIDDEN_DYNAMIC_LDS_SIZE) {
                return true;
            }
        }
        return false;
    }

    /** What a message calls it, such as {@code kernel 'scale'}. */
    public String describe() {
        return "kernel " + Printable.quote(name());
    }
}
