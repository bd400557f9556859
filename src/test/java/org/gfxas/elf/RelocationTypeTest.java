package org.gfxas.elf;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelocationTypeTest {
    @ParameterizedTest
    @CsvSource({
        "ABS32_LO,      0x500000020, 0x100, 0x20,        true",
        "ABS32_HI,      0x500000020, 0x100, 5,           true",
        "ABS64,         0x500000020, 0x100, 0x500000020, true",
        "ABS32,         0xffffffff,  0x100, 0xffffffff,  true",
        "ABS32,         0x100000000, 0x100, 0x100000000, false",
        "REL32,         0,           0x80000000, -0x80000000, true",
        "REL32,         0,           0x80000001, -0x80000001, false",
        "REL32_LO,      0x20,        0x100, -0xe0,       true",
        "REL32_HI,      0x20,        0x100, 0xffffffff,  true",
        "REL64,         0x20,        0x100, -0xe0,       true",
        "GOTPCREL,      0x100000100, 0x100, 0x100000000, false",
        "GOTPCREL32_LO, 0x100000120, 0x100, 0x20,        true",
        "GOTPCREL32_HI, 0x100000020, 0x100, 0,           true",
        "REL16,         0x100,       0x100, -1,          true",
        "REL16,         0x20100,     0x100, 32767,       true",
        "REL16,         0x20104,     0x100, 32768,       false",
        "REL16,         4,           0x20000, -32768,    true",
        "REL16,         0,           0x20000, -32769,    false",
    })
    void computesItsField(RelocationType type, long target, long place, long field, boolean fits) {
        assertEquals(field, type.field(target, place));
        assertEquals(fits, type.fits(field));
    }
}
