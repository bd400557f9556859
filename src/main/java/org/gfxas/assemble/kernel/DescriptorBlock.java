package org.gfxas.assemble.kernel;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.gfxas.assemble.object.Evaluator;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.state.Messages;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.descriptor.DescriptorEncoder;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.FieldValue;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Bytes;
import org.gfxas.kernel.Origins;
import org.gfxas.parser.DirectiveHandler.FieldSetting;
import org.gfxas.syntax.Expression;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Target;

/** One {@code .amdhsa_kernel} block. It is encoded at once or, if a value has to wait, at the end of the source. */
final class DescriptorBlock {
    private final Evaluator evaluator;
    private final Messages reporter;
    private final Target target;
    private final CodeObjectVersion version;
    private final int position;
    private final Map<DescriptorField, Integer> positions = new EnumMap<>(DescriptorField.class);
    private final List<Setting> lines = new ArrayList<>();
    private boolean waiting;
    private boolean damaged;
    private Bytes bytes = Bytes.wrap(new byte[KernelDescriptor.SIZE]);

    /** A setting, with its value if that was known where it stands. */
    private record Setting(FieldSetting setting, OptionalLong early) {}

    DescriptorBlock(
            List<FieldSetting> settings,
            boolean complete,
            TargetChoice choice,
            Evaluator evaluator,
            Messages reporter,
            int position) {
        this.evaluator = evaluator;
        this.reporter = reporter;
        this.target = choice.get(position);
        this.version = choice.version();
        this.position = position;
        int errors = reporter.errors();
        for (FieldSetting setting : settings) {
            add(setting);
        }
        // A line with an error may well be the one that seems to be missing.
        if (complete) {
            requireFields();
        }
        damaged = !complete || reporter.errors() > errors;
        if (!waiting) {
            encode();
        }
    }

    /** The four bytes at an offset in the descriptor. If they wait, they are read when the object is built, after {@link #finish}. */
    Expression word(int offset) {
        return waiting
                ? new Expression.Call((arguments, at) -> bytes.u32(offset), List.of(), position)
                : new Expression.Constant(bytes.u32(offset));
    }

    void finish() {
        if (waiting) {
            encode();
        }
    }

    /** Says that its values rest on a line that failed. */
    void markDamaged() {
        damaged = true;
    }

    /** The descriptor and the kernel's label are at these symbols. */
    void trace(SourceSymbol descriptor, SourceSymbol code, Origins origins) {
        int section = Objects.requireNonNull(descriptor.section()).index();
        origins.addKernel(section, descriptor.offset(), new Origins.Definition(position, positions, code.position()));
        if (damaged) {
            origins.damage().addHole(section, descriptor.offset());
        }
    }

    private void add(FieldSetting setting) {
        DescriptorField field = setting.field();
        if (!field.existsOn(target.processor())) {
            reporter.report(Message.error(setting.fieldPosition(), field.explainAbsence(target.processor())));
            return;
        }
        Integer earlier = positions.putIfAbsent(field, setting.position());
        if (earlier != null) {
            reporter.report(Message.error(setting.fieldPosition(), field.directive() + " is given twice")
                    .withNote(earlier, "it is first given here"));
            return;
        }
        OptionalLong early = evaluator.known(setting.value(), setting.position());
        waiting |= early.isEmpty();
        lines.add(new Setting(setting, early));
    }

    private void requireFields() {
        for (DescriptorField field : DescriptorField.values()) {
            if (field.isRequired() && field.existsOn(target.processor()) && !positions.containsKey(field)) {
                reporter.report(Message.error(
                        position,
                        "this block lacks " + field.directive() + ", which " + target.processor() + " requires"));
            }
        }
    }

    private void encode() {
        int errors = reporter.errors();
        List<FieldValue> values = new ArrayList<>();
        for (Setting line : lines) {
            FieldSetting setting = line.setting();
            try {
                boolean late = line.early().isEmpty();
                long value = late
                        ? evaluator.constant(setting.value(), setting.field().directive(), setting.position())
                        : line.early().getAsLong();
                values.add(new FieldValue(setting.field(), value, setting.position(), late));
            } catch (SourceError e) {
                reporter.report(e.message());
            }
        }
        bytes = DescriptorEncoder.encode(values, target, version, position, reporter)
                .bytes();
        damaged |= reporter.errors() > errors;
    }
}
