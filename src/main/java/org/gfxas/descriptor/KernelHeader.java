package org.gfxas.descriptor;

import java.util.Map;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.target.Processor;
import org.gfxas.target.Target;

/** The {@code amd_kernel_code_t} that stands before a kernel's code in code object v2. */
public record KernelHeader(Bytes bytes) {
    public static final int SIZE = 256;

    public KernelHeader {
        if (bytes.length() != SIZE) {
            throw new IllegalArgumentException("a kernel header has " + SIZE + " bytes");
        }
    }

    /** A header with these values, cut to their fields, and defaults for the rest. */
    public static KernelHeader of(Map<HeaderField, Long> values, Target target) {
        long[] words = new long[SIZE / Long.BYTES];
        for (HeaderField field : HeaderField.values()) {
            long value = values.getOrDefault(field, field.defaultValue(target));
            words[field.offset / Long.BYTES] |= (value & field.mask()) << shiftInWord(field);
        }
        ByteSink bytes = new ByteSink(SIZE);
        for (long word : words) {
            bytes.u64(word);
        }
        return new KernelHeader(bytes.toBytes());
    }

    public long get(HeaderField field) {
        return bytes.i64(field.offset & -Long.BYTES) >>> shiftInWord(field) & field.mask();
    }

    /** The descriptor that launches the kernel the same way. It took over the header's registers where they lay. */
    public KernelDescriptor toDescriptor(Processor processor) {
        int registers = DescriptorWord.RSRC1.offset;
        ByteSink descriptor = new ByteSink(KernelDescriptor.SIZE)
                .u32(get(HeaderField.WORKGROUP_GROUP_SEGMENT_BYTE_SIZE))
                .u32(get(HeaderField.WORKITEM_PRIVATE_SEGMENT_BYTE_SIZE))
                .u32(get(HeaderField.KERNARG_SEGMENT_BYTE_SIZE))
                .u32(0)
                .u64(get(HeaderField.KERNEL_CODE_ENTRY_BYTE_OFFSET));
        descriptor
                .zeros(registers - descriptor.size())
                .bytes(bytes.slice(registers, DescriptorWord.PRELOAD.offset - registers))
                .align(KernelDescriptor.SIZE);
        return new KernelDescriptor(descriptor.toBytes(), processor);
    }

    private static int shiftInWord(HeaderField field) {
        return field.offset % Long.BYTES * Byte.SIZE + field.shift;
    }
}
