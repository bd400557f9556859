package org.gfxas.golden;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;

class LineReplayTest {
    private static final String NOP = "\ts_nop 0 ; encoding: [0x00,0x00,0x80,0xbf]\n";
    private static final String REFUSAL = "k.s:3:7: error: no\ns_nop v0\n";
    private static final String MARKED = "k.s:3:7: error: no\ns_nop v0  // LLVM takes this, and guesses\n";

    private final LineReplay replay = new LineReplay();

    @Test
    void anEncodingMustBeLlvms() {
        assertEquals(List.of(), replay.compareListings(NOP.replace("s_nop 0", "s_nop 0x0"), NOP));
        assertEquals(1, replay.compareListings(NOP.replace("0x80", "0x81"), NOP).size());
        assertEquals(1, replay.compareListings(NOP, NOP + NOP).size());
        assertEquals(1, replay.compareListings(NOP + NOP, NOP).size());
    }

    @Test
    void llvmMustRefuseTheSameLine() {
        assertEquals(List.of(), replay.compareRefusals("k.s:3:1: error: invalid operand\n", REFUSAL));
        assertEquals(
                List.of("  LLVM takes k.s:3: s_nop v0"),
                replay.compareRefusals("k.s:4:1: error: invalid operand\nk.s:3:1: warning: odd\n", REFUSAL));
    }

    @Test
    void aDepartureMustBeStatedAndTrue() {
        assertEquals(List.of(), replay.compareRefusals("", MARKED));
        assertEquals(List.of(), replay.compareRefusals("", REFUSAL.replace("no\n", "no [value-range]\n")));
        assertEquals(1, replay.compareRefusals(REFUSAL, MARKED).size());
    }
}
