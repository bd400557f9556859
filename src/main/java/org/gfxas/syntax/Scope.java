package org.gfxas.syntax;

import org.gfxas.diagnostic.SourceError;
import org.jspecify.annotations.Nullable;

/** What names mean to an expression, at the place where it stands. Names are numbers of {@link Names}. */
public interface Scope {
    /** One definition of a symbol, which may lie further on in the file. */
    interface BoundSymbol {}

    /** A symbol that stands for a number. Its value holds until the next assignment. */
    interface KnownSymbol {
        long value();
    }

    /** A function such as {@code max}. */
    interface Function {
        long apply(long[] arguments, int position);
    }

    /** Null unless the name's value is known here and does not depend on where any label lies. */
    @Nullable
    KnownSymbol known(int name);

    /** The symbol behind any other name; {@code .} is the current location. */
    BoundSymbol bind(int name, int position);

    /** The numeric label that {@code 1b} or {@code 1f} means. */
    BoundSymbol bindLocalLabel(long number, boolean forward, int position);

    /** The value of an expression that must be known here, where the distance of two labels above counts as known. */
    default long requireConstant(Expression expression, String what, int position) {
        throw new SourceError(position, what + " must be a constant that is defined above this line");
    }

    @Nullable
    Function function(int name);
}
