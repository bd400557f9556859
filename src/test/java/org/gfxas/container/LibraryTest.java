package org.gfxas.container;

import static org.gfxas.container.Samples.archive;
import static org.gfxas.container.Samples.bundle;
import static org.gfxas.container.Samples.codeObject;
import static org.gfxas.container.Samples.compressed;
import static org.gfxas.container.Samples.host;
import static org.gfxas.container.Samples.joined;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.gfxas.DeviceCode;
import org.gfxas.Diagnostic;
import org.gfxas.Differences;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.Replacement;
import org.gfxas.Result;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Host files and archives, through the API. */
class LibraryTest {
    private static final Gfxas ANY = new Gfxas(Options.builder().build());
    private static final byte[] FIRST = bundle("first", "gfx900", "gfx1100");
    private static final byte[] SECOND = bundle("second", "gfx900", "gfx11-generic");

    private static List<String> names(Options.Builder options, byte[] file) {
        return new Gfxas(options.build())
                .contents(Input.of("f", file)).codeObjects().stream()
                        .map(DeviceCode::toString)
                        .toList();
    }

    private static String onlyMessage(Result result) {
        List<Diagnostic> all = result.diagnostics();
        assertEquals(1, all.size(), all::toString);
        return all.get(0).message();
    }

    private static byte[] written(Replacement replacement) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        replacement.writeTo(out);
        return out.toByteArray();
    }

    @Test
    void theOptionsChoose() {
        byte[] library = host(FIRST, SECOND);
        assertEquals(4, names(Options.builder(), library).size());
        assertEquals(
                List.of("f(bundle 1, gfx1100)", "f(bundle 2, gfx11-generic)"),
                names(Options.builder().processor("gfx1100"), library));
        assertEquals(
                List.of("f(bundle 2, gfx900)"),
                names(Options.builder().processor("gfx900").kernel("second"), library));
        assertEquals(
                List.of("f(bundle 1, gfx900)", "f(bundle 1, gfx1100)"),
                names(Options.builder().bundleNumber(1), library));
    }

    @Test
    void aGenericEntryGivesWayToTheProcessorsOwn() {
        byte[] both = bundle("k", "gfx9-4-generic", "gfx942");
        assertEquals(List.of("f(gfx942)"), names(Options.builder().processor("gfx942"), both));
        assertEquals(List.of("f(gfx9-4-generic)"), names(Options.builder().processor("gfx950"), both));
        assertEquals(List.of(), names(Options.builder().processor("gfx90a"), both));
    }

    @Test
    void aMembersNameLeadsNowhere() {
        byte[] object = codeObject("gfx900", "k", "");
        byte[] file = archive(List.of("../../up.o", "../../up.o", "host.o"), object, object, host(FIRST));
        assertEquals(
                List.of("f._._.._up.o.gfx900", "f._._.._up.o.gfx900~2", "f.1.gfx900", "f.1.gfx1100"),
                ANY.contents(Input.of("dir/f", file)).codeObjects().stream()
                        .map(DeviceCode::fileStem)
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({"0,false", "1,false", "1,true", "2,false", "2,true", "3,false", "3,true"})
    void replacingChangesOneBundleAlone(int version, boolean zstd) throws IOException {
        byte[] rest = compressed(SECOND, version, zstd);
        Input library = Input.of("f", host(compressed(FIRST, version, zstd), rest));
        byte[] fresh = codeObject("gfx900", "first", "s_nop 7");
        Replacement replacement = ANY.replace(library, Input.of("new", fresh));
        assertEquals("f(bundle 1, gfx900)", replacement.replaced().orElseThrow().toString());

        byte[] patched = written(replacement);
        byte[] before = host(compressed(FIRST, version, zstd), rest);
        int room = joined(compressed(FIRST, version, zstd), rest).length - rest.length;
        assertEquals(before.length, patched.length);
        assertTrue(Arrays.equals(before, 64 + room, before.length, patched, 64 + room, before.length));
        assertArrayEquals(
                fresh, ANY.contents(Input.of("g", patched)).codeObjects().get(0).bytes());
        List<Differences.Difference> differences =
                ANY.diff(library, Input.of("g", patched)).all();
        assertEquals(1, differences.size());
        assertEquals(Optional.of("bundle 1, gfx900"), differences.get(0).codeObject());
        assertEquals(Optional.of("first"), differences.get(0).kernel());
        assertTrue(differences.get(0).lines().contains("+  s_nop 7"));
    }

    @Test
    void aLargerCodeObjectTakesThePaddingAndThenDoesNotFit() throws IOException {
        Input library = Input.of("f", host(FIRST));
        byte[] larger = codeObject("gfx1100", "first", ".fill 500, 4, 0xbf800000");
        byte[] patched = written(ANY.replace(library, Input.of("new", larger)));
        assertArrayEquals(
                larger,
                ANY.contents(Input.of("g", patched)).codeObjects().get(1).bytes());

        Input huge = Input.of("new", codeObject("gfx1100", "first", ".fill 5000, 4, 0xbf800000"));
        Replacement refused = ANY.replace(library, huge);
        assertTrue(onlyMessage(refused.result()).matches(".* need \\d+ bytes more than the " + FIRST.length + " .*"));
        assertThrows(IllegalStateException.class, () -> written(refused));
        assertTrue(written(ANY.replace(Input.of("alone", FIRST), huge)).length > 20_000);
    }

    @Test
    void theCodeObjectToReplaceMustBeClear() {
        Input fresh = Input.of("new", codeObject("gfx900", "first", ""));
        assertTrue(onlyMessage(
                        ANY.replace(Input.of("f", host(FIRST, FIRST)), fresh).result())
                .endsWith("(bundle 1, gfx900), (bundle 2, gfx900); choose one with --kernel or --bundle-number"));
        assertEquals(
                "no code object for gfx900 has the kernels of new",
                onlyMessage(ANY.replace(Input.of("f", host(SECOND)), fresh).result()));
    }

    @Test
    void aDiffFollowsBundlesThatHaveMoved() {
        List<Differences.Difference> found = ANY.diff(Input.of("a", host(SECOND)), Input.of("b", host(FIRST, SECOND)))
                .all();
        assertEquals(
                List.of("bundle 1, gfx900", "bundle 1, gfx1100"),
                found.stream()
                        .map(difference -> difference.codeObject().orElseThrow())
                        .toList());
        assertEquals("code object is only in the second file", found.get(0).summary());
    }

    @Test
    void aHostFileSaysWhyItHasNoCode() {
        assertTrue(onlyMessage(ANY.check(Input.of("f", host(".data", FIRST)))).endsWith("section .hip_fatbin"));
        assertTrue(onlyMessage(ANY.check(Input.of("f", host(".llvm.offloading", FIRST))))
                .contains("-fgpu-rdc"));
    }

    @Test
    void damageIsToldOnce() {
        byte[] wrongSum = compressed(FIRST, 2, true);
        wrongSum[16]++;
        assertTrue(onlyMessage(ANY.check(Input.of("f", wrongSum))).contains("another checksum"));
        byte[] absurd = compressed(FIRST, 2, true);
        ByteSink.put(absurd, 12, 900 << 20, Integer.BYTES);
        assertTrue(onlyMessage(ANY.check(Input.of("f", absurd))).contains("claims to inflate to 943718400 bytes"));
        byte[] lost = FIRST.clone();
        lost[0]++;
        assertTrue(onlyMessage(ANY.check(Input.of("f", host(SECOND, lost, SECOND))))
                .endsWith("belong to no bundle, and are passed over"));
    }

    @Test
    void manySmallBundlesCannotInflateWithoutBound() {
        byte[] one = compressed(Arrays.copyOf(FIRST, 8 << 20), 2, true);
        ByteSink many = new ByteSink();
        for (int i = 0; i < 10; i++) {
            many.bytes(Bytes.wrap(one));
        }
        assertTrue(
                onlyMessage(ANY.check(Input.of("f", many.toBytes().toArray()))).contains("inflate to far more"));
    }

    @Test
    void aFileMayBeLargerThanAnArray(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("large.so"), host(FIRST));
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(3L << 30);
        }
        DeviceCode code = ANY.contents(Input.open("f", file)).codeObjects().get(1);
        assertArrayEquals(codeObject("gfx1100", "first", ""), code.bytes());
        Files.write(file, host(FIRST));
        assertEquals("cannot read the file: it has changed since it was opened", onlyMessage(ANY.check(code.input())));
    }
}
