package org.gfxas.flow;

import static org.gfxas.flow.Kernels.follow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.isa.RegisterFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeCodeTest {
    @Test
    void everyKernelLearnsOfAFunctionThatAllShare() throws ElfFormatException {
        List<KernelFlow> flows = follow("gfx900", """
                .rept 100
                  kernel k\\+
                  s_load_dword s2, s[0:1], 4 * \\+
                  s_getpc_b64 s[4:5]
                  s_add_u32 s4, s4, shared@rel32@lo+4
                  s_addc_u32 s5, s5, shared@rel32@hi+12
                  s_swappc_b64 s[6:7], s[4:5]
                  s_endpgm
                .endr
                shared:
                .rept 20000
                  s_cbranch_scc0 1
                  s_add_u32 s2, s2, 1
                .endr
                  s_load_dword s2, s[2:3], 0
                  v_mov_b32 v77, 0
                  s_setpc_b64 s[6:7]
                """);
        assertEquals(100, flows.size());
        for (int i = 0; i < flows.size(); i++) {
            assertEquals(77, flows.get(i).highest(RegisterFile.VGPR).number());
            assertEquals(4L * i, flows.get(i).kernargLoads().get(0).offset().orElseThrow());
        }
    }

    @Test
    void thePointerOutlivesALongChainOfLoops() throws ElfFormatException {
        KernelFlow flow = follow("gfx1100", """
                kernel k
                  s_mov_b64 s[2:3], s[0:1]
                  s_nop 0
                .rept 50000
                  v_mov_b32 v1, v2
                  s_cbranch_scc0 -3
                .endr
                  s_load_b32 s4, s[0:1], 40
                  s_load_b32 s4, s[2:3], 44
                  v_mov_b32 v33, v2
                  v_readfirstlane_b32 s2, v0
                  s_cbranch_scc0 -8
                  s_endpgm
                """).get(0);
        assertEquals(33, flow.highest(RegisterFile.VGPR).number());
        assertEquals(
                List.of(40L),
                flow.kernargLoads().stream()
                        .map(load -> load.offset().orElseThrow())
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {"gfx600", "gfx803", "gfx908", "gfx1010", "gfx1100", "gfx1250"})
    void randomWordsAreFollowedToAnEnd(String processor) throws ElfFormatException {
        Random random = new Random(1);
        // Every other word is a scalar instruction, as branches and jumps are.
        String source = IntStream.range(0, 30_000)
                .mapToObj(i -> (i % 10 == 0 ? "kernel k" + i + "\n" : "") + ".long "
                        + (i % 2 == 0 ? 0xbe800000 + (random.nextInt() & 0x017f7fff) : random.nextInt()))
                .collect(Collectors.joining("\n"));
        List<KernelFlow> flows = follow(processor, source);
        assertEquals(3000, flows.size());
        assertTrue(flows.stream().anyMatch(flow -> flow.highest(RegisterFile.VGPR) != null));
    }

    @Test
    void aLongChainOfLongJumpsIsFollowedToItsEnd() throws ElfFormatException {
        KernelFlow flow = follow("gfx900", """
                kernel k
                .rept 5000
                  s_getpc_b64 s[4:5]
                  s_add_i32 s6, 40, 0
                  s_cmp_ge_i32 s6, 0
                  s_cbranch_scc1 4
                  s_abs_i32 s6, s6
                  s_sub_u32 s4, s4, s6
                  s_subb_u32 s5, s5, 0
                  s_setpc_b64 s[4:5]
                  s_add_u32 s4, s4, s6
                  s_addc_u32 s5, s5, 0
                  s_setpc_b64 s[4:5]
                .endr
                  v_mov_b32 v99, 0
                  s_endpgm
                """).get(0);
        assertEquals(99, flow.highest(RegisterFile.VGPR).number());
    }
}
