package org.gfxas.metadata;

import static org.gfxas.diagnostic.Message.NOWHERE;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.document.Sequence;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Rounding;
import org.gfxas.metadata.StreamKey.Nesting;

/**
 * Reads key-value streams, one after another as a link leaves them, into the model. A stream is flat: each key is a
 * byte, followed by a value whose width only the {@link StreamKey} tells, and pairs of keys bracket kernels and
 * arguments. Offsets are not stored, and follow from sizes and alignments.
 *
 * <pre>
 * 4                     a kernel begins
 * 6  01 00 00 00 'k'    its name
 * 7                     an argument begins
 * 9  04 00 00 00        its size
 * 10 04 00 00 00        its alignment
 * 8  5                  the argument ends, and the kernel
 * </pre>
 */
final class StreamReader {
    private static final List<StreamKey> KEYS = List.of(StreamKey.values());

    private final Bytes bytes;
    private final List<KernelMetadata> kernels = new ArrayList<>();
    private final Map<StreamKey, Node> header = new EnumMap<>(StreamKey.class);
    private final Map<StreamKey, Node> kernel = new EnumMap<>(StreamKey.class);
    private final Map<StreamKey, Node> argument = new EnumMap<>(StreamKey.class);
    private final List<Node> arguments = new ArrayList<>();
    private Nesting scope = Nesting.FILE;
    private int next;
    private int keyAt;
    private int kernelAt;
    private int argumentAt;
    private long argumentsEnd;

    StreamReader(Bytes bytes) {
        this.bytes = bytes;
    }

    List<KernelMetadata> read() {
        while (next < bytes.length()) {
            keyAt = next;
            StreamKey key = key(bytes.u8(next++));
            if (key != StreamKey.IGNORED) {
                item(key);
            }
        }
        if (scope != Nesting.FILE) {
            keyAt = next;
            throw malformed("the section ends" + unclosed());
        }
        return kernels;
    }

    private StreamKey key(int number) {
        if (number > StreamKey.LAST_NAMED) {
            throw malformed("there is no key " + number + "; check the width of the value before it");
        }
        if (number >= KEYS.size()) {
            throw malformed("key " + number + " has no defined width, so nothing after it can be read; remove it");
        }
        return KEYS.get(number);
    }

    private void item(StreamKey key) {
        if (key.scope != scope) {
            throw malformed(key.describe()
                    + (key.scope.compareTo(scope) < 0 ? " stands" + unclosed() : " belongs " + key.scope.place));
        }
        switch (key) {
            case FORMAT_VERSION -> beginStream(number(key));
            case KERNEL_BEGIN -> beginKernel();
            case KERNEL_END -> endKernel();
            case ARGUMENT_BEGIN -> beginArgument();
            case ARGUMENT_END -> endArgument();
            case LANGUAGE, LANGUAGE_VERSION -> header.put(key, value(key));
            default -> {
                if ((scope == Nesting.KERNEL ? kernel : argument).put(key, value(key)) != null) {
                    throw malformed(key.describe() + " is given twice; keep one");
                }
            }
        }
    }

    private void beginStream(long version) {
        if (version >> Byte.SIZE != StreamKey.VERSION >> Byte.SIZE) {
            throw malformed("the format's version is " + (version >> Byte.SIZE) + "." + (version & 0xff)
                    + ", but only version 1 is defined; write " + StreamKey.VERSION);
        }
        header.clear();
    }

    private void beginKernel() {
        scope = Nesting.KERNEL;
        kernelAt = keyAt;
        kernel.clear();
        arguments.clear();
        argumentsEnd = 0;
    }

    private void endKernel() {
        require(kernel, StreamKey.KERNEL_NAME, "kernel", kernelAt);
        List<Mapping.Entry> entries = entries(kernel);
        entries.addAll(entries(header));
        entries.add(entry(Keys.ARGS, new Sequence(arguments, NOWHERE)));
        kernels.add(KernelMetadata.of(new Mapping(entries, NOWHERE)));
        scope = Nesting.FILE;
    }

    private void beginArgument() {
        scope = Nesting.ARGUMENT;
        argumentAt = keyAt;
        argument.clear();
    }

    private void endArgument() {
        long size = require(argument, StreamKey.SIZE, "argument", argumentAt).bits();
        long alignment =
                require(argument, StreamKey.ALIGNMENT, "argument", argumentAt).bits();
        long offset = Rounding.alignTo(argumentsEnd, alignment);
        argumentsEnd = offset + size;
        argument.put(StreamKey.KIND, Scalar.string(kind(), NOWHERE));
        List<Mapping.Entry> entries = entries(argument);
        entries.add(0, entry(Keys.OFFSET, Scalar.integer(offset, NOWHERE)));
        arguments.add(new Mapping(entries, NOWHERE));
        scope = Nesting.KERNEL;
    }

    /** The model has three kinds where the stream has only "pointer". */
    private String kind() {
        String kind = argument.get(StreamKey.KIND) instanceof Scalar word ? word.text() : ValueKind.BY_VALUE.id();
        if (!kind.equals(ValueKind.GLOBAL_BUFFER.id())) {
            return kind;
        }
        if (argument.containsKey(StreamKey.PIPE)) {
            return ValueKind.PIPE.id();
        }
        return argument.get(StreamKey.ADDRESS_SPACE) instanceof Scalar space
                        && space.text().equals("local")
                ? ValueKind.DYNAMIC_SHARED_POINTER.id()
                : kind;
    }

    private Node value(StreamKey key) {
        return switch (key.form) {
            case NONE -> Scalar.bool(true, NOWHERE);
            case STRING -> Scalar.string(take(key, number(key)).text(), NOWHERE);
            case THREE_U32 -> {
                Bytes three = take(key, key.form.width);
                yield numbers(three.u32(0), three.u32(Integer.BYTES), three.u32(2 * Integer.BYTES));
            }
            case U8, U16, U32 -> meaning(key, number(key));
        };
    }

    private Node meaning(StreamKey key, long number) {
        if (key == StreamKey.LANGUAGE_VERSION) {
            return numbers(number / 100, number % 100 / 10);
        }
        if (key == StreamKey.ALIGNMENT && Long.bitCount(number) != 1) {
            throw malformed(key.describe() + " is " + number + ", but must be a power of two");
        }
        if (key.words.isEmpty()) {
            return Scalar.integer(number, NOWHERE);
        }
        if (number >= key.words.size()) {
            throw malformed(key.describe() + " is " + number + ", but must be 0 to " + (key.words.size() - 1));
        }
        return Scalar.string(key.words.get((int) number), NOWHERE);
    }

    private long number(StreamKey key) {
        Bytes value = take(key, key.form.width);
        return switch (key.form) {
            case U8 -> value.u8(0);
            case U16 -> value.u16(0);
            default -> value.u32(0);
        };
    }

    private Bytes take(StreamKey key, long count) {
        if (!bytes.holds(next, count)) {
            throw malformed(key.describe() + " needs " + count + (count == 1 ? " more byte" : " more bytes")
                    + ", but the section has " + (bytes.length() - next));
        }
        next += (int) count;
        return bytes.slice(next - (int) count, (int) count);
    }

    private Scalar require(Map<StreamKey, Node> values, StreamKey key, String noun, int start) {
        if (values.get(key) instanceof Scalar value) {
            return value;
        }
        throw malformed("the " + noun + " from offset " + start + " ends without " + key.describe());
    }

    private String unclosed() {
        return scope == Nesting.ARGUMENT
                ? " inside the argument from offset " + argumentAt + "; close that with key "
                        + StreamKey.ARGUMENT_END.number()
                : " inside the kernel from offset " + kernelAt + "; close that with key "
                        + StreamKey.KERNEL_END.number();
    }

    private SourceError malformed(String problem) {
        return new SourceError(NOWHERE, KeyValueStream.SECTION + " is malformed at offset " + keyAt + ": " + problem);
    }

    private static List<Mapping.Entry> entries(Map<StreamKey, Node> values) {
        List<Mapping.Entry> entries = new ArrayList<>();
        for (Map.Entry<StreamKey, Node> value : values.entrySet()) {
            boolean absent = !value.getKey().words.isEmpty()
                    && value.getValue() instanceof Scalar word
                    && word.text().isEmpty();
            if (!absent) {
                entries.add(entry(value.getKey().modelName, value.getValue()));
            }
        }
        return entries;
    }

    private static Mapping.Entry entry(String key, Node value) {
        return new Mapping.Entry(Scalar.string(key, NOWHERE), value);
    }

    private static Sequence numbers(long... values) {
        List<Node> items = new ArrayList<>();
        for (long value : values) {
            items.add(Scalar.integer(value, NOWHERE));
        }
        return new Sequence(items, NOWHERE);
    }
}
