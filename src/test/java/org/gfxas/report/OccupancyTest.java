package org.gfxas.report;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Locale;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OccupancyTest {
    private static final String SOURCE = """
            k: s_endpgm
            .rodata
            .amdhsa_kernel k
              .amdhsa_next_free_vgpr %1$d
              .amdhsa_next_free_sgpr %2$d
              .amdhsa_group_segment_fixed_size %3$d
              %5$s
            .end_amdhsa_kernel
            .amdgpu_metadata
            amdhsa.version: [1, 2]
            amdhsa.kernels:
              - {.name: k, .symbol: k.kd, .kernarg_segment_size: 0, .kernarg_segment_align: 8, .wavefront_size: 64,
                 .group_segment_fixed_size: %3$d, .private_segment_fixed_size: 0, .sgpr_count: %2$d, .vgpr_count: %1$d,
                 .max_flat_workgroup_size: %4$d}
            .end_amdgpu_metadata
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        gfx900  | 24  | 10 | 0     | 256  |  | 10 of 10 waves per SIMD
        gfx900  | 25  | 10 | 0     | 256  |  | 9 of 10 waves per SIMD, limited by VGPRs
        gfx900  | 28  | 82 | 0     | 256  |  | 9 of 10 waves per SIMD, limited by VGPRs and SGPRs
        gfx900  | 4   | 10 | 16384 | 256  |  | 4 of 10 waves per SIMD, limited by LDS
        gfx900  | 4   | 10 | 0     | 1024 |  | 10 of 10 waves per SIMD with work-groups of 832
        gfx900  | 4   | 10 | 1024  | 128  |  | 10 of 10 waves per SIMD with work-groups of 64
        gfx900  | 4   | 10 | 2048  | 128  |  | 8 of 10 waves per SIMD, limited by the work-group size
        gfx900  | 4   | 10 | 70000 | 256  |  | none: 70000 bytes of LDS are more than the 65536 that a work-group can have
        gfx900  | 65  | 10 | 0     | 1024 |  | none: the VGPRs leave room for 768 work-items, and not for 1024
        gfx942  | 200 | 10 | 0     | 256  | .amdhsa_accum_offset 64 | 2 of 8 waves per SIMD, limited by VGPRs
        gfx950  | 4   | 10 | 40000 | 256  | .amdhsa_accum_offset 4  | 4 of 8 waves per SIMD, limited by LDS
        gfx1030 | 4   | 99 | 32768 | 256  |  | 8 of 16 waves per SIMD, limited by LDS
        gfx1030 | 4   | 10 | 40000 | 256  | .amdhsa_workgroup_processor_mode 0 | 4 of 16 waves per SIMD, limited by LDS
        gfx1100 | 128 | 10 | 0     | 256  |  | 10 of 16 waves per SIMD, limited by VGPRs
        gfx1102 | 128 | 10 | 0     | 256  |  | 8 of 16 waves per SIMD, limited by VGPRs
        """)
    void occupancy(String processor, int vgprs, int sgprs, int lds, int workgroup, String more, String expected) {
        String source = String.format(Locale.ROOT, SOURCE, vgprs, sgprs, lds, workgroup, more == null ? "" : more);
        String text = new Gfxas(Options.builder().processor(processor).build())
                .inspect(Input.of("k.s", source))
                .text();
        assertEquals(
                "  occupancy   " + expected,
                text.lines()
                        .filter(line -> line.contains("occupancy"))
                        .findFirst()
                        .orElseThrow());
    }
}
