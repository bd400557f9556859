package org.gfxas.disassemble;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.gfxas.CheckLevel;
import org.gfxas.Diagnostic;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.Result;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.ElfReader;
import org.gfxas.elf.ElfWriter;
import org.gfxas.elf.Header;
import org.gfxas.elf.ObjectGenerator;
import org.gfxas.elf.Section;
import org.gfxas.isa.Form;
import org.gfxas.isa.InstructionSet;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Processor;
import org.gfxas.target.Target;

class RoundTripPropertiesTest {
    /** Random words hold counts that the hardware cuts, and that finding is true. */
    private static final Gfxas GFXAS =
            new Gfxas(Options.builder().check("ignored-bits", CheckLevel.OFF).build());

    @Property(seed = "1", tries = 1000)
    void anyBytesInTextComeBack(@ForAll Processor processor, @ForAll byte[] code, @ForAll boolean linked)
            throws ElfFormatException {
        roundTrip(processor, code, linked);
    }

    /** Random words are seldom instructions, so these start from real ones. */
    @Property(seed = "2", tries = 300)
    void instructionsWithBitsFlippedComeBack(@ForAll Processor processor, @ForAll long seed, @ForAll boolean linked)
            throws ElfFormatException {
        String source = roundTrip(processor, mutants(processor, new Random(seed)), linked);
        assertTrue(source.contains("\n  v_") && source.contains("\n  .long "), source);
    }

    @Provide
    Arbitrary<ElfFile> objects() {
        return ObjectGenerator.objects();
    }

    @Property(seed = "3", tries = 500)
    void anyObjectGivesASourceOrAnError(@ForAll("objects") ElfFile object) {
        survive(ElfWriter.write(object));
    }

    @Provide
    Arbitrary<byte[]> samples() throws IOException {
        Gfxas gfxas = new Gfxas(Options.builder().build());
        Input source = Input.read(Path.of("testdata/disassemble/Inputs/program.s"));
        return Arbitraries.of(gfxas.assemble(source).bytes(), gfxas.link(source).bytes());
    }

    @Property(seed = "4", tries = 1000)
    void aDamagedFileGivesASourceOrAnError(@ForAll("samples") byte[] sound, @ForAll long seed) {
        Result result = survive(ObjectGenerator.damage(sound, seed).toArray());
        Statistics.collect(result.succeeded());
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 10));
    }

    private static Result survive(byte[] file) {
        Result result = GFXAS.disassemble(Input.of("k", file));
        assertNotEquals(result.succeeded(), result.diagnostics().stream().anyMatch(Diagnostic::isError));
        return result;
    }

    private static String roundTrip(Processor processor, byte[] code, boolean linked) throws ElfFormatException {
        CodeObjectVersion version = CodeObjectVersion.DEFAULT;
        Header header = Header.object(Header.OS_ABI_HSA, version.abiVersion(), version.flags(Target.of(processor)));
        Section text = Section.of(".text", Section.PROGBITS, Section.ALLOC | Section.EXECUTE, 4, Bytes.wrap(code));
        byte[] object = ElfWriter.write(ElfFile.object(header, List.of(text), List.of()));
        byte[] file = linked ? GFXAS.link(Input.of("k.o", object)).bytes() : object;

        Result listing = GFXAS.disassemble(Input.of("k", file));
        assertEquals(List.of(), listing.diagnostics(), listing::text);
        Input source = Input.of("k.s", listing.bytes());
        Result again = linked ? GFXAS.link(source) : GFXAS.assemble(source);
        assertEquals(List.of(), again.diagnostics(), listing::text);
        Section copy =
                ElfReader.read(Bytes.wrap(again.bytes())).section(".text").orElseThrow();
        assertArrayEquals(code, copy.contents().toArray(), listing::text);
        return listing.text();
    }

    private static byte[] mutants(Processor processor, Random random) {
        InstructionSet set = InstructionSet.of(processor.canonicalName());
        List<String> mnemonics = set.mnemonics();
        List<String> aboutAddresses = mnemonics.stream()
                .filter(name -> name.matches("s_(get_?pc|add|sub|abs|mov_b|c?branch|call).*"))
                .toList();
        ByteSink code = new ByteSink();
        for (int i = 0; i < 300; i++) {
            boolean scalar = random.nextInt(3) == 0;
            List<String> names = scalar ? aboutAddresses : mnemonics;
            List<Form> forms = set.forms(names.get(random.nextInt(names.size())));
            for (int word : forms.isEmpty()
                    ? new int[1]
                    : forms.get(random.nextInt(forms.size())).template()) {
                int sparse = random.nextInt() & random.nextInt() & random.nextInt() & random.nextInt();
                boolean literal = scalar && random.nextInt(3) == 0;
                code.u32(word ^ (literal ? 0xff << 8 * random.nextInt(2) : scalar ? sparse & 0x3f : sparse));
                if (literal) {
                    code.u32(4L * random.nextInt(64) - 128);
                }
            }
        }
        return code.toBytes().toArray();
    }
}
