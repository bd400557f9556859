package org.gfxas.assemble.object;

import java.util.OptionalLong;
import org.gfxas.elf.Symbol;
import org.jspecify.annotations.Nullable;

/**
 * Where a value points after layout.
 *
 * @param section null if the value is not a distance from one label
 * @param local whether the linker cannot put another definition in the symbol's stead
 */
record ResolvedValue(@Nullable SourceSection section, long offset, boolean local) {
    static ResolvedValue of(Value value, Evaluator evaluator) {
        SourceSymbol symbol = value.minus() == null ? value.plus() : null;
        Value meaning = symbol == null ? null : evaluator.meaning(symbol);
        SourceSymbol label = meaning == null ? null : meaning.label();
        if (symbol == null || meaning == null || label == null) {
            return new ResolvedValue(null, 0, false);
        }
        boolean local = symbol.binding() == null || symbol.binding() == Symbol.Binding.LOCAL;
        return new ResolvedValue(
                label.section(),
                label.offset() + meaning.constant() + value.constant(),
                local && symbol.type() != Symbol.Type.HSA_KERNEL);
    }

    static ResolvedValue of(SourceSymbol symbol, Evaluator evaluator) {
        return of(Value.of(symbol, ""), evaluator);
    }

    OptionalLong offsetIn(SourceSection wanted) {
        return section == wanted ? OptionalLong.of(offset) : OptionalLong.empty();
    }

    /** Whether its distance from the rest of that section is final before linking. */
    boolean isFixedIn(SourceSection other) {
        return local && section == other;
    }
}
