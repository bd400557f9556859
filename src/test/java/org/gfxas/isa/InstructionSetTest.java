package org.gfxas.isa;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.isa.decode.InstructionPrinter;
import org.gfxas.target.Processor;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class InstructionSetTest {
    @ParameterizedTest
    @EnumSource(Processor.class)
    void everyProcessorHasTables(Processor processor) {
        assertEquals(
                2,
                InstructionSet.of(processor.canonicalName()).forms("s_endpgm").size());
    }

    /** The encoder holds a set of a mnemonic's forms in an int, and needs one bit for itself. */
    @ParameterizedTest
    @EnumSource(Processor.class)
    void noMnemonicHasMoreThan31Forms(Processor processor) {
        InstructionSet set = InstructionSet.of(processor.canonicalName());
        for (String mnemonic : set.mnemonics()) {
            assertTrue(set.forms(mnemonic).size() < Integer.SIZE, mnemonic);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "gfx900, v_mad_mix_f32, true", "gfx904, v_mad_mix_f32, false", "gfx904, v_fma_mix_f32, true",
        "gfx1010, v_dot2_f32_f16, false", "gfx1012, v_dot2_f32_f16, true", "gfx1013, image_bvh_intersect_ray, true",
        "gfx942, v_cvt_f32_fp8, true", "gfx9-4-generic, v_cvt_f32_fp8, false", "gfx1103, s_add_f32, false"
    })
    void processorsOfOneFamilyDiffer(String processor, String mnemonic, boolean present) {
        assertEquals(present, !InstructionSet.of(processor).forms(mnemonic).isEmpty());
    }

    /**
     * The golden tests give llvm-mc's bytes, and the mnemonics that its disassembler prints. Decoding the bytes must reach
     * every form, and give those mnemonics in text for the same bytes.
     */
    @ParameterizedTest
    @ValueSource(
            strings = {"gfx600", "gfx700", "gfx803", "gfx906", "gfx950", "gfx1030", "gfx1100", "gfx1200", "gfx1250"})
    void goldenBytesCoverEveryEncodingAndDecodeToThemselves(String processor) throws IOException {
        InstructionSet set = InstructionSet.of(processor);
        InstructionDecoder decoder = new InstructionDecoder(set, set.has(Property.WAVE32) ? 32 : 64);
        InstructionPrinter printer = new InstructionPrinter(set);
        Set<String> missing = opcodes(set);
        StringBuilder source = new StringBuilder();
        StringBuilder expected = new StringBuilder();
        for (String line : goldenLines(processor)) {
            String hex = line.substring(line.lastIndexOf('[')).replaceAll("0x|[\\[\\],]", "");
            byte[] code = HexFormat.of().parseHex(hex);
            Decoded decoded = decoder.decode(code, 0, code.length);
            assertNotNull(decoded, hex);
            assertTrue(decoded.isUnderstood() && decoded.size() == code.length, hex);
            assertEquals(
                    Suffix.strip(line.substring(0, line.indexOf(' '))),
                    decoded.form().instruction().mnemonic());
            missing.remove(opcode(decoded.form()));
            missing.remove(decoded.secondForm() == null ? "" : opcode(decoded.secondForm()));
            source.append(printer.print(decoded)).append('\n');
            expected.append(hex);
        }
        Gfxas gfxas = new Gfxas(Options.builder().processor(processor).build());
        byte[] again = gfxas.machineCode(List.of(Input.of("again.s", source.toString())))
                .bytes();
        assertEquals(expected.toString(), HexFormat.of().formatHex(again));
        assertEquals(Set.of(), missing);
    }

    private static List<String> goldenLines(String processor) throws IOException {
        return Files.readAllLines(Path.of("testdata", "instructions", processor + ".s")).stream()
                .filter(line -> line.endsWith("]"))
                .toList();
    }

    private static Set<String> opcodes(InstructionSet set) {
        return set.mnemonics().stream()
                .flatMap(mnemonic -> set.forms(mnemonic).stream())
                .map(InstructionSetTest::opcode)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static String opcode(Form form) {
        return form.encoding().name() + " " + form.encoding().read("op", form.template());
    }
}
