package org.gfxas.disassemble;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.gfxas.Diagnostic;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.Result;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.ElfReader;
import org.gfxas.elf.ElfWriter;
import org.gfxas.elf.Symbol;
import org.gfxas.text.Printable;
import org.gfxas.text.Utf8;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Puts odd text in each string that a binary can hold, by overwriting a placeholder, and reads every output. */
class OddNamesTest {
    private static final int LENGTH = 48;
    private static final Gfxas GFXAS = new Gfxas(Options.builder().build());
    private static final String PLACES = "SGLUKFODAZ";

    /** Each {@code <X>} is a placeholder. The metadata's are data; the others are names that a source has to spell. */
    private static final String SOURCE = """
            .amdgcn_target "amdgcn-amd-amdhsa--gfx900"
            .file "<F>"
            .file 1 "<F>" "<F>"
            .globl <K>
            .type <K>, @function
            .p2align 8
            <K>:
            .loc 1 1
              s_load_dword s4, s[0:1], 0
            <L>:
              s_add_u32 s4, s4, <U>@gotpcrel32@lo+4
              s_cbranch_scc1 <L>
              s_endpgm
            .section <S>, "awG", @progbits, <G>, comdat
            .globl <D>
            <D>: .quad <U>, <L>, <D>
            .size <D>, 24
            .section .note.x, "a", @note
            .p2align 2
            .long 49, 0, 1
            .asciz "<O>"
            .p2align 2
            .rodata
            .p2align 6
            .amdhsa_kernel <K>
              .amdhsa_next_free_vgpr 1
              .amdhsa_next_free_sgpr 8
              .amdhsa_user_sgpr_kernarg_segment_ptr 1
              .amdhsa_kernarg_size 4
            .end_amdhsa_kernel
            .amdgpu_metadata
            amdhsa.version: [1, 2]
            <Z>: <Z>
            amdhsa.kernels:
            - {.name: <K>, .symbol: <K>.kd, .kernarg_segment_size: 4, .kernarg_segment_align: 4,
               .group_segment_fixed_size: 0, .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 14,
               .vgpr_count: 1, .max_flat_workgroup_size: 64, <Z>: <Z>,
               .args: [{.name: <A>, .type_name: <A>, .offset: 0, .size: 4, .value_kind: by_value}]}
            .end_amdgpu_metadata
            """;

    private static final Input PLAIN = Input.of("plain.s", withPlaceholders(SOURCE));
    private static final List<byte[]> FILES =
            List.of(GFXAS.assemble(PLAIN).bytes(), GFXAS.link(PLAIN).bytes());
    private static final String SPELLED = "SGLUKD";

    private static final List<String> HARMLESS = List.of(
            "\"",
            "\\",
            "'",
            " ",
            ",",
            ":",
            ";",
            "#",
            "//",
            "/*",
            "*/",
            "@",
            "{",
            "1",
            ".print \"x\"",
            ".end_amdgpu_metadata",
            "\\n",
            "\u00e9",
            "\ud83d\udc80",
            "\udcff");
    private static final List<String> CONTROLS =
            List.of("\n", "\r", "\t", "\033[2J", "\177", "\u0085", "\u2028", "\u202e", "\udc9b", "\"\n.print \"x\"\n");

    @Provide
    Arbitrary<String> texts() {
        List<String> all = new ArrayList<>(HARMLESS);
        all.addAll(CONTROLS);
        return Arbitraries.of(all)
                .list()
                .ofMinSize(1)
                .ofMaxSize(4)
                .map(pieces -> String.join("", pieces))
                .filter(text -> Utf8.encode(text).length <= LENGTH);
    }

    @Provide
    Arbitrary<Character> places() {
        return Arbitraries.of(PLACES.toCharArray());
    }

    @Property(seed = "1", tries = 400)
    void textStaysText(
            @ForAll("places") char place, @ForAll("texts") String text, @ForAll boolean linked, @ForAll boolean atEnd) {
        String padding = "x".repeat(LENGTH - Utf8.encode(text).length);
        byte[] file = overwrite(FILES.get(linked ? 1 : 0), place, atEnd ? padding + text : text + padding);
        Input input = Input.of("odd", file);
        Result source = GFXAS.disassemble(input);
        assertVisible(source.text());
        assertFalse(Utf8.decode(source.bytes()).codePoints().anyMatch(c -> c == '\udc9b'));
        Result again = new Gfxas(Options.builder().checks(false).build()).assemble(Input.of("odd.s", source.bytes()));
        assertEquals(List.of(), again.diagnostics());
        assertEquals("", again.printed());
        boolean renamed = SPELLED.indexOf(place) >= 0 && CONTROLS.stream().anyMatch(text::contains);
        // A link leaves nothing of a group.
        if (renamed && !(linked && place == 'G')) {
            assertTrue(source.diagnostics().get(0).message().contains("cannot spell"));
        } else {
            assertEquals(List.of(), source.diagnostics());
        }

        Input oddlyNamed = Input.of(text, file);
        for (Result report : List.of(GFXAS.inspect(oddlyNamed), GFXAS.inspectAsJson(oddlyNamed))) {
            assertEquals(Utf8.decode(report.bytes()), report.text());
            assertVisible(report.text());
        }
        assertEquals(
                GFXAS.inspect(Input.of("plain", FILES.get(0))).text().lines().count(),
                GFXAS.inspect(oddlyNamed).text().lines().count());
        Result clash = GFXAS.link(List.of(oddlyNamed, oddlyNamed));
        assertFalse(clash.succeeded());
        for (Result result : List.of(source, clash, GFXAS.check(input))) {
            for (Diagnostic diagnostic : result.diagnostics()) {
                assertTrue(diagnostic.message().codePoints().noneMatch(Printable::needsEscape), diagnostic::message);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                ".if",
                ".else",
                ".endif",
                ".macro",
                ".endm",
                ".rept",
                ".end",
                ".incbin",
                ".print",
                ".text",
                "s_endpgm",
                "v0",
                "s4",
                "vcc",
                "off",
                "1",
                "1f",
                "max",
                "lit",
                "a.kd",
                "$",
                ".1"
            })
    void aSymbolNamedLikeAWordOfTheLanguageStaysASymbol(String word) throws ElfFormatException {
        // Only a local symbol can give way to the section of its name.
        ElfFile plain = ElfReader.read(Bytes.wrap(FILES.get(0)));
        for (char place : (word.equals(".text") ? "L" : "LUD").toCharArray()) {
            List<Symbol> symbols = new ArrayList<>();
            for (Symbol old : plain.symbols()) {
                String name = old.name().equals(placeholder(place)) ? word : old.name();
                symbols.add(new Symbol(
                        name, old.binding(), old.type(), old.visibility(), old.section(), old.value(), old.size()));
            }
            byte[] file = ElfWriter.write(ElfFile.object(plain.header(), plain.sections(), symbols));
            assertEquals(List.of(), GFXAS.disassemble(Input.of("word.o", file)).diagnostics(), "as " + place);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\n.end_amd_amdgpu_hsa_metadata\nb", "a\177", "a\u202e"})
    void theTextOfAVersion2NoteStaysInItsBlock(String text) {
        String source = withPlaceholders("""
                .amdhsa_code_object_version 2
                .amdgcn_target "amdgcn-amd-amdhsa--gfx900"
                .amd_amdgpu_hsa_metadata
                Version: [1, 0]
                Printf: ['<Z>']
                .end_amd_amdgpu_hsa_metadata
                """);
        String quoted = '"' + text.replace("\n", " \n ") + '"';
        byte[] file = GFXAS.assemble(Input.of("v2.s", source)).bytes();
        String fill = " ".repeat(Math.max(0, LENGTH - Utf8.encode(quoted).length));
        Result result = GFXAS.disassemble(Input.of("v2.o", overwrite(file, 'Z', quoted + fill)));
        assertEquals(List.of(), result.diagnostics());
        assertVisible(result.text());
        assertFalse(result.text().contains("\n.amd_amdgpu_hsa_metadata"));
    }

    private static void assertVisible(String output) {
        assertTrue(output.codePoints().noneMatch(c -> c != '\n' && Printable.needsEscape(c)), output);
    }

    private static String placeholder(char place) {
        return String.valueOf(place).repeat(LENGTH);
    }

    private static String withPlaceholders(String source) {
        String filled = source;
        for (char place : PLACES.toCharArray()) {
            filled = filled.replace("<" + place + ">", placeholder(place));
        }
        return filled;
    }

    private static byte[] overwrite(byte[] file, char place, String text) {
        byte[] patched = file.clone();
        byte[] old = Utf8.encode(placeholder(place));
        byte[] fresh = Utf8.encode(text);
        for (int at = 0; at + LENGTH <= file.length; at++) {
            if (Arrays.equals(patched, at, at + LENGTH, old, 0, LENGTH)) {
                System.arraycopy(fresh, 0, patched, at, LENGTH);
            }
        }
        return patched;
    }
}
