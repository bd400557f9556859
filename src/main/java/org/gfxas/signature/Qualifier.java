package org.gfxas.signature;

import java.util.Locale;
import java.util.Optional;

/** A word that qualifies a type. Each may be written bare, after {@code __}, or between two of them. */
public enum Qualifier {
    CONST(Aspect.FLAG),
    VOLATILE(Aspect.FLAG),
    RESTRICT(Aspect.FLAG),
    PIPE(Aspect.FLAG),
    GLOBAL(Aspect.ADDRESS_SPACE),
    CONSTANT(Aspect.ADDRESS_SPACE),
    LOCAL(Aspect.ADDRESS_SPACE),
    PRIVATE(Aspect.ADDRESS_SPACE),
    GENERIC(Aspect.ADDRESS_SPACE),
    READ_ONLY(Aspect.ACCESS),
    WRITE_ONLY(Aspect.ACCESS),
    READ_WRITE(Aspect.ACCESS);

    private static final String MARK = "__";

    /** A type has at most one address space and one access. */
    enum Aspect {
        FLAG,
        ADDRESS_SPACE,
        ACCESS
    }

    final Aspect group;
    private final String id = name().toLowerCase(Locale.ROOT);

    Qualifier(Aspect group) {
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
