package org.gfxas.flow.lane;

import java.util.List;
import org.gfxas.isa.Formula;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Formula} with the operands of one instruction, or of one half of a dual one. {@link Binder} makes it.
 *
 * @param inputs by step of the formula; null for a step that computes
 * @param results the operands that it writes, in their order
 * @param sources all that its results depend on, even where no formula tells how
 * @param seed tells its results from those of another mnemonic, or of other modifiers
 * @param isOpaque whether its results may differ between items although its sources do not
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Computation(
        Formula formula,
        @Nullable BoundOperand[] inputs,
        List<BoundOperand> results,
        List<BoundOperand> sources,
        long seed,
        boolean isOpaque) {}
