package org.gfxas.disassemble.write;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gfxas.descriptor.DescriptorDecoder;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.FieldValue;
import org.gfxas.descriptor.HeaderField;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.descriptor.KernelHeader;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Program;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.RelocationType;
import org.gfxas.elf.Symbol;
import org.gfxas.elf.Symbol.Visibility;
import org.gfxas.kernel.Kernel;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Target;
import org.jspecify.annotations.Nullable;

/** Finds the {@code .amdhsa_kernel} or {@code .amd_kernel_code_t} block of each kernel that has one. */
final class KernelBlocks {
    /** Written even at their defaults, since an edit often has to change them. */
    private static final Set<DescriptorField> ALWAYS_WRITTEN = Set.of(
            DescriptorField.GROUP_SEGMENT_FIXED_SIZE,
            DescriptorField.PRIVATE_SEGMENT_FIXED_SIZE,
            DescriptorField.KERNARG_SIZE,
            DescriptorField.WAVEFRONT_SIZE32);

    private final Program program;
    private final CodeObjectVersion version;

    private KernelBlocks(Program program) {
        this.program = program;
        this.version = program.object().version();
    }

    static void find(Program program, DirectiveBlocks blocks) {
        KernelBlocks finder = new KernelBlocks(program);
        boolean v2 = finder.version == CodeObjectVersion.V2;
        for (Kernel kernel : program.object().kernels()) {
            Area area = program.area(kernel.location().sectionIndex());
            if (area == null) {
                continue;
            }
            int offset = kernel.location().offset();
            DirectiveBlock block = v2 ? finder.header(kernel, area, offset) : finder.descriptor(kernel, area, offset);
            if (block == null || !blocks.add(area, offset, block)) {
                area.remark(offset, "no " + (v2 ? ".amd_kernel_code_t" : ".amdhsa_kernel") + " block gives this");
            }
        }
    }

    private @Nullable DirectiveBlock descriptor(Kernel kernel, Area area, int offset) {
        Label code = program.labels().named(kernel.name());
        Label descriptor = program.labels().named(kernel.symbol().name());
        if (code == null
                || descriptor == null
                || !Literals.needsNoEscape(code.symbol().name())
                || !area.equals(descriptor.area())
                || descriptor.offset() != offset
                || !isDeclaredByBlock(descriptor.symbol(), code.symbol())
                || !refersOnlyTo(code, area, offset)) {
            return null;
        }
        Target target = program.targetOf(kernel);
        Optional<List<FieldValue>> values = DescriptorDecoder.decode(kernel.descriptor(), target, version);
        if (values.isEmpty()) {
            return null;
        }
        List<String> lines = new ArrayList<>(List.of(".amdhsa_kernel " + code.spelling()));
        for (FieldValue value : values.get()) {
            DescriptorField field = value.field();
            long implied = field == DescriptorField.USER_SGPR_COUNT
                    ? kernel.descriptor().entryRegisters().enabledUserSgprs()
                    : field.defaultValue(target, version);
            if (value.value() != implied || field.isRequired() || ALWAYS_WRITTEN.contains(field)) {
                lines.add("  " + field.directive() + " " + value.value());
            }
        }
        lines.add(".end_amdhsa_kernel");
        return new DirectiveBlock(lines, KernelDescriptor.SIZE, target.waveSize(), code, descriptor);
    }

    /** A block gives the descriptor its kernel's binding and visibility, and then protects a kernel that had none. */
    private static boolean isDeclaredByBlock(Symbol descriptor, Symbol code) {
        Visibility expected =
                descriptor.visibility() == Visibility.DEFAULT ? Visibility.PROTECTED : descriptor.visibility();
        return descriptor.type() == Symbol.Type.OBJECT
                && descriptor.size() == KernelDescriptor.SIZE
                && descriptor.binding() == code.binding()
                && code.visibility() == expected;
    }

    private static boolean refersOnlyTo(Label code, Area area, int offset) {
        int field = KernelDescriptor.ENTRY_OFFSET_AT;
        int rest = field + Long.BYTES;
        return area.isFree(offset, field)
                && area.isFree((long) offset + rest, KernelDescriptor.SIZE - rest)
                && area.references().get((long) offset + field) instanceof Reference.Relocated entry
                && entry.type() == RelocationType.REL64
                && code.equals(entry.target())
                && entry.addend() == field
                && entry.origin() == null;
    }

    private @Nullable DirectiveBlock header(Kernel kernel, Area area, int offset) {
        Target target = program.targetOf(kernel);
        KernelHeader header = new KernelHeader(area.contents().slice(offset, KernelHeader.SIZE));
        Map<HeaderField, Long> values = new EnumMap<>(HeaderField.class);
        List<String> lines = new ArrayList<>(List.of("  .amd_kernel_code_t"));
        for (HeaderField field : HeaderField.values()) {
            long value = header.get(field);
            boolean followsTarget = field == HeaderField.WAVEFRONT_SIZE || field == HeaderField.ENABLE_WAVEFRONT_SIZE32;
            if (value != (field.defaultValue(target) & field.mask())
                    && field.existsOn(target.processor())
                    && !followsTarget) {
                values.put(field, value);
                lines.add("    " + field.key() + " = " + value);
            }
        }
        lines.add("  .end_amd_kernel_code_t");
        boolean exact = KernelHeader.of(values, target).bytes().equals(header.bytes());
        return exact && area.isFree(offset, KernelHeader.SIZE)
                ? new DirectiveBlock(lines, KernelHeader.SIZE, target.waveSize(), null, null)
                : null;
    }
}
