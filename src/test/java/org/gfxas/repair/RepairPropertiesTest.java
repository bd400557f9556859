package org.gfxas.repair;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;
import org.gfxas.Diagnostic;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.Result;

/** A repaired program does what it did before. A {@link Wave} runs both. */
class RepairPropertiesTest {
    /** More than a branch reaches. */
    private static final int FAR = 33_000;

    @Property(tries = 60, seed = "20", shrinking = ShrinkingMode.OFF)
    void branchesToLabelsAreAlwaysRepairedInSilence(@ForAll long seed) {
        Input source = Input.of("k.s", RandomProgram.withLabels(seed));
        Result repaired = gfxas(FAR, true).machineCode(List.of(source));
        assertEquals(List.of(), repaired.diagnostics());
        assertEquals(Wave.run(gfxas(1, false).machineCode(List.of(source)).bytes()), Wave.run(repaired.bytes()));

        Result again = gfxas(FAR, true)
                .machineCode(List.of(
                        Input.of("again.s", gfxas(FAR, true).preprocess(source).text())));
        assertArrayEquals(repaired.bytes(), again.bytes());
    }

    @Property(tries = 1000, seed = "20", shrinking = ShrinkingMode.OFF)
    void aCountedDistanceIsKeptOrRepairRefuses(@ForAll long seed) {
        Input source = Input.of("k.s", RandomProgram.withCountedDistances(seed));
        Result repaired = gfxas(3, true).machineCode(List.of(source));
        if (repaired.succeeded()) {
            assertEquals(Wave.run(gfxas(3, false).machineCode(List.of(source)).bytes()), Wave.run(repaired.bytes()));
        } else {
            Diagnostic refusal = repaired.diagnostics().get(0);
            assertTrue(refusal.message().contains("repair") && refusal.place().isPresent(), refusal.toString());
        }
        Statistics.collect(repaired.succeeded());
        Statistics.coverage(outcomes -> {
            outcomes.check(true).percentage(share -> share > 15);
            outcomes.check(false).percentage(share -> share > 15);
        });
    }

    private static Gfxas gfxas(int words, boolean repair) {
        return new Gfxas(Options.builder()
                .processor("gfx942")
                .define("WORDS", words)
                .repair(repair)
                .build());
    }
}
