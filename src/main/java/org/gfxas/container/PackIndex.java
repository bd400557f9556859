package org.gfxas.container;

import static org.gfxas.diagnostic.Message.NOWHERE;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.document.Mapping;
import org.gfxas.document.MessagePackReader;
import org.gfxas.document.MessagePackWriter;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.document.Sequence;
import org.gfxas.elf.Bytes;
import org.gfxas.text.Printable;

/**
 * The MessagePack document at the end of a {@link KernelPack}. Damage is a {@link SourceError}.
 *
 * <pre>
 * gfx_arches: [gfx942]
 * toc:
 *   lib/libm.so#0:                    a host file, and one of the bundles that it had, from 0
 *     gfx942: {ordinal: 0, original_size: 7472}
 * compression_scheme: none            or zstd-per-kernel, with zstd_offset and zstd_size for all frames
 * blobs: [{offset: 64, size: 7472}]   by ordinal
 * </pre>
 */
final class PackIndex {
    /** Enough for some 50,000 code objects. */
    static final int MOST_VALUES = 1 << 20;

    private static final int MOST_BYTES = 16 << 20;
    private static final String SUBJECT = "the kpack's index";
    private static final Pattern NUMBERED = Pattern.compile("#([0-9]{1,9})\\z");

    private static final String PLAIN = "none";
    private static final String ZSTD = "zstd-per-kernel";
    private static final String CONTENTS = "toc";
    private static final String ORIGINAL_SIZE = "original_size";
    private static final String ZSTD_SIZE = "zstd_size";
    private static final String BLOBS = "blobs";
    private static final String OFFSET = "offset";
    private static final String SIZE = "size";

    private final Mapping root;
    private final boolean compressed;
    private final Set<String> offered = new HashSet<>();

    /** Bytes of the file. */
    record BlobRange(long offset, long size) {}

    /**
     * One code object.
     *
     * @param key the host and the bundle, as the index spells them
     * @param bundle from 1
     * @param size once it is inflated; 0 in a plain pack
     */
    record Entry(String key, String host, int bundle, String target, int ordinal, long size) {}

    PackIndex(ByteRange bytes) throws IOException {
        root = mapping(MessagePackReader.read(bytes.head(MOST_BYTES), SUBJECT, MOST_VALUES), "it");
        for (Node item : root.items("gfx_arches")) {
            if (item instanceof Scalar target) {
                offered.add(target.text());
            }
        }
        String scheme = root.string("compression_scheme").orElse(PLAIN);
        compressed = scheme.equals(ZSTD);
        if (!compressed && !scheme.equals(PLAIN)) {
            throw new SourceError(
                    NOWHERE,
                    "the kpack is compressed by " + Printable.quote(scheme) + "; gfxas knows " + PLAIN + " and "
                            + ZSTD);
        }
    }

    boolean isCompressed() {
        return compressed;
    }

    /** A runtime looks in a pack only for the targets that it announces. */
    boolean offers(String target) {
        return offered.contains(target);
    }

    /** That of each plain blob, or the one of all frames. */
    List<BlobRange> ranges() {
        if (compressed) {
            return List.of(new BlobRange(integer(root, "zstd_offset"), integer(root, ZSTD_SIZE)));
        }
        List<BlobRange> ranges = new ArrayList<>();
        for (Node item : root.items(BLOBS)) {
            Mapping blob = mapping(item, "a blob");
            ranges.add(new BlobRange(integer(blob, OFFSET), integer(blob, SIZE)));
        }
        return ranges;
    }

    List<Entry> files(int blobCount) {
        List<Entry> files = new ArrayList<>();
        for (Mapping.Entry bundle : child(root, CONTENTS).entries()) {
            String key = bundle.key().text();
            Matcher number = NUMBERED.matcher(key);
            boolean numbered = number.find();
            String host = numbered ? key.substring(0, number.start()) : key;
            for (Mapping.Entry target :
                    mapping(bundle.value(), Printable.quote(key)).entries()) {
                Mapping entry = mapping(target.value(), "an entry of " + Printable.quote(key));
                long ordinal = integer(entry, "ordinal");
                if (ordinal < 0 || ordinal >= blobCount) {
                    throw damaged(Printable.quote(key) + " has the ordinal " + Long.toUnsignedString(ordinal)
                            + ", but there are " + blobCount + " code objects");
                }
                files.add(new Entry(
                        key,
                        host,
                        numbered ? Integer.parseInt(number.group(1)) + 1 : 1,
                        target.key().text(),
                        (int) ordinal,
                        compressed ? integer(entry, ORIGINAL_SIZE) : 0));
            }
        }
        return files;
    }

    /** The index after one code object has got another size, and its blob has grown by so much. */
    Bytes with(Entry changed, long size, long growth) {
        Mapping contents = child(root, CONTENTS);
        Mapping targets = child(contents, changed.key());
        Mapping entry = put(child(targets, changed.target()), ORIGINAL_SIZE, Scalar.integer(size, NOWHERE));
        Mapping index = put(root, CONTENTS, put(contents, changed.key(), put(targets, changed.target(), entry)));
        return MessagePackWriter.write(
                compressed ? add(index, ZSTD_SIZE, growth) : put(index, BLOBS, blobs(changed.ordinal(), growth)));
    }

    private Sequence blobs(int changed, long growth) {
        long start = ranges().get(changed).offset();
        List<Node> moved = new ArrayList<>();
        for (Node item : root.items(BLOBS)) {
            Mapping blob = mapping(item, "a blob");
            moved.add(
                    moved.size() == changed
                            ? add(blob, SIZE, growth)
                            : add(blob, OFFSET, integer(blob, OFFSET) > start ? growth : 0));
        }
        return new Sequence(moved, NOWHERE);
    }

    private static Mapping add(Mapping mapping, String key, long amount) {
        return put(mapping, key, Scalar.integer(integer(mapping, key) + amount, NOWHERE));
    }

    private static Mapping put(Mapping mapping, String key, Node value) {
        List<Mapping.Entry> entries = new ArrayList<>(mapping.entries());
        entries.replaceAll(pair -> pair.key().text().equals(key) ? new Mapping.Entry(pair.key(), value) : pair);
        return new Mapping(entries, NOWHERE);
    }

    private static Mapping child(Mapping parent, String key) {
        if (parent.get(key) instanceof Mapping child) {
            return child;
        }
        throw damaged("it lacks the map " + Printable.quote(key));
    }

    private static Mapping mapping(Node node, String what) {
        if (node instanceof Mapping mapping) {
            return mapping;
        }
        throw damaged(what + " is no map");
    }

    private static long integer(Mapping mapping, String key) {
        return mapping.integer(key).orElseThrow(() -> damaged("it lacks a number '" + key + "'"));
    }

    private static SourceError damaged(String why) {
        return new SourceError(NOWHERE, SUBJECT + " is damaged: " + why);
    }
}
