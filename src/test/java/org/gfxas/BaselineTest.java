package org.gfxas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

/** Baselines for inputs that lie in no file. */
class BaselineTest {
    private static final Path FOLDER = Path.of(".");

    @Test
    void onlyTheNewFindingIsTold() throws IOException {
        Baseline known = record(kernel("v_rcp_f32 v1, v0", "v_mul_f32 v1, v1, v1"));
        Result result = check(
                known, kernel("v_exp_f32 v2, v0", "v_mul_f32 v2, v2, v2", "v_rcp_f32 v1, v0", "v_mul_f32 v1, v1, v1"));
        assertEquals(1, result.knownFindings());
        assertEquals(
                List.of(List.of(Optional.of("trans-forward"), Optional.of("k"), OptionalInt.of(4))),
                result.diagnostics().stream()
                        .map(told -> List.of(told.rule(), told.kernel(), told.offset()))
                        .toList());
    }

    /** With 8 SGPRs declared, s10 runs by luck of rounding, and s40 does not. */
    @Test
    void aKnownWarningDoesNotExcuseAnErrorOfItsCheck() throws IOException {
        String count = ".amdhsa_next_free_sgpr 2";
        Input lucky = kernel("s_mov_b32 s10, 0", count);
        Baseline known = record(lucky);
        assertEquals(1, check(known, lucky).knownFindings());
        assertTrue(check(known, kernel("s_mov_b32 s40, 0", count))
                .diagnostics()
                .get(0)
                .isError());
    }

    private static Input kernel(String... lines) {
        return Input.of("k.s", ".gfxas_kernel k()\n" + String.join("\n", lines) + "\ns_endpgm\n.end_gfxas_kernel\n");
    }

    private static Baseline record(Input source) throws IOException {
        Baseline.Recorder recorder = new Baseline.Recorder(FOLDER);
        recorder.add(check(Baseline.EVERYTHING, source));
        return Baseline.read(Input.of("known", recorder.text()), FOLDER);
    }

    private static Result check(Baseline known, Input source) {
        return new Gfxas(Options.builder().processor("gfx942").baseline(known).build()).check(source);
    }
}
