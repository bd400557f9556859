package org.gfxas.container;

import static org.gfxas.container.LibraryTest.onlyMessage;
import static org.gfxas.container.LibraryTest.written;
import static org.gfxas.container.Samples.bundle;
import static org.gfxas.container.Samples.codeObject;
import static org.gfxas.container.Samples.host;
import static org.gfxas.container.Samples.kpack;
import static org.gfxas.container.Samples.split;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.gfxas.DeviceCode;
import org.gfxas.Differences;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** ROCm's kpacks and the split libraries that lead to them, through the API. */
class KernelPackTest {
    private static final Gfxas ANY = new Gfxas(Options.builder().build());
    private static final List<String> KEYS = List.of("lib/a.so#0", "lib/a.so#1", "bin/tool#0");
    private static final byte[] SPLIT = split("lib/a.so", "../.kpack/a_@GFXARCH@.kpack");

    private static byte[] pack(boolean zstd, String target, String secondCode) {
        return kpack(
                zstd,
                target,
                KEYS,
                codeObject(target, "first", ""),
                codeObject(target, "second", secondCode),
                codeObject(target, "tool", ""));
    }

    /** Returns the library by a link in another folder. The runtime goes by where the file really lies. */
    private static Input install(Path root, byte[] library) throws IOException {
        Files.createDirectories(root.resolve(".kpack"));
        Path file = Files.write(Files.createDirectories(root.resolve("lib")).resolve("a.so"), library);
        return Input.open("a.so", Files.createSymbolicLink(root.resolve("link.so"), file));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPackListsTheBundlesOfEachHostFile(boolean zstd) throws IOException {
        Input pack = Input.of("p.kpack", pack(zstd, "gfx942", ""));
        List<DeviceCode> all = ANY.contents(pack).codeObjects();
        assertEquals(
                List.of("p.kpack.a.so.1.gfx942", "p.kpack.a.so.2.gfx942", "p.kpack.tool.1.gfx942"),
                all.stream().map(DeviceCode::fileStem).toList());
        assertEquals("p.kpack(lib/a.so, bundle 2, gfx942)", all.get(1).toString());
        assertArrayEquals(codeObject("gfx942", "second", ""), all.get(1).bytes());
        assertEquals(List.of(), ANY.check(pack).diagnostics());
        assertTrue(onlyMessage(ANY.assemble(pack)).startsWith("this is a kpack and not a source"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void replacingGivesThePackOfTheNewCode(boolean zstd) throws IOException {
        String longer = ".fill 300, 4, 0xbf800001";
        Input fresh = Input.of("new", codeObject("gfx942", "second", longer));
        assertArrayEquals(
                pack(zstd, "gfx942", longer), written(ANY.replace(Input.of("p", pack(zstd, "gfx942", "")), fresh)));
    }

    @Test
    void aSplitLibraryHasTheCodeThatItHadBefore(@TempDir Path root) throws IOException {
        Input library = install(root, SPLIT);
        Files.write(root.resolve(".kpack/a_gfx942.kpack"), pack(true, "gfx942", ""));
        Files.write(root.resolve(".kpack/a_gfx1100.kpack"), pack(false, "gfx1100", ""));
        Files.writeString(root.resolve(".kpack/a_test_gfx942.kpack"), "of another component");
        byte[] before = host(bundle("first", "gfx942", "gfx1100"), bundle("second", "gfx942", "gfx1100"));
        Differences differences = ANY.diff(Input.of("before", before), library);
        assertEquals(List.of(), differences.result().diagnostics());
        assertEquals(List.of(), differences.all());

        Input fresh = Input.of("new", codeObject("gfx942", "second", "s_nop 1"));
        assertTrue(
                onlyMessage(ANY.replace(library, fresh).result()).endsWith("a_gfx942.kpack'; replace it in that file"));
    }

    @Test
    void aSplitLibraryNamesThePackThatFailsIt(@TempDir Path root) throws IOException {
        Input library = install(root, SPLIT);
        String missing = "split off into '../.kpack/a_@GFXARCH@.kpack', which is not to be found";
        assertTrue(onlyMessage(ANY.check(library)).contains(missing));
        assertTrue(onlyMessage(ANY.check(Input.of("in memory", SPLIT))).contains(missing));

        Path pack = root.resolve(".kpack/a_gfx942.kpack");
        Files.write(pack, kpack(false, "gfx942", List.of("lib/b.so#0"), codeObject("gfx942", "k", "")));
        assertTrue(onlyMessage(ANY.check(library))
                .contains("a_gfx942.kpack', but nothing there is listed for 'lib/a.so'"));
        Files.write(pack, Arrays.copyOf(pack(true, "gfx942", ""), 100));
        assertTrue(onlyMessage(ANY.check(library)).matches("cannot read '.*a_gfx942.kpack'.*is it truncated.*"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aTruncatedPackIsOneError(boolean zstd) {
        byte[] sound = pack(zstd, "gfx942", "");
        for (int size = 8; size < sound.length; size += 7) {
            assertTrue(onlyMessage(ANY.check(Input.of("p", Arrays.copyOf(sound, size))))
                    .startsWith("the kpack"));
        }
    }

    @Test
    void aPackThatDoesNotAnnounceItsTargetIsAnotherPack() {
        byte[] sound = kpack(false, "gfx942", KEYS, codeObject("gfx942", "k", ""));
        byte[] changed = sound.clone();
        changed[new String(sound, StandardCharsets.ISO_8859_1).indexOf("gfx_arches")]++;
        assertEquals(
                "the second file lists it as 'lib/a.so#0, for a target that gfx_arches lacks', not 'lib/a.so#0'",
                ANY.diff(Input.of("a", sound), Input.of("b", changed))
                        .all()
                        .get(0)
                        .summary());
    }

    @Test
    void noClaimOfAPackIsTrusted() {
        byte[] sound = pack(true, "gfx942", "");
        byte[] manyFrames = sound.clone();
        ByteSink.put(manyFrames, 64, -1, Integer.BYTES);
        assertTrue(onlyMessage(ANY.check(Input.of("p", manyFrames))).contains("claims 4294967295 code objects"));

        byte[] otherSize = sound.clone();
        int sizeInFrame = 64 + 2 * Integer.BYTES + 5;
        otherSize[sizeInFrame]++;
        assertTrue(
                onlyMessage(ANY.check(Input.of("p", otherSize))).contains("'lib/a.so#0' for gfx942 does not inflate"));

        int array32 = 0xdd;
        byte[] hugeIndex = new ByteSink()
                .bytes(Bytes.wrap(sound, 0, 8))
                .u64(16)
                .u8(array32)
                .u32(0x7f)
                .zeros(2 * PackIndex.MOST_VALUES)
                .toBytes()
                .toArray();
        assertTrue(onlyMessage(ANY.check(Input.of("p", hugeIndex))).endsWith("limit of 1048576 values"));
    }
}
