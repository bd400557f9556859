package org.gfxas.link;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Note;

/** What goes in the note {@code .note.gnu.build-id}. */
public final class BuildId {
    public static final BuildId NONE = new BuildId(Method.GIVEN, Bytes.EMPTY);

    /** What {@code --build-id} with no style means. */
    public static final BuildId SHA1 = of(Method.SHA1, 20);

    /** The styles that {@link #parse} takes, for messages. */
    public static final String STYLES = "none, fast, md5, sha1, tree, uuid, or 0x and hexadecimal digits";

    private enum Method {
        GIVEN,
        FAST,
        MD5,
        SHA1,
        UUID
    }

    private final Method style;
    private final Bytes initial;

    private BuildId(Method style, Bytes initial) {
        this.style = style;
        this.initial = initial;
    }

    private static BuildId of(Method style, int size) {
        return new BuildId(style, Bytes.wrap(new byte[size]));
    }

    /** The meaning of {@code --build-id=STYLE}; empty if it has none. */
    public static Optional<BuildId> parse(String style) {
        return switch (style) {
            case "none" -> Optional.of(NONE);
            case "fast" -> Optional.of(of(Method.FAST, 8));
            case "md5" -> Optional.of(of(Method.MD5, 16));
            case "sha1", "tree" -> Optional.of(SHA1);
            case "uuid" -> Optional.of(of(Method.UUID, 16));
            default -> style.startsWith("0x") && style.length() > 2 ? given(style.substring(2)) : Optional.empty();
        };
    }

    private static Optional<BuildId> given(String digits) {
        try {
            String whole = digits.length() % 2 == 0 ? digits : "0" + digits;
            return Optional.of(
                    new BuildId(Method.GIVEN, Bytes.wrap(HexFormat.of().parseHex(whole))));
        } catch (IllegalArgumentException notHexadecimal) {
            return Optional.empty();
        }
    }

    boolean isWanted() {
        return initial.length() > 0;
    }

    /** The note as it stands while the file is hashed. */
    Bytes blankNote() {
        return note(initial);
    }

    /** The note for a file that holds the blank note. */
    Bytes noteFor(byte[] file) {
        return note(
                switch (style) {
                    case GIVEN -> initial;
                    case FAST -> checksums(file);
                    case MD5 -> digest("MD5", file);
                    case SHA1 -> digest("SHA-1", file);
                    case UUID -> random();
                });
    }

    /** The section ends with the id's last byte, without the padding that would follow a note. */
    private static Bytes note(Bytes id) {
        Bytes padded = new Note(Note.GNU, Note.GNU_BUILD_ID, id).toBytes();
        return padded.slice(0, padded.length() - Math.floorMod(-id.length(), Note.ALIGNMENT));
    }

    private static Bytes checksums(byte[] file) {
        ByteSink id = new ByteSink();
        for (Checksum checksum : new Checksum[] {new CRC32(), new CRC32C()}) {
            checksum.update(file);
            id.u32(checksum.getValue());
        }
        return id.toBytes();
    }

    private static Bytes digest(String algorithm, byte[] file) {
        try {
            return Bytes.wrap(MessageDigest.getInstance(algorithm).digest(file));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java runtime has " + algorithm, e);
        }
    }

    private static Bytes random() {
        UUID id = UUID.randomUUID();
        return new ByteSink()
                .u64(id.getMostSignificantBits())
                .u64(id.getLeastSignificantBits())
                .toBytes();
    }
}
