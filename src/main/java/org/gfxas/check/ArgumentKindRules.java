package org.gfxas.check;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.kernel.CodeObject;
import org.gfxas.metadata.Argument;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.ValueKind;
import org.gfxas.text.Printable;

/** An argument's size and address space fit its kind, by which the runtime decides what to write. */
final class ArgumentKindRules implements Rules {
    private static final Map<ValueKind, List<String>> ADDRESS_SPACES = Map.of(
            ValueKind.GLOBAL_BUFFER, List.of("global", "constant", "generic"),
            ValueKind.DYNAMIC_SHARED_POINTER, List.of("local"));

    @Override
    public void check(CodeObject object, Reporter reporter) {
        for (KernelMetadata kernel : object.entries()) {
            Map<ValueKind, Argument> hidden = new EnumMap<>(ValueKind.class);
            for (Argument argument : kernel.arguments()) {
                ValueKind kind = argument.kind();
                if (kind == null || kind == ValueKind.HIDDEN_NONE) {
                    continue;
                }
                checkSize(kernel, argument, kind, reporter);
                checkAddressSpace(kernel, argument, kind, reporter);
                Argument earlier = kind.isHidden() ? hidden.putIfAbsent(kind, argument) : null;
                if (earlier != null) {
                    Message message = Message.ofKernel(
                            kernel.name(),
                            Check.HIDDEN_ARG,
                            argument.position(),
                            kernel.describe() + " lists " + kind.id() + " twice, at offsets " + earlier.offset()
                                    + " and " + argument.offset() + "; keep one");
                    reporter.report(
                            DescriptorFindings.pointingAt(message, earlier.position(), "it is first listed here"));
                }
            }
        }
    }

    private static void checkSize(KernelMetadata kernel, Argument argument, ValueKind kind, Reporter reporter) {
        if (kind.size().isPresent() && kind.size().getAsInt() != argument.size()) {
            reporter.report(Message.ofKernel(
                    kernel.name(),
                    kind.isHidden() ? Check.HIDDEN_ARG : Check.ARG_KIND,
                    argument.keys().position(Keys.SIZE),
                    argument.describe() + " of " + kernel.describe() + " has size " + argument.size()
                            + ", but " + kind.id() + " takes "
                            + kind.size().getAsInt() + " bytes"));
        }
    }

    private static void checkAddressSpace(KernelMetadata kernel, Argument argument, ValueKind kind, Reporter reporter) {
        Optional<String> space = argument.keys().string(Keys.ADDRESS_SPACE);
        if (space.isEmpty()) {
            return;
        }
        List<String> allowed = ADDRESS_SPACES.get(kind);
        String problem;
        if (kind == ValueKind.BY_VALUE) {
            ValueKind likely = space.get().equals("local") ? ValueKind.DYNAMIC_SHARED_POINTER : ValueKind.GLOBAL_BUFFER;
            problem = "but is by_value; if it is a pointer, make it a " + likely.id();
        } else if (allowed != null && !allowed.contains(space.get())) {
            problem = "but a " + kind.id() + " takes only " + String.join(", ", allowed);
        } else {
            return;
        }
        reporter.report(Message.ofKernel(
                kernel.name(),
                Check.ARG_KIND,
                argument.keys().position(Keys.ADDRESS_SPACE),
                argument.describe() + " of " + kernel.describe() + " has the address space "
                        + Printable.brief(space.get()) + ", " + problem));
    }
}
