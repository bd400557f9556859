package org.gfxas.flow.scalar;

import org.gfxas.isa.Operation;

/** The ways in which one number may lie to another, as bits. "At most" is {@code LESS | EQUAL}. */
final class Orders {
    static final int LESS = 1;
    static final int EQUAL = 2;
    static final int GREATER = 4;
    static final int DIFFERENT = LESS | GREATER;

    private Orders() {}

    /** Those for which a comparing operation gives 1; none for any other. */
    static int of(Operation relation) {
        return switch (relation) {
            case EQUAL -> EQUAL;
            case NOT_EQUAL -> DIFFERENT;
            case LESS -> LESS;
            case LESS_OR_EQUAL -> LESS | EQUAL;
            case GREATER -> GREATER;
            case GREATER_OR_EQUAL -> GREATER | EQUAL;
            default -> 0;
        };
    }

    static int of(int left, int right, boolean unsigned) {
        int order = unsigned ? Integer.compareUnsigned(left, right) : Integer.compare(left, right);
        return order < 0 ? LESS : order == 0 ? EQUAL : GREATER;
    }

    static int opposite(int orders) {
        return ~orders & (DIFFERENT | EQUAL);
    }

    /** With the two sides swapped. */
    static int mirrored(int orders) {
        return orders & EQUAL | ((orders & LESS) != 0 ? GREATER : 0) | ((orders & GREATER) != 0 ? LESS : 0);
    }
}
