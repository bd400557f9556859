package org.gfxas;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.SequenceInputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import net.fornwall.jelf.ElfFile;
import org.gfxas.diagnostic.Check;
import org.gfxas.text.Utf8;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GfxasTest {
    private final Gfxas gfxas = new Gfxas(Options.builder().processor("gfx942").build());

    @Test
    void buildsTheExampleInSilence() throws IOException {
        Result result = gfxas.link(Input.read(Path.of("examples/saxpy.s")));
        assertEquals(List.of(), result.diagnostics());
        assertEquals(64, ElfFile.from(result.bytes()).getELFSymbol("saxpy.kd").st_size);
        assertEquals(
                List.of(), gfxas.check(Input.of("saxpy.hsaco", result.bytes())).diagnostics());
    }

    @Test
    void linksAnObjectAsItLinksItsSource() {
        Input source = Input.of("k.s", ".globl k\nk: .long 7");
        Input object = Input.of("k.o", gfxas.assemble(source).bytes());
        assertArrayEquals(gfxas.link(source).bytes(), gfxas.link(object).bytes());
        assertArrayEquals(
                new byte[] {7, 0, 0, 0}, gfxas.machineCode(List.of(object)).bytes());
    }

    @Test
    void badInputGivesPlacedErrorsAndNoOutput() {
        Result result = gfxas.link(Input.of("k.s", ".print \"seen\"\n  .error \"no\""));
        assertFalse(result.succeeded());
        assertEquals("seen\n", result.printed());
        assertEquals(
                Optional.of(new Place.InSource("k.s", 2, 3, "  .error \"no\"")),
                result.diagnostics().get(0).place());
        assertEquals(
                "there is no output: k.s:2:3: error: no",
                assertThrows(IllegalStateException.class, result::bytes).getMessage());
    }

    @Test
    void columnsCountCharactersWhateverTheirBytes() {
        byte[] line = Utf8.encode("/*\u00e9\ud83d\ude00\udce9*/ .byte a, b\na = 256\nb = 257");
        List<Place> places = gfxas.assemble(Input.of("k.s", line)).diagnostics().stream()
                .map(diagnostic -> diagnostic.place().orElseThrow())
                .toList();
        String text = "/*\u00e9\ud83d\ude00\u00e9*/ .byte a, b";
        assertEquals(List.of(new Place.InSource("k.s", 1, 15, text), new Place.InSource("k.s", 1, 18, text)), places);
    }

    @Test
    void includesCanComeFromMemoryOrBeRefused() {
        IncludeReader reader = file -> {
            if (file.startsWith("/")) {
                throw new IOException("only relative names are allowed");
            }
            return Optional.of(Input.of("", ".byte 7")).filter(found -> file.equals(Path.of("lib/seven.inc")));
        };
        Gfxas confined = new Gfxas(Options.builder()
                .processor("gfx900")
                .includeFolder(Path.of("lib"))
                .includeReader(reader)
                .build());
        Result served = confined.machineCode(List.of(Input.of("k.s", ".include \"seven.inc\"")));
        assertArrayEquals(new byte[] {7}, served.bytes());
        assertEquals(List.of("lib/seven.inc"), served.includedFiles());
        assertEquals(
                "k.s:1:9: error: cannot read '/private': only relative names are allowed",
                confined.assemble(Input.of("k.s", ".incbin \"/private\""))
                        .diagnostics()
                        .get(0)
                        .toString());
    }

    @Test
    void theManualNamesEveryMethodAndCheck() throws IOException {
        String api = Files.readString(Path.of("docs/java-api.md"));
        for (Class<?> type : List.of(Gfxas.class, Options.Builder.class, Input.class, Result.class, Diagnostic.class)) {
            for (Method method : type.getDeclaredMethods()) {
                boolean ours = Modifier.isPublic(method.getModifiers())
                        && !List.of("toString", "equals", "hashCode").contains(method.getName());
                assertTrue(!ours || api.matches("(?s).*[`.]" + method.getName() + "[`(].*"), method.toString());
            }
        }
        String checks = Files.readString(Path.of("docs/checks.md"));
        for (Check check : Check.values()) {
            assertTrue(checks.matches("(?s).*\n(\\| )?`" + check.id() + "` .*"), check.id());
        }
    }

    @Test
    void aDamagedObjectIsNamed() {
        Result result = gfxas.check(Input.of("k.o", "\177ELF cut short"));
        assertFalse(result.succeeded());
        assertEquals(
                Optional.of(new Place.WholeFile("k.o")),
                result.diagnostics().get(0).place());
    }

    @Test
    void servesManyThreadsAtOnce() throws IOException {
        String text = Files.readString(Path.of("examples/saxpy.s"));
        List<Input> inputs = IntStream.range(0, 64)
                .mapToObj(i -> Input.of("k.s", text.replace("saxpy", "k" + i)))
                .toList();
        Object[] together =
                inputs.parallelStream().map(input -> gfxas.link(input).bytes()).toArray();
        assertArrayEquals(
                inputs.stream().map(input -> gfxas.link(input).bytes()).toArray(), together);
    }

    @Test
    void valuesDoNotChangeAfterTheyAreMade() {
        Options.Builder builder = Options.builder().processor("gfx900").define("K", 1);
        Gfxas first = new Gfxas(builder.build());
        builder.define("K", 2);
        byte[] text = {'.', 'b', 'y', 't', 'e', ' ', 'K'};
        Input input = Input.of("k.s", text);
        text[0] = '?';
        Result result = first.machineCode(List.of(input));
        result.bytes()[0] = 9;
        assertArrayEquals(new byte[] {1}, result.bytes());
    }

    @Test
    void optionsRefuseAContradiction() {
        Options.Builder builder = Options.builder().features("+wavefrontsize32").processor("gfx900");
        assertThrows(IllegalArgumentException.class, builder::build);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 65_535, 65_536, 65_537, 300_000})
    void readsAStreamThatUnderstatesItsSize(int size) throws IOException {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        var halves = new SequenceInputStream(
                new ByteArrayInputStream(bytes, 0, size / 2), new ByteArrayInputStream(bytes, size / 2, size));
        assertArrayEquals(bytes, Input.read("k", halves).file.content());
    }

    @Test
    void theVersionIsTheBuilds() throws IOException {
        assertTrue(Files.readString(Path.of("pom.xml"))
                .matches("(?s).*<artifactId>gfxas</artifactId>\\s*<version>" + Gfxas.version() + "<.*"));
    }
}
