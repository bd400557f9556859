package org.gfxas.assemble.state;

import org.gfxas.descriptor.DescriptorField;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Rounding;
import org.gfxas.syntax.Scope;
import org.gfxas.target.Processor;
import org.gfxas.target.RegisterBudget;
import org.jspecify.annotations.Nullable;

/** One of the functions that compilers write to compute a kernel's resources. */
final class BuiltInFunction implements Scope.Function {
    private static final int ANY_COUNT = -1;

    /** The bytes in a line of the instruction cache, on every processor that prefetches. */
    private static final int INSTRUCTION_LINE = 128;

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
                    case "max", "min", "or" -> ANY_COUNT;
                    case "instprefsize" -> 1;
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
            String wanted = arity + (arity == 1 ? " argument" : " arguments");
            throw new SourceError(position, name + "() takes " + wanted + ", not " + values.length);
        }
        return switch (name) {
            case "alignto" -> Rounding.alignTo(values[0], values[1]);
            case "totalnumvgprs" -> RegisterBudget.totalVgprs(processor(position), values[0], values[1]);
            case "extrasgprs" ->
                RegisterBudget.extraSgprs(processor(position), values[0] != 0, values[1] != 0, values[2] != 0);
            case "occupancy" ->
                RegisterBudget.occupancy(values[0], values[1], values[2], values[3], values[4], values[5], values[6]);
            case "instprefsize" -> prefetchedLines(values[0], position);
            default -> fold(values);
        };
    }

    private long fold(long[] values) {
        long result = values[0];
        for (long value : values) {
            result = switch (name) {
                case "max" -> Math.max(result, value);
                case "min" -> Math.min(result, value);
                default -> result | value;
            };
        }
        return result;
    }

    /** The cache lines that hold this many bytes of code, or as many as a descriptor can ask for. */
    private long prefetchedLines(long bytes, int position) {
        Processor processor = processor(position);
        if (!DescriptorField.INST_PREF_SIZE.existsOn(processor)) {
            throw new SourceError(position, DescriptorField.INST_PREF_SIZE.explainAbsence(processor));
        }
        long lines = Long.divideUnsigned(bytes, INSTRUCTION_LINE) + (bytes % INSTRUCTION_LINE == 0 ? 0 : 1);
        return Math.min(lines, DescriptorField.INST_PREF_SIZE.mask(processor));
    }

    private Processor processor(int position) {
        return target.get(position).processor();
    }
}
