package org.gfxas.signature;

import java.util.Locale;
import java.util.Optional;

/** A word that qualifies a type. Each may be written bare, after {@code __}, or between two of them. */
public enum Qualifier {
    CONST(Group.FLAG),
    VOLATILE(Group.FLAG),
    RESTRICT(Group.FLAG),
    PIPE(Group.FLAG),
    GLOBAL(Group.ADDRESS_SPACE),
    CONSTANT(Group.ADDRESS_SPACE),
    LOCAL(Group.ADDRESS_SPACE),
    PRIVATE(Group.ADDRESS_SPACE),
    GENERIC(Group.ADDRESS_SPACE),
    READ_ONLY(Group.ACCESS),
    WRITE_ONLY(Group.ACCESS),
    READ_WRITE(Group.ACCESS);

    private static final String MARK = "__";

    /** A type has at most one address space and one access. */
    enum Group {
        FLAG,
        ADDRESS_SPACE,
        ACCESS
    }

    final Group group;
    private final String id = name().toLowerCase(Locale.ROOT);

    Qualifier(Group group) {
        this.group = group;
    }

    public static Optional<Qualifier> find(String word) {
        String bare = word;
        if (word.startsWith(MARK)) {
            bare = word.substring(MARK.length());
            bare = bare.endsWith(MARK) ? bare.substring(0, bare.length() - MARK.length()) : bare;
        }
        for (Qualifier qualifier : values()) {
            if (qualifier.id.equals(bare)) {
                return Optional.of(qualifier);
            }
        }
        return Optional.empty();
    }

    /** Its spelling in a signature and in metadata. */
    public String id() {
        return id;
    }
}
