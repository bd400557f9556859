package org.gfxas.assemble.object;

import org.jspecify.annotations.Nullable;

/** What an expression comes to: {@code plus@specifier - minus + constant}. */
record Value(@Nullable SourceSymbol plus, @Nullable SourceSymbol minus, long constant, String specifier) {
    static Value of(long constant) {
        return new Value(null, null, constant, "");
    }

    static Value of(SourceSymbol symbol, String specifier) {
        return new Value(symbol, null, 0, specifier);
    }

    boolean isAbsolute() {
        return plus == null && minus == null;
    }

    /** The label that this is a fixed distance from, if that is all it is. */
    @Nullable
    SourceSymbol label() {
        return plus != null && minus == null && plus.kind == SourceSymbol.Kind.LABEL ? plus : null;
    }

    Value negated() {
        return new Value(/* plus= */ minus, /* minus= */ plus, -constant, specifier);
    }
}
