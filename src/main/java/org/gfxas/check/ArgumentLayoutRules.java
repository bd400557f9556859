package org.gfxas.check;

import java.util.OptionalLong;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Fix;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.kernel.CodeObject;
import org.gfxas.metadata.Argument;
import org.gfxas.metadata.ArgumentIndex;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;

/** Arguments lie inside the kernarg segment and apart from each other, and the segment can be aligned. */
final class ArgumentLayoutRules implements Rules {
    @Override
    public void check(CodeObject object, Reporter reporter) {
        for (KernelMetadata kernel : object.entries()) {
            checkBounds(kernel, reporter);
            checkOverlap(kernel, reporter);
            checkAlignment(kernel, reporter);
        }
    }

    private static void checkBounds(KernelMetadata kernel, Reporter reporter) {
        OptionalLong segment = kernel.keys().integer(Keys.KERNARG_SEGMENT_SIZE);
        long needed = 0;
        for (Argument argument : kernel.arguments()) {
            needed = Math.max(needed, argument.end());
        }
        for (Argument argument : kernel.arguments()) {
            if (!isRange(argument)) {
                reporter.report(Message.ofKernel(
                        kernel.name(),
                        Check.ARGS_BOUNDS,
                        argument.position(),
                        argument.describe() + " of " + kernel.describe() + " has offset " + argument.offset()
                                + " and size " + argument.size() + ", which no kernarg segment can hold"));
            } else if (segment.isPresent() && argument.end() > segment.getAsLong()) {
                Message message = Message.ofKernel(
                        kernel.name(),
                        Check.ARGS_BOUNDS,
                        argument.position(),
                        argument.describe() + " of " + kernel.describe() + " ends at byte " + argument.end()
                                + ", past the kernarg segment of " + segment.getAsLong() + " bytes");
                int size = kernel.keys().position(Keys.KERNARG_SEGMENT_SIZE);
                reporter.report(
                        message.withNote(size, "the arguments need a " + Keys.KERNARG_SEGMENT_SIZE + " of " + needed)
                                .withFix(Fix.replaceNumber(size, needed)));
            }
        }
    }

    private static void checkOverlap(KernelMetadata kernel, Reporter reporter) {
        Argument furthest = null;
        for (Argument argument : ArgumentIndex.byOffset(kernel.arguments())) {
            if (!isRange(argument) || argument.size() == 0) {
                continue;
            }
            if (furthest != null && argument.offset() < furthest.end()) {
                Message message = Message.ofKernel(
                        kernel.name(),
                        Check.ARGS_OVERLAP,
                        argument.position(),
                        withBytes(argument) + " of " + kernel.describe() + " overlaps " + withBytes(furthest)
                                + "; correct an offset or a size");
                reporter.report(
                        DescriptorFindings.pointingAt(message, furthest.position(), furthest.describe() + " is here"));
            }
            if (furthest == null || argument.end() > furthest.end()) {
                furthest = argument;
            }
        }
    }

    private static void checkAlignment(KernelMetadata kernel, Reporter reporter) {
        long alignment = kernel.keys().integer(Keys.KERNARG_SEGMENT_ALIGN).orElse(1);
        if (alignment <= 0 || Long.bitCount(alignment) != 1) {
            reporter.report(Message.ofKernel(
                    kernel.name(),
                    Check.KERNARG_ALIGN,
                    kernel.keys().position(Keys.KERNARG_SEGMENT_ALIGN),
                    Keys.KERNARG_SEGMENT_ALIGN + " of " + kernel.describe() + " is " + alignment
                            + ", but must be a power of two; 8 suits pointers"));
        }
    }

    private static boolean isRange(Argument argument) {
        return argument.offset() >= 0 && argument.size() >= 0 && argument.end() >= 0;
    }

    private static String withBytes(Argument argument) {
        return argument.describe() + " (bytes " + argument.offset() + " to " + (argument.end() - 1) + ")";
    }
}
