package org.gfxas.metadata;

import java.util.Optional;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Note;
import org.gfxas.target.Target;
import org.gfxas.target.TargetId;

/** The notes in which code object v2 names its version and its target. */
public final class NotesV2 {
    public static final String OWNER = "AMD";
    public static final int CODE_OBJECT_VERSION = 1;
    public static final int ISA_VERSION = 3;
    public static final int METADATA = 10;
    public static final int ISA_NAME = 11;

    private static final int VERSION_AT = 4;

    private NotesV2() {}

    public static Note codeObjectVersion(long major, long minor) {
        return new Note(
                OWNER, CODE_OBJECT_VERSION, new ByteSink().u32(major).u32(minor).toBytes());
    }

    public static Note isaVersion(long major, long minor, long stepping, String vendor, String architecture) {
        ByteSink description = new ByteSink();
        description.u16(Bytes.of(vendor).length() + 1);
        description.u16(Bytes.of(architecture).length() + 1);
        description.u32(major).u32(minor).u32(stepping).string(vendor).string(architecture);
        return new Note(OWNER, ISA_VERSION, description.toBytes());
    }

    public static Note isaName(String targetId) {
        return new Note(OWNER, ISA_NAME, Bytes.of(targetId));
    }

    /** The target that a note of the ISA's version names; empty for any other note. */
    public static Optional<Target> target(Note note) {
        Bytes description = note.description();
        if (note.type() != ISA_VERSION
                || !note.owner().equals(OWNER)
                || !description.holds(VERSION_AT, 3L * Integer.BYTES)) {
            return Optional.empty();
        }
        return TargetId.ofV2Version(
                description.u32(VERSION_AT), description.u32(VERSION_AT + 4), description.u32(VERSION_AT + 8));
    }
}
