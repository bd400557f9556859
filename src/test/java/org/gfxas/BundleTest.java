package org.gfxas;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.junit.jupiter.api.Test;

class BundleTest {
    private static final Gfxas ANY = new Gfxas(Options.builder().build());
    private static final byte[] BUNDLE = bundle("gfx90a:xnack+", "gfx90a:xnack-", "gfx1100");

    private static Gfxas forTarget(String target) {
        return new Gfxas(Options.builder().processor(target).build());
    }

    private static Bytes ascii(String text) {
        return Bytes.wrap(text.getBytes(StandardCharsets.US_ASCII));
    }

    private static byte[] bundle(String... targets) {
        int start = 4096;
        ByteSink files = new ByteSink();
        ByteSink image = new ByteSink().bytes(ascii("__CLANG_OFFLOAD_BUNDLE__")).u64(targets.length);
        for (String target : targets) {
            byte[] file = forTarget(target).link(Input.of("k.s", "s_endpgm\n")).bytes();
            String id = "hipv4-amdgcn-amd-amdhsa--" + target;
            image.u64(start + files.size()).u64(file.length).u64(id.length()).bytes(ascii(id));
            files.bytes(Bytes.wrap(file));
        }
        return image.align(start).bytes(files.toBytes()).toBytes().toArray();
    }

    private static List<String> messages(Result result) {
        return result.diagnostics().stream().map(Diagnostic::message).toList();
    }

    @Test
    void theTargetChoosesAnEntry() {
        for (String target : List.of("gfx90a:xnack+", "gfx90a:xnack-", "gfx1100")) {
            String source = forTarget(target).disassemble(Input.of("b", BUNDLE)).text();
            assertTrue(source.contains("--" + target + "\"\n"), source);
        }
    }

    @Test
    void aTargetThatFitsSeveralEntriesIsRefused() {
        assertEquals(
                List.of("the offload bundle holds code for gfx90a:xnack+, gfx90a:xnack-; choose one, as in"
                        + " -mcpu=gfx90a:xnack+"),
                messages(forTarget("gfx90a").disassemble(Input.of("b", BUNDLE))));
    }

    @Test
    void aBundleWithNoDeviceCodeIsRefused() {
        assertEquals(
                List.of("the offload bundle holds no code for an AMD GPU"),
                messages(ANY.check(Input.of("b", bundle()))));
    }

    @Test
    void anIdIsShownAsText() {
        byte[] odd = withOneFile("gfx900\n\033[2J", 1);
        assertTrue(ANY.inspect(Input.of("b", odd)).text().startsWith("b(gfx900\\n\\x1b[2J): "));
        assertEquals(
                List.of("the offload bundle holds no code for that target, only for gfx900\\n\\x1b[2J"),
                messages(forTarget("gfx942").check(Input.of("b", odd))));
    }

    @Test
    void entriesMayNotRepeatOneFileBeyondTheSizeOfTheBundle() {
        String message =
                messages(ANY.check(Input.of("b", withOneFile("gfx900", 40)))).get(0);
        assertTrue(message.contains("the entries of the offload bundle overlap"), message);
    }

    private static byte[] withOneFile(String target, int entries) {
        int start = 4096;
        byte[] file = forTarget("gfx900").link(Input.of("k.s", "s_endpgm\n")).bytes();
        Bytes id = ascii("hipv4-amdgcn-amd-amdhsa--" + target);
        ByteSink image = new ByteSink().bytes(ascii("__CLANG_OFFLOAD_BUNDLE__")).u64(entries);
        for (int i = 0; i < entries; i++) {
            image.u64(start).u64(file.length).u64(id.length()).bytes(id);
        }
        return image.align(start).bytes(Bytes.wrap(file)).toBytes().toArray();
    }

    @Test
    void everyTruncationIsAnError() {
        assertTrue(ANY.check(Input.of("b", BUNDLE)).succeeded());
        for (int size = "__CLANG_OFFLOAD_BUNDLE__".length(); size < BUNDLE.length; size++) {
            Result result = ANY.check(Input.of("b", Arrays.copyOf(BUNDLE, size)));
            assertFalse(result.succeeded());
            assertTrue(messages(result).get(0).contains("is it truncated?"), messages(result)::toString);
        }
    }
}
