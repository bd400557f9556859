package org.gfxas.isa;

import static org.junit.jupiter.api.Assertions.assertEquals;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatFormatTest {
    @ParameterizedTest
    @CsvSource({
        "HALF, 1.0, 0x3c00",
        "HALF, -0.0, 0x8000",
        "HALF, 65519.9, 0x7bff",
        "HALF, 65520.0, -1",
        "HALF, 1.00048828125, 0x3c00",
        "HALF, 1.00146484375, 0x3c02",
        "HALF, 5.9604644775390625e-8, 1",
        "HALF, 6e-8, -1",
        "HALF, 1e-300, -1",
        "BRAIN, 3.14159, 0x4049",
        "SINGLE, 3.5e38, -1"
    })
    void roundsToEvenAndRefusesWhatOverflowsOrUnderflows(FloatFormat format, double value, String bits) {
        assertEquals(Long.decode(bits), format.round(value));
    }

    @Property(seed = "1")
    void roundsSinglesAsJavaDoes(@ForAll long bits, @ForAll @IntRange(min = -126, max = 126) int exponent) {
        double value = Math.scalb(Double.longBitsToDouble(bits * 0x9e3779b97f4a7c15L >>> 12 | 0x3ffL << 52), exponent);
        assertEquals(Float.floatToRawIntBits((float) value), FloatFormat.SINGLE.round(value));
    }
}
