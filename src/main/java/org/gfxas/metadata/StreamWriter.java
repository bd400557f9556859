package org.gfxas.metadata;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Rounding;

/**
 * Writes the model as a key-value stream, which says less. It has no word for hidden arguments, so they are left out.
 * It has no offsets either: an {@code int} at offset 16, after one that ends at 4, is written with an alignment of 16,
 * and one at offset 12 cannot be written.
 */
final class StreamWriter {
    private static final List<StreamKey> QUALIFIERS = List.of(StreamKey.CONST, StreamKey.RESTRICT, StreamKey.VOLATILE);
    private static final long LARGEST_ALIGNMENT = 1L << 31;
    private static final int LARGEST_SCALAR = 8;
    private static final int DIMENSIONS = 3;

    private final ByteSink out = new ByteSink();

    Bytes write(List<KernelMetadata> kernels) {
        Bytes current = Bytes.EMPTY;
        for (KernelMetadata kernel : kernels) {
            // The language is the stream's, so a kernel in another one starts a new stream.
            Bytes header = new StreamWriter().header(kernel);
            if (!header.equals(current)) {
                out.bytes(header);
                current = header;
            }
            kernel(kernel);
        }
        return out.toBytes();
    }

    private Bytes header(KernelMetadata kernel) {
        Mapping keys = kernel.keys();
        number(StreamKey.FORMAT_VERSION, StreamKey.VERSION);
        int language = wordNumber(StreamKey.LANGUAGE, keys);
        List<Node> version = keys.items(StreamKey.LANGUAGE_VERSION.modelName);
        if (language >= 0) {
            number(StreamKey.LANGUAGE, language);
            if (version.size() == 2) {
                long packed = 100 * integer(version.get(0)) + 10 * integer(version.get(1));
                number(StreamKey.LANGUAGE_VERSION, fitted(packed, Short.BYTES, kernel, version.get(0)));
            }
        }
        return out.toBytes();
    }

    private void kernel(KernelMetadata kernel) {
        key(StreamKey.KERNEL_BEGIN);
        string(StreamKey.KERNEL_NAME, Optional.of(kernel.name()));
        long end = 0;
        for (Argument argument : kernel.arguments()) {
            if (!argument.isHidden()) {
                argument(kernel, argument, end);
                end = argument.end();
            }
        }
        sizes(StreamKey.REQUIRED_SIZE, kernel);
        sizes(StreamKey.SIZE_HINT, kernel);
        string(StreamKey.VECTOR_TYPE_HINT, kernel.keys().string(StreamKey.VECTOR_TYPE_HINT.modelName));
        key(StreamKey.KERNEL_END);
    }

    private void argument(KernelMetadata kernel, Argument argument, long previousEnd) {
        Mapping keys = argument.keys();
        ValueKind kind = argument.kind();
        if (kind == null) {
            throw unwritable(argument.position(), kernel, argument.describe() + " has an unknown " + Keys.VALUE_KIND);
        }
        key(StreamKey.ARGUMENT_BEGIN);
        number(StreamKey.SIZE, fitted(argument.size(), Integer.BYTES, kernel, keys));
        number(StreamKey.ALIGNMENT, alignment(kernel, argument, previousEnd));
        string(StreamKey.TYPE_NAME, keys.string(Keys.TYPE_NAME));
        string(StreamKey.ARGUMENT_NAME, keys.string(Keys.NAME));
        for (StreamKey qualifier : QUALIFIERS) {
            if (keys.isSet(qualifier.modelName)) {
                key(qualifier);
            }
        }
        if (kind == ValueKind.PIPE) {
            key(StreamKey.PIPE);
        }
        boolean pointer =
                kind == ValueKind.GLOBAL_BUFFER || kind == ValueKind.DYNAMIC_SHARED_POINTER || kind == ValueKind.PIPE;
        number(StreamKey.KIND, StreamKey.KIND.words.indexOf((pointer ? ValueKind.GLOBAL_BUFFER : kind).id()));
        number(StreamKey.VALUE_TYPE, valueType(keys));
        number(StreamKey.ACCESS, Math.max(0, wordNumber(StreamKey.ACCESS, keys)));
        if (pointer || kind == ValueKind.IMAGE) {
            number(StreamKey.ADDRESS_SPACE, StreamKey.ADDRESS_SPACE.words.indexOf(addressSpace(kind, keys)));
        }
        key(StreamKey.ARGUMENT_END);
    }

    /** The alignment nearest to the argument's own that puts it at its offset. */
    private static long alignment(KernelMetadata kernel, Argument argument, long previousEnd) {
        long offset = argument.offset();
        long own = argument.keys().integer(Keys.ALIGNMENT).orElse(naturalAlignment(argument));
        long most = offset == 0 ? LARGEST_ALIGNMENT : Math.min(Long.lowestOneBit(offset), LARGEST_ALIGNMENT);
        for (long each = Math.max(1, Math.min(Long.lowestOneBit(own), most)); each <= most; each *= 2) {
            if (Rounding.alignTo(previousEnd, each) == offset) {
                return each;
            }
        }
        throw unwritable(
                argument.position(),
                kernel,
                "the stream places arguments by alignment, and none leads from byte " + previousEnd + " to "
                        + argument.describe() + " at offset " + offset
                        + "; list the arguments in order, with one for each gap");
    }

    private static long naturalAlignment(Argument argument) {
        long bySize = Long.lowestOneBit(argument.size());
        return valueType(argument.keys()) == 0 ? Math.min(bySize, LARGEST_SCALAR) : bySize;
    }

    private static int valueType(Mapping keys) {
        String stated = keys.string(StreamKey.VALUE_TYPE.modelName).orElse("").toLowerCase(Locale.ROOT);
        List<String> words = StreamKey.VALUE_TYPE.words;
        return words.indexOf(
                words.contains(stated)
                        ? stated
                        : ElementTypes.of(keys.string(Keys.TYPE_NAME).orElse("")));
    }

    /** Runtimes take a generic pointer for a global one. */
    private static String addressSpace(ValueKind kind, Mapping keys) {
        String stated = keys.string(Keys.ADDRESS_SPACE).orElse("");
        if (kind == ValueKind.DYNAMIC_SHARED_POINTER) {
            return "local";
        }
        return stated.equals("constant") || stated.equals("private") ? stated : "global";
    }

    private void sizes(StreamKey key, KernelMetadata kernel) {
        List<Node> sizes = kernel.keys().items(key.modelName);
        if (sizes.size() == DIMENSIONS) {
            key(key);
            for (Node size : sizes) {
                out.u32(fitted(integer(size), Integer.BYTES, kernel, size));
            }
        }
    }

    private void string(StreamKey key, Optional<String> text) {
        if (text.isPresent()) {
            Bytes bytes = Bytes.of(text.get());
            number(key, bytes.length());
            out.bytes(bytes);
        }
    }

    private void number(StreamKey key, long value) {
        key(key);
        out.number(value, key.form.width);
    }

    private void key(StreamKey key) {
        out.u8(key.number());
    }

    private static int wordNumber(StreamKey key, Mapping keys) {
        return key.words.indexOf(keys.string(key.modelName).orElse(""));
    }

    private static long integer(Node node) {
        return node instanceof Scalar scalar && scalar.isInteger() ? scalar.bits() : 0;
    }

    private static long fitted(long value, int width, KernelMetadata kernel, Node place) {
        if (value >>> (Byte.SIZE * width) != 0) {
            throw unwritable(place.position(), kernel, value + " does not fit in " + Byte.SIZE * width + " bits");
        }
        return value;
    }

    private static SourceError unwritable(int position, KernelMetadata kernel, String reason) {
        return new SourceError(
                position, "cannot write " + kernel.describe() + " to " + KeyValueStream.SECTION + ": " + reason);
    }
}
