package org.gfxas.flow.lane;

import java.util.List;
import org.gfxas.collect.IntList;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.timing.Assumptions.Assumption;
import org.gfxas.flow.timing.TimingQuery;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Formula.Output;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.NamedRegister;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/** Tells which instructions of some code go to LDS. It looks at each form once, so code that has none costs nothing. */
public final class Transfers {
    private static final List<Output> USES = List.of(Output.READS, Output.WRITES, Output.UPDATES, Output.ARRIVES);

    private final DecodedCode code;

    /** By the id of a form. */
    private final @Nullable Output[] uses;

    private boolean any;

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
                    uses[form] = formula.has(use) ? use : uses[form];
                }
                any |= uses[form] != null;
            }
        }
    }

    /** The id of each form in the code is less. */
    int formCount() {
        return uses.length;
    }

    public boolean isEmpty() {
        return !any;
    }

    /** The output of its formula that gives its address in LDS; null if it has none. */
    public @Nullable Output useOf(int instruction) {
        int form = code.formId(instruction);
        return form < 0 || uses[form] == null || code.traffic(instruction) == Traffic.GDS ? null : uses[form];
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

    /** Those that decide which bytes an instruction touches, {@code exec} among them. */
    IntList addressRegisters(int instruction, ImplicitAccesses implicit) {
        IntList registers = new IntList();
        int exec = implicit.of(Implicit.EXEC, Use.READ);
        for (int i = 0; i < Access.count(exec); i++) {
            registers.add(Access.first(exec) + i);
        }
        for (Formula.Step step : Formula.of(code.mnemonic(instruction)).steps()) {
            int register = step.input().equals("m0")
                    ? Access.first(implicit.of(Implicit.M0, Use.READ))
                    : step.input().isEmpty() ? -1 : Binder.registerIn(step.input(), code, instruction);
            if (register >= 0) {
                registers.add(register);
            }
        }
        return registers;
    }
}
