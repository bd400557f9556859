package org.gfxas.repair;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.Result;
import org.junit.jupiter.api.Test;

class RepairTest {
    private final Gfxas plain = new Gfxas(Options.builder().processor("gfx942").build());
    private final Gfxas repairing =
            new Gfxas(Options.builder().processor("gfx942").repair(true).build());

    @Test
    void theApiRepairsAsTheFlagDoes() {
        assertRepairs("""
                ds_read_b32 v1, v0
                cure s_waitcnt lgkmcnt(0)
                v_rcp_f32 v2, v1
                cure s_nop 0
                v_mul_f32 v3, v2, v2
                """, "missing-wait", "hazard");
    }

    @Test
    void aLoadIsFollowedOverManyBranches() {
        assertRepairs("""
                global_load_dword v1, v0, s[0:1]
                .rept 30000
                  s_cmp_eq_u32 s2, \\+
                  s_cbranch_scc1 1f
                  v_mov_b32 v2, 0
                  1:
                .endr
                cure s_waitcnt vmcnt(0)
                v_mov_b32 v3, v1
                """, "missing-wait");
    }

    @Test
    void aLoadIsFollowedBackThroughDeeplyNestedLoops() {
        assertRepairs("""
                .macro close depth
                  v_cmp_eq_u32 vcc, 0, v0
                  s_cbranch_vccz head\\depth
                .endm
                .rept 2000
                  head\\+:
                  .if \\+ == 0
                    cure s_waitcnt lgkmcnt(0)
                    v_mov_b32 v3, v1
                  .endif
                  v_mov_b32 v2, 0
                .endr
                .altmacro
                .rept 2000
                  .if \\+ == 1999
                    ds_read_b32 v1, v0
                  .endif
                  close %(1999 - \\+)
                .endr
                """, "missing-wait");
    }

    /** Without its lines that start with {@code cure}, a function gets these findings, and repair puts those lines back. */
    private void assertRepairs(String body, String... checks) {
        String source = ".type f, @function\nf:\n" + body + "s_endpgm\n";
        Input bare = Input.of("k.s", source.replaceAll("cure .*", ""));
        Result whole = plain.assemble(Input.of("k.s", source.replace("cure ", "")));
        assertEquals(List.of(), whole.diagnostics());
        assertEquals(
                List.of(checks),
                plain.assemble(bare).diagnostics().stream()
                        .map(finding -> finding.check().orElseThrow())
                        .toList());
        assertArrayEquals(whole.bytes(), repairing.assemble(bare).bytes());
    }
}
