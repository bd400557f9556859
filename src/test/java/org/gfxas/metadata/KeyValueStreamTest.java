package org.gfxas.metadata;

import static org.gfxas.diagnostic.Message.NOWHERE;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.document.Sequence;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyValueStreamTest {
    private static final String INT3 =
            "04 06 01000000 6b 07 09 10000000 0a 10000000 0b 04000000 696e7433 0d 00 0e 0600 10 00 08 05";
    private static final String PREFIX = ".AMDGPU.runtime_metadata is malformed at offset ";

    @Test
    void alignmentAndValueTypeFollowFromTheTypeName() {
        Map<String, Object> argument =
                Map.of(".offset", 0, ".size", 16, ".type_name", "int3", ".value_kind", "by_value");
        Map<String, Object> kernel = Map.of(".name", "k", ".args", List.of(argument));
        assertEquals(hex("01 0001" + INT3), KeyValueStream.write(List.of(KernelMetadata.of((Mapping) node(kernel)))));
    }

    @ParameterizedTest
    @CsvSource({
        "float*,f32",
        "uchar16,u8",
        "unsigned int,u32",
        "uint32_t *,u32",
        "_Float16,f16",
        "image2d_t,struct",
        "'',struct"
    })
    void elementTypes(String name, String type) {
        assertEquals(type, ElementTypes.of(name));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        00 00 18                   | 2: key 24 has no defined width
        1f                         | 0: key 31 has no defined width
        20                         | 0: there is no key 32
        01 0002                    | 0: the format's version is 2.0
        02 04                      | 0: key 2 (language) is 4, but must be 0 to 3
        07                         | 0: key 7 (argument begins) belongs in a kernel
        00 04 04                   | 2: key 4 (kernel begins) stands inside the kernel from offset 1
        04 07 05                   | 2: key 5 (kernel ends) stands inside the argument from offset 1
        04 09 00000000             | 1: key 9 (size) belongs in an argument
        04                         | 1: the section ends inside the kernel from offset 0
        04 05                      | 1: the kernel from offset 0 ends without key 6
        04 06 ffffffff 6b          | 1: key 6 (kernel name) needs 4294967295 more bytes, but the section has 1
        04 06 00000000 06 00000000 | 6: key 6 (kernel name) is given twice
        04 07 09 04000000 08       | 7: the argument from offset 1 ends without key 10
        04 07 0a 03000000          | 2: key 10 (alignment) is 3, but must be a power of two
        04 15 01000000             | 1: key 21 (required work-group size) needs 12 more bytes
        """)
    void aMalformedStreamIsRefusedAtItsOffset(String bytes, String problem) {
        String text = assertThrows(SourceError.class, () -> KeyValueStream.read(hex(bytes)))
                .message()
                .text();
        assertTrue(text.startsWith(PREFIX + problem), text);
    }

    @Property(seed = "1")
    void readingUndoesWriting(@ForAll long seed) {
        List<KernelMetadata> kernels = kernels(new Random(seed));
        assertEquals(sorted(kernels), sorted(KeyValueStream.read(KeyValueStream.write(kernels))));
    }

    @Property(seed = "1", tries = 200)
    void joinedStreamsReadAsEachDoesAlone(@ForAll long seed) {
        Random random = new Random(seed);
        List<KernelMetadata> all = new ArrayList<>();
        ByteSink joined = new ByteSink();
        for (int i = 0; i < 3; i++) {
            List<KernelMetadata> kernels = kernels(random);
            all.addAll(kernels);
            joined.bytes(KeyValueStream.write(kernels)).align(8);
        }
        assertEquals(sorted(all), sorted(KeyValueStream.read(joined.toBytes())));
    }

    @Property(seed = "1", tries = 3000)
    void damageIsReadOrRefused(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] bytes = KeyValueStream.write(kernels(random)).toArray();
        for (int i = random.nextInt(4); i >= 0; i--) {
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(random.nextBoolean() ? 24 : 256);
        }
        anyBytesAreReadOrRefused(bytes);
    }

    @Property(seed = "1", tries = 3000)
    void anyBytesAreReadOrRefused(@ForAll byte[] bytes) {
        List<KernelMetadata> kernels;
        try {
            kernels = KeyValueStream.read(Bytes.wrap(bytes));
        } catch (SourceError refusal) {
            assertTrue(
                    refusal.message().text().startsWith(PREFIX),
                    refusal.message().text());
            return;
        }
        assertEquals(
                kernels.size(),
                KeyValueStream.read(KeyValueStream.write(kernels)).size());
    }

    private static List<KernelMetadata> kernels(Random random) {
        List<KernelMetadata> kernels = new ArrayList<>();
        for (int i = random.nextInt(3); i >= 0; i--) {
            Map<String, Object> kernel = new TreeMap<>(Map.of(".name", text(random), ".args", arguments(random)));
            if (random.nextBoolean()) {
                kernel.put(".language", pick(random, "OpenCL C", "HCC", "OpenMP", "OpenCL C++"));
                sometimes(random, kernel, ".language_version", List.of(random.nextInt(4), random.nextInt(10)));
            }
            sometimes(random, kernel, ".reqd_workgroup_size", List.of(random.nextInt(1024), 2, 0xffffffffL));
            sometimes(random, kernel, ".workgroup_size_hint", List.of(1, random.nextInt(1024), 3));
            sometimes(random, kernel, ".vec_type_hint", text(random));
            kernels.add(KernelMetadata.of((Mapping) node(kernel)));
        }
        return kernels;
    }

    private static List<Object> arguments(Random random) {
        List<Object> arguments = new ArrayList<>();
        long end = 0;
        for (int i = random.nextInt(6); i > 0; i--) {
            long alignment = 1L << random.nextInt(8);
            long offset = (end + alignment - 1) / alignment * alignment;
            end = offset + random.nextInt(200);
            Map<String, Object> argument = kind(random);
            argument.putAll(Map.of(".offset", offset, ".size", end - offset, Keys.ALIGNMENT, alignment));
            argument.put(".value_type", pick(random, "struct", "i8", "u16", "f16", "f32", "u64", "f64"));
            sometimes(random, argument, ".name", text(random));
            sometimes(random, argument, ".type_name", text(random));
            sometimes(random, argument, ".access", pick(random, "read_only", "write_only", "read_write"));
            for (String flag : List.of(".is_const", ".is_restrict", ".is_volatile")) {
                sometimes(random, argument, flag, true);
            }
            arguments.add(argument);
        }
        return arguments;
    }

    private static Map<String, Object> kind(Random random) {
        String kind = pick(
                random, "by_value", "global_buffer", "dynamic_shared_pointer", "image", "sampler", "queue", "pipe");
        Map<String, Object> keys = new TreeMap<>(Map.of(".value_kind", kind));
        switch (kind) {
            case "global_buffer", "image" -> keys.put(".address_space", pick(random, "global", "constant", "private"));
            case "dynamic_shared_pointer" -> keys.put(".address_space", "local");
            case "pipe" -> keys.putAll(Map.of(".address_space", "global", ".is_pipe", true));
            default -> {}
        }
        return keys;
    }

    private static void sometimes(Random random, Map<String, Object> keys, String key, Object value) {
        if (random.nextBoolean()) {
            keys.put(key, value);
        }
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private static String text(Random random) {
        byte[] bytes = new byte[random.nextInt(8)];
        random.nextBytes(bytes);
        return Bytes.wrap(bytes).text();
    }

    private static Node node(Object value) {
        if (value instanceof Map<?, ?> map) {
            return new Mapping(
                    map.entrySet().stream()
                            .map(each -> new Mapping.Entry((Scalar) node(each.getKey()), node(each.getValue())))
                            .toList(),
                    NOWHERE);
        }
        if (value instanceof List<?> list) {
            return new Sequence(list.stream().map(KeyValueStreamTest::node).toList(), NOWHERE);
        }
        if (value instanceof Boolean flag) {
            return Scalar.bool(flag, NOWHERE);
        }
        return value instanceof Number number
                ? Scalar.integer(number.longValue(), NOWHERE)
                : Scalar.string((String) value, NOWHERE);
    }

    private static List<Object> sorted(List<KernelMetadata> kernels) {
        return kernels.stream().map(kernel -> sorted(kernel.keys())).toList();
    }

    private static Object sorted(Node node) {
        if (node instanceof Mapping mapping) {
            Map<String, Object> keys = new TreeMap<>();
            mapping.entries().forEach(entry -> keys.put(entry.key().text(), sorted(entry.value())));
            return keys;
        }
        return node instanceof Sequence list
                ? list.items().stream().map(item -> sorted(item)).toList()
                : node;
    }

    private static Bytes hex(String digits) {
        return Bytes.wrap(HexFormat.of().parseHex(digits.replace(" ", "")));
    }
}
