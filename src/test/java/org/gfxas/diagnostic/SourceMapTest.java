package org.gfxas.diagnostic;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SourceMapTest {
    private final PositionSpace space = new PositionSpace();
    private final SourceMap first = new SourceMap(space);
    private final SourceMap second = new SourceMap(space);

    private static int add(SourceMap map, String name, int size) {
        return map.addFile(name, new byte[size], Message.NOWHERE);
    }

    @Test
    void mapsThatGrowInTurnsKeepTheirOwnPositions() {
        int a = add(first, "a.s", 10);
        int b = add(second, "b.s", 0);
        int c = add(first, "c.inc", 10);
        assertEquals(
                List.of(true, true, false, true),
                Stream.of(a, a + 10, b, c).map(first::holds).toList());
        assertEquals(
                List.of(false, false, true, false),
                Stream.of(a, a + 10, b, c).map(second::holds).toList());
        assertEquals("c.inc", first.file(c));
    }

    @Test
    void aSourceThatIsReadAgainGetsTheSamePositions() {
        int mark = first.mark();
        List<Integer> before = List.of(add(first, "a.s", 10), add(first, "b.inc", 10));
        int other = add(second, "c.s", 10);
        first.rewind(mark);
        assertEquals(before, List.of(add(first, "a.s", 10), add(first, "b.inc", 10)));
        first.rewind(mark);
        add(first, "a.s", 10);
        add(first, "longer.inc", 15);
        assertFalse(first.holds(other));
    }

    @Test
    void aFingerprintOutlastsItsPosition() {
        int mark = first.mark();
        long[] before = first.fingerprints(new int[] {add(first, "a.s", 10) + 3});
        first.rewind(mark);
        int other = add(first, "b.s", 11);
        int same = add(first, "a.s", 10);
        long[] after = first.fingerprints(new int[] {same + 3, same + 4, other + 3});
        assertEquals(
                List.of(true, false, false),
                Arrays.stream(after).mapToObj(print -> print == before[0]).toList());
    }

    @Test
    void theSpaceEndsAtTheLastInt() {
        space.take(Integer.MAX_VALUE - 11, Message.NOWHERE);
        assertEquals(Integer.MAX_VALUE - 10, add(first, "a.s", 9));
        assertFalse(space.hasOverflowed());
        assertThrows(SourceError.class, () -> add(second, "b.s", 0));
        assertTrue(space.hasOverflowed());
    }
}
