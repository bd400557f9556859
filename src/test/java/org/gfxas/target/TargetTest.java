package org.gfxas.target;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TargetTest {
    @ParameterizedTest
    @CsvSource({
        "tahiti,          '',              V6, 0x20,      gfx600",
        "generic-hsa,     '',              V6, 0,         gfx700",
        "gfx1030,         +xnack,          V6, 0x36,      gfx1030",
        "gfx90a:xnack-,   +sramecc,        V5, 0xe3f,     gfx90a:sramecc+:xnack-",
        "gfx1250,         '',              V6, 0x549,     gfx1250",
        "gfx9-4-generic,  '',              V6, 0x100055f, gfx9-4-generic",
        "gfx906,          '',              V3, 0x32f,     gfx906+xnack+sram-ecc",
        "gfx906,          -xnack,          V3, 0x22f,     gfx906+sram-ecc",
        "gfx906,          '',              V2, 0x32f,     gfx907",
        "gfx900,          '+xnack,-xnack', V2, 0x2c,      gfx900"
    })
    void flagsAndIdsAreThoseOfLlvm(String cpu, String attributes, CodeObjectVersion version, int flags, String id) {
        Target target =
                TargetRequest.OPEN.withProcessor(cpu).withAttributes(attributes).resolve();
        assertEquals(flags, version.flags(target));
        assertEquals("amdgcn-amd-amdhsa--" + id, target.id(version));
    }

    @ParameterizedTest
    @EnumSource(
            mode = EnumSource.Mode.EXCLUDE,
            names = {"GENERIC", "GENERIC_HSA"})
    void flagsAndIdsAreReadBack(Processor processor) {
        for (CodeObjectVersion version : CodeObjectVersion.values()) {
            for (Setting xnack : List.of(Setting.ANY, Setting.OFF, Setting.ON)) {
                Target target = Target.of(processor, xnack, Setting.OFF);
                String id = target.id(version);
                assertEquals(
                        id, version.target(version.flags(target)).orElseThrow().id(version));
                assertEquals(id, TargetId.parse(id, version).id(version));
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "gfx1170",
        "gfx1252",
        "gfx1250-strict",
        "gfx1400:xnack-",
        "gfx14-generic",
        "amdgpu12.50s-amd-amdhsa--",
        "amdgpu13-amd-amdhsa--"
    })
    void laterProcessorsAreNoTypos(String id) {
        TargetException refusal = assertThrows(TargetException.class, () -> TargetRequest.OPEN.withProcessor(id));
        assertTrue(refusal.text().contains("is newer than this gfxas"), refusal.text());
    }

    @ParameterizedTest
    @CsvSource({
        "amdgpu9.0a-amd-amdhsa--, gfx90a",
        "amdgpu10.30-amd-amdhsa--, gfx1030",
        "amdgpu8-amd-amdhsa--, gfx801",
        "amdgpu9-amd-amdhsa--, gfx9-generic",
        "amdgpu10.1-amd-amdhsa--, gfx10-1-generic",
        "amdgpu9.4-amd-amdhsa--gfx950, gfx950",
        "amdgpu11.00-amd-amdhsa--gfx11-generic, gfx11-generic",
        "amdgpu-amd-amdhsa-unknown-gfx900:xnack-, gfx900:xnack-"
    })
    void versionedTriplesNameProcessors(String id, String expected) {
        assertEquals(expected, TargetId.parse(id, CodeObjectVersion.DEFAULT).shortId());
    }

    @ParameterizedTest
    @CsvSource({"amdgpu9.00-amd-amdhsa--gfx906", "amdgpu9-amd-amdhsa--gfx90a", "amdgpu12-amd-amdhsa--gfx1250"})
    void aTripleMustCoverItsProcessor(String id) {
        TargetException refusal = assertThrows(TargetException.class, () -> TargetRequest.OPEN.withProcessor(id));
        assertTrue(refusal.text().contains("make them agree"), refusal.text());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "gfx9422              | xnack            | unknown processor 'gfx9422'; did you mean 'gfx942'?",
                "gfx943               | xnack            | unknown processor 'gfx943'; did you mean 'gfx940'?",
                "gfx1021              | xnack            | unknown processor 'gfx1021'; did you mean 'gfx1011'?",
                "gfx1030:xnack+       | xnack            | gfx1030 has no xnack; remove ':xnack+'",
                "gfx90a:xnack+:xnack- | xnack            | the target id sets xnack twice",
                "gfx1202              | xnack            | unknown processor 'gfx1202'; did you mean 'gfx1200'?",
                "gfx1210              | xnack            | unknown processor 'gfx1210'; did you mean 'gfx1200'?",
                "gfx90a               | +xnak            | unknown target feature 'xnak'; did you mean 'xnack'?",
                "gfx90a               | +wavefrontsize32 | gfx90a has no wave size 32; use 64",
                "gfx1250              | +wavefrontsize64 | gfx1250 has no wave size 64; use 32"
            })
    void refusalsGiveTheCause(String cpu, String attributes, String message) {
        TargetException refusal = assertThrows(
                TargetException.class,
                () -> TargetRequest.OPEN
                        .withProcessor(cpu)
                        .withAttributes(attributes)
                        .resolve());
        assertEquals(message, refusal.text());
    }

    @ParameterizedTest
    @CsvSource({
        "gfx600,  '',               10, 4,  256",
        "gfx90a,  '',               8,  8,  512",
        "gfx1010, '',               20, 8,  1024",
        "gfx1030, +wavefrontsize64, 16, 8,  512",
        "gfx1100, '',               16, 24, 1536",
        "gfx1102, '',               16, 16, 1024",
        "gfx1200, '',               16, 24, 1536",
        "gfx1250, '',               16, 16, 1024"
    })
    void registerFilesAreThoseThatClangPassesToOccupancy(
            String cpu, String attributes, int waves, int granule, int total) {
        Target target =
                TargetRequest.OPEN.withProcessor(cpu).withAttributes(attributes).resolve();
        assertEquals(
                List.of(waves, granule, total),
                List.of(target.processor().wavesPerSimd(), target.vgprAllocationGranule(), target.totalVgprs()));
    }

    @Test
    void registersLimitTheWaves() {
        assertEquals(3, RegisterBudget.wavesByVgprs(Target.of(Processor.GFX900), 65));
        assertEquals(List.of(10, 9, 7), List.of(wavesOnGfx900(80), wavesOnGfx900(81), wavesOnGfx900(101)));
        assertEquals(16, RegisterBudget.wavesBySgprs(Processor.GFX1100, 106));
    }

    @Test
    void theManualListsEveryName() throws IOException {
        String page = Files.readString(Path.of("docs/targets.md"));
        for (Processor processor : Processor.values()) {
            assertTrue(page.contains("`" + processor + "`"), processor.toString());
            processor.aliases().forEach(alias -> assertTrue(page.contains("`" + alias + "`"), alias));
        }
    }

    private static int wavesOnGfx900(int sgprs) {
        return RegisterBudget.wavesBySgprs(Processor.GFX900, sgprs);
    }
}
