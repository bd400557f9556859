package org.gfxas.assemble;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.gfxas.diagnostic.Location;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Severity;
import org.gfxas.elf.ElfWriter;

class AssemblerPropertiesTest {
    private static final String HEADS = ".macro .endm .exitm .purgem .altmacro .rept .irp .irpc .endr .if .elseif .else"
            + " .endif .ifc .ifdef .ifeqs .byte .long .octa .float .ascii .uleb128 .fill .zero .org .dcb.l .p2align .balignw"
            + " .section .pushsection .popsection .previous .subsection .bss .set .equiv .globl .weak .weakref .type .size"
            + " .comm .lcomm .amdgpu_lds .reloc .addrsig_sym .incbin .print s_branch s_mov_b32 a b a: b: 1: a= b= .=";
    private static final String WORDS =
            "a b a b . .text .La 0 1 2 -1 300 1f 1b 1.5 1e 0x 08 , , , , + - * / % << < > ( ) [ ]"
                    + " = : @ @rel32@lo @function \\a \\@ \\+ \\() \\ \"aMG\" \"self.s\" \" ' 'a' /* */ ; # max( s0, R_AMDGPU_NONE"
                    + " :vararg \u00e9";
    private static final List<String> SOUND_LINES = List.of(
            ".byte x & 255",
            "x = x + 3",
            ".long 1f - 1b\n1:",
            ".uleb128 1f - 1b\n.skip 125\n1:",
            ".p2align 3, 0",
            ".quad 1b, outside",
            ".data\n1:",
            ".text 1\n1:",
            "m x, \"a, b\"",
            ".rept x % 3\nm 1\n.endr",
            ".irp n, 1, x\n.if \\n & 1\n.short \\n\n.endif\n.endr");

    @Provide
    Arbitrary<String> nearlyAssembly() {
        Arbitrary<List<String>> words = Arbitraries.of(WORDS.split(" ")).list().ofMaxSize(5);
        return Combinators.combine(Arbitraries.of(HEADS.split(" ")), words, Arbitraries.of(" ", " ", ""))
                .as((head, rest, gap) -> head + " " + String.join(gap, rest))
                .list()
                .ofMaxSize(12)
                .map(lines -> String.join("\n", lines));
    }

    @Provide
    Arbitrary<String> soundSources() {
        String start = "x = 0\n1:\n.macro m a, b\nl\\@: .long \\a\n.ascii \"\\b\"\n.endm\n";
        return Arbitraries.of(SOUND_LINES).list().ofMaxSize(20).map(lines -> start + String.join("\n", lines));
    }

    @Property(seed = "1", tries = 4000)
    void anyLinesGiveAnObjectOrAnErrorWithItsPlace(@ForAll("nearlyAssembly") String source) {
        assertAnswered(Trial.of(source, new ExpandedSource()));
    }

    @Property(seed = "2", tries = 1000)
    void soDoAnyBytes(@ForAll byte[] source) {
        assertAnswered(Trial.of(source));
    }

    @Property(seed = "3", tries = 200)
    void theExpandedSourceGivesTheSameObject(@ForAll("soundSources") String source) {
        ExpandedSource expanded = new ExpandedSource();
        Trial first = Trial.of(source, expanded);
        assertEquals(List.of(), first.messages());
        assertArrayEquals(
                ElfWriter.write(first.result().object().file()),
                ElfWriter.write(Trial.of(expanded.bytes()).result().object().file()));
    }

    private static void assertAnswered(Trial trial) {
        for (Message message : trial.messages()) {
            // A message on the whole file, such as one on its encoding, has no position.
            if (message.position() != Message.NOWHERE) {
                Location place = trial.sources().locate(message.position());
                assertTrue(place.column() <= place.lineText().length() + 1, message.text());
            }
        }
        if (trial.result().object() == null
                || trial.result().object().origins().damage().exists()) {
            assertTrue(trial.messages().stream().anyMatch(message -> message.severity() == Severity.ERROR));
        } else {
            assertTrue(ElfWriter.write(trial.result().object().file()).length > 0);
        }
    }
}
