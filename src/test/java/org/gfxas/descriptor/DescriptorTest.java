package org.gfxas.descriptor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.gfxas.diagnostic.Message;
import org.gfxas.elf.Bytes;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Processor;
import org.gfxas.target.Setting;
import org.gfxas.target.Target;
import org.junit.jupiter.api.Test;

class DescriptorTest {
    private final List<Message> messages = new ArrayList<>();

    @Property(seed = "1", tries = 3000)
    void whatABlockGivesIsDecodedToABlockThatGivesIt(
            @ForAll Processor processor,
            @ForAll Setting xnack,
            @ForAll @IntRange(max = 256) int vgprs,
            @ForAll @IntRange(max = 102) int sgprs,
            @ForAll long flags) {
        Target target = Target.of(processor, xnack, Setting.ANY);
        List<FieldValue> values = new ArrayList<>();
        for (DescriptorField field : DescriptorField.values()) {
            long bit = flags >>> field.ordinal() & 1;
            long value =
                    switch (field) {
                        case NEXT_FREE_VGPR -> vgprs;
                        case NEXT_FREE_SGPR -> sgprs;
                        case ACCUM_OFFSET -> 4;
                        case KERNARG_SIZE -> 64 * bit;
                        case USER_SGPR_COUNT, RESERVE_XNACK_MASK, SHARED_VGPR_COUNT -> -1;
                        default -> bit;
                    };
            if (value >= 0 && field.existsOn(processor)) {
                values.add(FieldValue.of(field, value));
            }
        }
        messages.clear();
        KernelDescriptor descriptor = encode(target, values);
        Assume.that(messages.isEmpty());
        List<FieldValue> decoded = DescriptorDecoder.decode(descriptor, target, CodeObjectVersion.V6)
                .orElseThrow();
        assertEquals(descriptor.bytes(), encode(target, decoded).bytes());
        assertTrue(descriptor.vgprs() >= vgprs && descriptor.sgprs() >= sgprs);
    }

    @Test
    void aReservedBitHasNoBlock() {
        Target target = Target.of(Processor.GFX900);
        byte[] bytes = encode(target, List.of()).bytes().toArray();
        bytes[63] = 1;
        KernelDescriptor descriptor = new KernelDescriptor(Bytes.wrap(bytes), target.processor());
        assertEquals(Optional.empty(), DescriptorDecoder.decode(descriptor, target, CodeObjectVersion.V6));
    }

    @Test
    void userSgprsFollowEachOther() {
        KernelDescriptor descriptor = encode(
                Target.of(Processor.GFX90A),
                List.of(
                        FieldValue.of(DescriptorField.USER_SGPR_KERNARG_PRELOAD_LENGTH, 3),
                        FieldValue.of(DescriptorField.USER_SGPR_KERNARG_SEGMENT_PTR, 1),
                        FieldValue.of(DescriptorField.USER_SGPR_PRIVATE_SEGMENT_BUFFER, 1)));
        assertEquals(
                "private_segment_buffer s[0:3], kernarg_segment_ptr s[4:5], preloaded_arguments s[6:8], "
                        + "workgroup_id_x s9, workitem_id_x v0",
                places(descriptor, true));
        assertEquals(9, descriptor.get(DescriptorField.USER_SGPR_COUNT));
    }

    @Test
    void aValueThatIsOffHasThePlaceThatItWouldTake() {
        List<FieldValue> values = List.of(
                FieldValue.of(DescriptorField.USER_SGPR_KERNARG_SEGMENT_PTR, 1),
                FieldValue.of(DescriptorField.USER_SGPR_COUNT, 5));
        assertEquals(
                "private_segment_buffer s[0:3], dispatch_ptr s[0:1], queue_ptr s[0:1], dispatch_id s[2:3], "
                        + "flat_scratch_init s[2:3], private_segment_size s2, workgroup_id_y s6, workgroup_id_z s6, "
                        + "workgroup_info s6, private_segment_wavefront_offset s6, workitem_id_y v1, workitem_id_z v2",
                places(encode(Target.of(Processor.GFX900), values), false));
        assertEquals(
                "dispatch_ptr s[0:1], queue_ptr s[0:1], dispatch_id s[2:3], private_segment_size s2, "
                        + "workgroup_id_y ttmp7, workgroup_id_z ttmp7, workgroup_info s5, scratch_base flat_scratch, "
                        + "workitem_id_y v0, workitem_id_z v0",
                places(encode(Target.of(Processor.GFX1201), values), false));
    }

    @Test
    void aHeaderOfVersion2ReadsAsADescriptor() {
        Map<HeaderField, Long> values = Map.of(
                HeaderField.GRANULATED_WORKITEM_VGPR_COUNT, 2L,
                HeaderField.ENABLE_SGPR_DISPATCH_PTR, 1L,
                HeaderField.ENABLE_SGPR_KERNARG_SEGMENT_PTR, 1L,
                HeaderField.KERNARG_SEGMENT_BYTE_SIZE, 24L);
        KernelDescriptor descriptor =
                KernelHeader.of(values, Target.of(Processor.GFX803)).toDescriptor(Processor.GFX803);
        assertEquals(12, descriptor.vgprs());
        assertEquals(24, descriptor.get(DescriptorField.KERNARG_SIZE));
        assertEquals(KernelHeader.SIZE, descriptor.entryOffset());
        assertEquals("dispatch_ptr s[0:1], kernarg_segment_ptr s[2:3], workitem_id_x v0", places(descriptor, true));
    }

    @Test
    void theManualListsEveryDirective() throws IOException {
        String page = Files.readString(Path.of("docs/kernels.md"));
        for (DescriptorField field : DescriptorField.values()) {
            assertTrue(
                    page.contains("`" + field.directive().substring(DescriptorField.PREFIX.length()) + "`"),
                    field.directive());
        }
    }

    private static String places(KernelDescriptor descriptor, boolean enabled) {
        return descriptor.entryRegisters().places().stream()
                .filter(place -> place.enabled() == enabled)
                .map(place -> place.value().id() + " " + place.operand())
                .collect(Collectors.joining(", "));
    }

    private KernelDescriptor encode(Target target, List<FieldValue> values) {
        return DescriptorEncoder.encode(values, target, CodeObjectVersion.V6, Message.NOWHERE, messages::add);
    }
}
