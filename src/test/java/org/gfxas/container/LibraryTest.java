package org.gfxas.container;

import static org.gfxas.container.Samples.archive;
import static org.gfxas.container.Samples.bundle;
import static org.gfxas.container.Samples.codeObject;
import static org.gfxas.container.Samples.compressed;
import static org.gfxas.container.Samples.host;
import static org.gfxas.container.Samples.joined;
import static org.gfxas.container.Samples.withEntry;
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
import org.gfxas.elf.ElfFormatException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Host files and archives, through the API. */
class LibraryTest {
    private static final Gfxas ANY = new Gfxas(Options.builder().build());
    private static final String SPIR_V = "hip-spirv64-amd-amdhsa--amdgcnspirv";
    private static final byte[] FIRST = bundle("first", "gfx900", "gfx1100");
    private static final byte[] SECOND = bundle("second", "gfx900", "gfx11-generic");

    private static List<String> names(Options.Builder options, byte[] file) {
        return new Gfxas(options.build())
                .contents(Input.of("f", file)).codeObjects().stream()
                        .map(DeviceCode::toString)
                        .toList();
    }

    static String onlyMessage(Result result) {
        List<Diagnostic> all = result.diagnostics();
        assertEquals(1, all.size(), all::toString);
        return all.get(0).message();
    }

    static byte[] written(Replacement replacement) throws IOException {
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
        assertTrue(onlyMessage(ANY.check(Input.of("f", absurd))).contains("not inflate to the 943718400 bytes"));
        byte[] lost = FIRST.clone();
        lost[0]++;
        assertTrue(onlyMessage(ANY.check(Input.of("f", host(SECOND, lost, SECOND))))
                .endsWith("belong to no bundle, and are passed over"));
    }

    @Test
    void manySmallBundlesCannotInflateWithoutBound() throws ElfFormatException {
        ByteRange stored = ByteRange.of(Bytes.EMPTY);
        InflationCache memory = new InflationCache(40_000);
        memory.spend(stored, ByteRange.MOST_AT_ONCE);
        assertThrows(ElfFormatException.class, () -> memory.spend(stored, ByteRange.MOST_AT_ONCE));
    }

    @Test
    void aBundleOfZerosIsReadAgain() throws IOException {
        String source = ".rodata\n.zero 70 << 20\n";
        byte[] table = new Gfxas(Options.builder().processor("gfx900").build())
                .link(Input.of("zeros.s", source))
                .bytes();
        byte[] packed = new Gfxas(Options.builder().compressBundles(true).build())
                .bundle(List.of(Input.of("zeros", table)))
                .bytes();
        assertTrue(packed.length < table.length / 1000);
        assertArrayEquals(
                table, ANY.contents(Input.of("f", packed)).codeObjects().get(0).bytes());
    }

    @Test
    void otherEntriesAreListedAndCompared() {
        Input one = Input.of("a", withEntry(SPIR_V, Bytes.of("one")));
        assertEquals(
                List.of(SPIR_V),
                ANY.contents(one).otherEntries().stream()
                        .map(DeviceCode::target)
                        .toList());
        assertEquals(List.of(), ANY.check(one).diagnostics());
        assertEquals(
                List.of("the bytes differ, and are no code object"),
                summaries(one, withEntry(SPIR_V, Bytes.of("two"))));
        assertEquals(List.of("this is only in the first file"), summaries(one, bundle("k", "gfx900")));
    }

    @Test
    void aDiffSeesWhatARuntimeChoosesBy() {
        Bytes code = Bytes.wrap(codeObject("gfx942", "k", ""));
        assertEquals(
                List.of(
                        "the second file lists it as 'openmp-amdgcn-amd-amdhsa--gfx942', not 'hip-amdgcn-amd-amdhsa--gfx942'"),
                summaries(
                        Input.of("a", withEntry("hip-amdgcn-amd-amdhsa--gfx942", code)),
                        withEntry("openmp-amdgcn-amd-amdhsa--gfx942", code)));
        byte[] other = bundle("other", "gfx900");
        byte[] own = bundle("k", "gfx900");
        assertEquals(
                List.of("the second file has it as (bundle 2, gfx900)", "the second file has it as (bundle 1, gfx900)"),
                summaries(Input.of("a", host(own, other)), host(other, own)));
        assertEquals(List.of(), summaries(Input.of("a", FIRST), bundle("first", "gfx1100", "gfx900")));
    }

    @Test
    void whatIsPassedOverIsToldAndCompared() {
        List<String> names = List.of("a.o", "b");
        Input nested = Input.of("f", archive(names, host(FIRST), archive(List.of("c.o"), host(SECOND))));
        assertTrue(onlyMessage(ANY.check(nested)).startsWith("the member 'b' is an archive itself"));
        Input unlinked = Input.of("f", archive(names, host(FIRST), host(".llvm.offloading", FIRST)));
        assertTrue(onlyMessage(ANY.check(unlinked)).endsWith("not linked, which is passed over"));
        assertEquals(
                List.of("the bytes differ, and are no code object"),
                summaries(unlinked, archive(names, host(FIRST), host(".llvm.offloading", SECOND))));
    }

    private static List<String> summaries(Input first, byte[] second) {
        Differences differences = ANY.diff(first, Input.of("b", second));
        assertTrue(differences.result().succeeded());
        return differences.all().stream().map(Differences.Difference::summary).toList();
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
