package org.gfxas.flow.lane;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Formula.Output;
import org.gfxas.isa.NamedRegister;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/** Tells which instructions of some code go to LDS. It looks at each form once, so code that has none costs nothing. */
public final class Transfers {
    private static final List<Output> USES = List.of(Output.READS, Output.WRITES, Output.UPDATES, Output.ARRIVES);

    final BoundForms boundForms = new BoundForms();

    private final DecodedCode code;

    /** By the id of a form. */
    private final @Nullable Output[] uses;

    private final Set<Output> present = EnumSet.noneOf(Output.class);

    public Transfers(TimingQuery query) {
        code = query.code();
        int[] forms = code.formIds();
        uses = new Output[forms.length == 0 ? 0 : forms[forms.length - 1] + 1];
        Boolean withFlat = null;
        for (int form : forms) {
            Traffic traffic = Effects.traffic(code.set().form(form).effects());
            if (traffic == Traffic.FLAT && withFlat == null) {
                withFlat = !query.assumes(Assumption.FLAT_IS_GLOBAL) || readsAperture();
            }
            if (traffic == Traffic.LDS
                    || traffic.isCopy()
                    || (traffic == Traffic.FLAT && Boolean.TRUE.equals(withFlat))) {
                Formula formula = Formula.of(code.set().form(form).instruction().mnemonic());
                for (Output use : USES) {
                    if (formula.has(use)) {
                        uses[form] = use;
                        present.add(use);
                    }
                }
            }
        }
    }

    /** The id of each form in the code is less. */
    int formCount() {
        return uses.length;
    }

    public boolean isEmpty() {
        return present.isEmpty();
    }

    /** Whether any instruction may have this {@linkplain #useOf use}. */
    public boolean has(Output use) {
        return present.contains(use);
    }

    /** The output of its formula that gives its address in LDS; null if it has none. */
    public @Nullable Output useOf(int instruction) {
        int form = code.formId(instruction);
        return form < 0 || uses[form] == null || code.traffic(instruction) == Traffic.GDS ? null : uses[form];
    }

    /** For an instruction that has a {@linkplain #useOf use}. */
    BoundForm formOf(int instruction) {
        return boundForms.of(code.set().form(code.formId(instruction)));
    }

    /** Code makes a flat address of LDS from that register. */
    private boolean readsAperture() {
        NamedRegister aperture = code.set().register(Binder.APERTURE_REGISTER);
        for (int at = 0, end = code.firstAccess(code.count()); aperture != null && at < end; at++) {
            if (Access.first(code.access(at)) == aperture.code() && Access.isUsed(code.access(at))) {
                return true;
            }
        }
        return false;
    }
}
