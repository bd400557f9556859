package org.gfxas.repair;

import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.Objects;
import org.gfxas.assemble.Assembler;
import org.gfxas.assemble.AssemblyResult;
import org.gfxas.assemble.Settings;
import org.gfxas.assemble.amend.Plan;
import org.gfxas.assemble.source.FileLoader;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.kernel.Launch;
import org.gfxas.target.TargetRequest;
import org.gfxas.text.Utf8;
import org.junit.jupiter.api.Test;

/** The planner lives through all assemblies of a source, and must not keep the code of an earlier one alive. */
class PlannerTest {
    private static final String LACKS_A_WAIT = """
            ds_read_b32 v1, v0
            v_mov_b32 v2, v1
            """;

    @Test
    void letsGoOfAnAttemptThatLacksAWait() {
        assertLetsGo(LACKS_A_WAIT);
    }

    @Test
    void letsGoOfAnAttemptWithFixedCode() {
        assertLetsGo(LACKS_A_WAIT + """
                s_getpc_b64 s[4:5]
                s_add_u32 s4, s4, s2
                s_addc_u32 s5, s5, 0
                s_setpc_b64 s[4:5]
                s_branch 1f
                s_branch 1f
                1:
                """);
    }

    @Test
    void letsGoOfAnAttemptThatNeedsALongJump() {
        assertLetsGo("""
                s_mov_b64 s[8:9], 0
                s_branch far
                .zero 200000
                far:
                """);
    }

    private static void assertLetsGo(String body) {
        Plan plan = new Plan(true);
        Planner planner = new Planner(plan, new Insertions(true));
        Reference<CodeImage> image = extend(planner, plan, body);
        System.gc();
        assertNull(image.get());
        Reference.reachabilityFence(planner);
    }

    /** Returns the image, to which the attempt and each of its graphs refer. */
    private static Reference<CodeImage> extend(Planner planner, Plan plan, String body) {
        String source = ".amdgcn_target \"amdgcn-amd-amdhsa--gfx942\"\n.gfxas_kernel k()\n" + body
                + "s_endpgm\n.end_gfxas_kernel\n";
        Settings settings = Settings.of(TargetRequest.OPEN).withPlan(plan);
        AssemblyResult result = Assembler.assemble(
                "k.s", Utf8.encode(source), settings, FileLoader.NONE, new SourceMap(), Reporter.NONE);
        Attempt attempt = new Attempt(
                Objects.requireNonNull(result.object()), Objects.requireNonNull(result.transcript()), Launch.UNKNOWN);
        assertTrue(planner.extend(attempt));
        return new WeakReference<>(attempt.image());
    }
}
