package org.gfxas.document;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.Bytes;
import org.gfxas.text.Utf8;
import org.msgpack.core.MessageBufferPacker;
import org.msgpack.core.MessagePack;

/** Packs a document into LLVM's bytes: keys sorted, and every value in its shortest form. */
public final class MessagePackWriter {
    private final MessageBufferPacker packer;

    private MessagePackWriter(MessageBufferPacker packer) {
        this.packer = packer;
    }

    public static Bytes write(Node document) {
        try (MessageBufferPacker packer = MessagePack.newDefaultBufferPacker()) {
            new MessagePackWriter(packer).node(document);
            return Bytes.wrap(packer.toByteArray());
        } catch (IOException e) {
            throw new UncheckedIOException("writing to memory cannot fail", e);
        }
    }

    private void node(Node node) throws IOException {
        if (node instanceof Mapping mapping) {
            List<Mapping.Entry> entries = new ArrayList<>(mapping.entries());
            entries.sort(MessagePackWriter::compareKeys);
            packer.packMapHeader(entries.size());
            for (Mapping.Entry entry : entries) {
                scalar(entry.key());
                node(entry.value());
            }
        } else if (node instanceof Sequence sequence) {
            packer.packArrayHeader(sequence.items().size());
            for (Node item : sequence.items()) {
                node(item);
            }
        } else {
            scalar((Scalar) node);
        }
    }

    private void scalar(Scalar scalar) throws IOException {
        switch (scalar.type()) {
            case SIGNED -> packer.packLong(scalar.bits());
            case UNSIGNED -> unsigned(scalar.bits());
            case NIL -> packer.packNil();
            case BOOLEAN -> packer.packBoolean(scalar.bits() != 0);
            case REAL -> real(scalar.real());
            case STRING, BINARY -> bytes(Utf8.encode(scalar.text()), scalar.type());
        }
    }

    private void unsigned(long bits) throws IOException {
        if (bits >= 0) {
            packer.packLong(bits);
        } else {
            packer.packBigInteger(new BigInteger(Long.toUnsignedString(bits)));
        }
    }

    /** LLVM narrows whatever lies in the range of normal floats, even at a loss of precision. */
    private void real(double value) throws IOException {
        if (Math.abs(value) >= Float.MIN_NORMAL && Math.abs(value) <= Float.MAX_VALUE) {
            packer.packFloat((float) value);
        } else {
            packer.packDouble(value);
        }
    }

    private void bytes(byte[] bytes, Scalar.Type type) throws IOException {
        if (type == Scalar.Type.STRING) {
            packer.packRawStringHeader(bytes.length);
        } else {
            packer.packBinaryHeader(bytes.length);
        }
        packer.writePayload(bytes);
    }

    private static int compareKeys(Mapping.Entry first, Mapping.Entry second) {
        Scalar a = first.key();
        Scalar b = second.key();
        if (a.type() != b.type()) {
            return a.type().compareTo(b.type());
        }
        return switch (a.type()) {
            case SIGNED, NIL, BOOLEAN -> Long.compare(a.bits(), b.bits());
            case UNSIGNED -> Long.compareUnsigned(a.bits(), b.bits());
            case REAL -> Double.compare(a.real(), b.real());
            case STRING, BINARY -> Utf8.compare(a.text(), b.text());
        };
    }
}
