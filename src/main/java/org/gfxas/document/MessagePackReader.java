package org.gfxas.document;

import static org.gfxas.diagnostic.Message.NOWHERE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Bytes;
import org.gfxas.text.Utf8;
import org.msgpack.core.MessageFormat;
import org.msgpack.core.MessageInsufficientBufferException;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessagePackException;
import org.msgpack.core.MessageUnpacker;

/** Unpacks a document from bytes that may be damaged. No length in them is trusted with an allocation. */
public final class MessagePackReader {
    private static final String TRUNCATED = "it ends inside a value";

    private final MessageUnpacker unpacker;
    private final int length;
    private final String subject;
    private final int mostValues;
    private int values;

    private MessagePackReader(Bytes bytes, String subject, int mostValues) {
        unpacker = MessagePack.newDefaultUnpacker(bytes.toArray());
        length = bytes.length();
        this.subject = subject;
        this.mostValues = mostValues;
    }

    /** The first value in the bytes. Throws a {@link SourceError} that gives the offset of any damage. */
    public static Node read(Bytes bytes) {
        return read(bytes, "the metadata note", Integer.MAX_VALUE);
    }

    /** The same for another subject. A value of one byte takes some 80 in the tree, so their number has a limit. */
    public static Node read(Bytes bytes, String subject, int mostValues) {
        MessagePackReader reader = new MessagePackReader(bytes, subject, mostValues);
        try {
            return reader.node(0);
        } catch (MessageInsufficientBufferException e) {
            throw reader.damaged(TRUNCATED);
        } catch (IOException | MessagePackException e) {
            throw reader.damaged("it is no MessagePack");
        }
    }

    private Node node(int depth) throws IOException {
        if (depth > Node.DEPTH_LIMIT) {
            throw damaged("it nests deeper than the limit of " + Node.DEPTH_LIMIT + " levels");
        }
        if (++values > mostValues) {
            throw damaged("it has more than the limit of " + mostValues + " values");
        }
        MessageFormat format = unpacker.getNextFormat();
        return switch (format.getValueType()) {
            case MAP -> mapping(unpacker.unpackMapHeader(), depth);
            case ARRAY -> sequence(unpacker.unpackArrayHeader(), depth);
            case STRING -> Scalar.string(payload(unpacker.unpackRawStringHeader()), NOWHERE);
            case BINARY -> new Scalar(Scalar.Type.BINARY, 0, payload(unpacker.unpackBinaryHeader()), NOWHERE);
            case INTEGER ->
                format == MessageFormat.UINT64 ? unsigned() : Scalar.integer(unpacker.unpackLong(), NOWHERE);
            case BOOLEAN -> Scalar.bool(unpacker.unpackBoolean(), NOWHERE);
            case FLOAT -> real(unpacker.unpackDouble());
            case NIL -> {
                unpacker.unpackNil();
                yield new Scalar(Scalar.Type.NIL, 0, "", NOWHERE);
            }
            case EXTENSION -> throw damaged("it holds an extension type");
        };
    }

    private Mapping mapping(int count, int depth) throws IOException {
        List<Mapping.Entry> entries = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            if (!(node(depth + 1) instanceof Scalar key)) {
                throw damaged("a key is a list or a map");
            }
            entries.add(new Mapping.Entry(key, node(depth + 1)));
        }
        return new Mapping(entries, NOWHERE);
    }

    private Sequence sequence(int count, int depth) throws IOException {
        List<Node> items = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            items.add(node(depth + 1));
        }
        return new Sequence(items, NOWHERE);
    }

    private String payload(int size) throws IOException {
        if (size > length - unpacker.getTotalReadBytes()) {
            throw damaged(TRUNCATED);
        }
        return Utf8.decode(unpacker.readPayload(size));
    }

    private Scalar unsigned() throws IOException {
        long bits = unpacker.unpackBigInteger().longValue();
        return new Scalar(Scalar.Type.UNSIGNED, bits, Long.toUnsignedString(bits), NOWHERE);
    }

    private static Scalar real(double value) {
        return new Scalar(Scalar.Type.REAL, Double.doubleToRawLongBits(value), Double.toString(value), NOWHERE);
    }

    private SourceError damaged(String why) {
        long offset = Math.min(length, unpacker.getTotalReadBytes());
        return new SourceError(NOWHERE, subject + " is damaged at offset " + offset + ": " + why);
    }
}
