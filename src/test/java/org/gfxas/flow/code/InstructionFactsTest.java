package org.gfxas.flow.code;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.gfxas.isa.Effects;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Decoded;
import org.junit.jupiter.api.Test;

class InstructionFactsTest {
    /** It fails when one of the enums outgrows its bits. */
    @Test
    void eachPartHasRoomForItsLargestValue() {
        Operation operation = last(Operation.values());
        Unit unit = last(Unit.values());
        long effects = Effects.of(0xff, 0xff, 0xffff, last(Traffic.values()));
        long facts =
                InstructionFacts.withResults(InstructionFacts.of(operation, unit, 7, 2, effects), Decoded.MOST_VALUES);
        assertEquals(operation, InstructionFacts.operation(facts));
        assertEquals(unit, InstructionFacts.unit(facts));
        assertEquals(7, InstructionFacts.words(facts));
        assertEquals(2, InstructionFacts.literalWords(facts));
        assertEquals(Decoded.MOST_VALUES, InstructionFacts.results(facts));
        assertEquals(effects, InstructionFacts.effects(facts));
        assertEquals(0, facts & InstructionFacts.WRITES_UNKNOWN_SCALARS);
    }

    private static <T> T last(T[] values) {
        return values[values.length - 1];
    }
}
