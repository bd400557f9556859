package org.gfxas.assemble.state;

import org.gfxas.diagnostic.SourceError;
import org.gfxas.syntax.Scope;
import org.gfxas.target.Processor;
import org.gfxas.target.RegisterBudget;
import org.jspecify.annotations.Nullable;

/** One of the functions that compilers write to compute a kernel's resources. */
final class BuiltInFunction implements Scope.Function {
    private static final int ANY_COUNT = -1;

    private final String name;
    private final int arity;
    private final TargetChoice target;

    private BuiltInFunction(String name, int arity, TargetChoice target) {
        this.name = name;
        this.arity = arity;
        this.target = target;
    }

    static @Nullable BuiltInFunction named(String name, TargetChoice target) {
        int arity =
                switch (name) {
                    case "max", "or" -> ANY_COUNT;
                    case "alignto", "totalnumvgprs" -> 2;
                    case "extrasgprs" -> 3;
                    case "occupancy" -> 7;
                    default -> 0;
                };
        return arity == 0 ? null : new BuiltInFunction(name, arity, target);
    }

    @Override
    public long apply(long[] values, int position) {
        if (arity != ANY_COUNT && values.length != arity) {
            throw new SourceError(position, name + "() takes " + arity + " arguments, not " + values.length);
        }
        return switch (name) {
            case "alignto" -> RegisterBudget.alignTo(values[0], values[1]);
            case "totalnumvgprs" -> RegisterBudget.totalVgprs(processor(position), values[0], values[1]);
            case "extrasgprs" ->
                RegisterBudget.extraSgprs(processor(position), values[0] != 0, values[1] != 0, values[2] != 0);
            case "occupancy" ->
                RegisterBudget.occupancy(values[0], values[1], values[2], values[3], values[4], values[5], values[6]);
            default -> fold(values);
        };
    }

    private long fold(long[] values) {
        long result = values[0];
        for (long value : values) {
            result = name.equals("max") ? Math.max(result, value) : result | value;
        }
        return result;
    }

    private Processor processor(int position) {
        return target.get(position).processor();
    }
}
