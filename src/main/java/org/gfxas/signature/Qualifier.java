package org.gfxas.signature;

import java.util.Locale;
import java.util.Optional;

/** A word that qualifies a type. Each may be written bare, after {@code __}, or between two of them. */
public enum Qualifier {
    CONST(Kind.FLAG),
    VOLATILE(Kind.FLAG),
    RESTRICT(Kind.FLAG),
    PIPE(Kind.FLAG),
    GLOBAL(Kind.ADDRESS_SPACE),
    CONSTANT(Kind.ADDRESS_SPACE),
    LOCAL(Kind.ADDRESS_SPACE),
    PRIVATE(Kind.ADDRESS_SPACE),
    GENERIC(Kind.ADDRESS_SPACE),
    READ_ONLY(Kind.ACCESS),
    WRITE_ONLY(Kind.ACCESS),
    READ_WRITE(Kind.ACCESS);

    private static final String MARK = "__";

    /** A type has at most one address space and one access. */
    enum Kind {
        FLAG,
        ADDRESS_SPACE,
        ACCESS
    }

    final Kind group;
    private final String id = name().toLowerCase(Locale.ROOT);

    Qualifier(Kind group) {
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
