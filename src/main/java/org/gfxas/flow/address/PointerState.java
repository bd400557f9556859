package org.gfxas.flow.address;

import java.util.HashMap;
import java.util.Map;
import org.gfxas.flow.scalar.Precision;
import org.gfxas.flow.scalar.ScalarState;

/**
 * The registers at one place.
 *
 * @param constants what holds on every path
 * @param pointers by register or {@linkplain Spills lane}, the low half of an address that some path brings
 */
record PointerState(ScalarState constants, Map<Integer, CodePointer> pointers) {
    /** This very object if the other adds nothing. */
    @SuppressWarnings("ReferenceEquality") // That is how a state says that nothing changed.
    PointerState join(PointerState other) {
        ScalarState common = constants.join(other.constants, Precision.CONSTANTS);
        Map<Integer, CodePointer> either = new HashMap<>(pointers);
        other.pointers.forEach((register, pointer) -> either.merge(register, pointer, CodePointer::join));
        return common == constants && either.equals(pointers) ? this : new PointerState(common, either);
    }
}
