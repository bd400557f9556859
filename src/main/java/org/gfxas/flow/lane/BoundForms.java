package org.gfxas.flow.lane;

import java.util.Arrays;
import org.gfxas.isa.Form;
import org.jspecify.annotations.Nullable;

/** The {@link BoundForm}s that one analysis has needed so far. */
final class BoundForms {
    private @Nullable BoundForm[] byId = {};

    BoundForm of(Form form) {
        if (form.id() >= byId.length) {
            byId = Arrays.copyOf(byId, 2 * form.id() + 1);
        }
        BoundForm bound = byId[form.id()];
        if (bound == null) {
            bound = new BoundForm(form);
            byId[form.id()] = bound;
        }
        return bound;
    }
}
