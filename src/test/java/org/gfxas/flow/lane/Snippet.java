package org.gfxas.flow.lane;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;

import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.Result;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.ElfReader;
import org.gfxas.flow.code.CodeDecoder;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.decode.Access;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.TracedFile;

/** Some instructions with no branch, and a machine to run them in which all lanes are on. */
final class Snippet {
    final DecodedCode code;
    final LaneMachine machine;
    final Waves waves;

    /**
     * @param target a processor and the size of its waves, as in {@code gfx1030/32}
     * @param text instructions with {@code "; "} between them
     */
    Snippet(String target, String text, int waveCount) {
        String processor = target.split("/", 2)[0];
        waves = new Waves(waveCount, Integer.parseInt(target.split("/", 2)[1]));
        List<String> lines = List.of(text.split("; "));
        CodeObject object = assemble(processor, "start:\n" + String.join("\n", lines) + "\n");
        code = new DecodedCode(CodeImage.asLinked(object), InstructionSet.of(processor), lines.size());
        CodeDecoder decoder = new CodeDecoder(code.set(), waves.size(), lines.size());
        int word = code.image()
                .entryOf(object.file().knownSymbols().stream()
                        .filter(symbol -> symbol.name().equals("start"))
                        .findFirst()
                        .orElseThrow());
        for (String line : lines) {
            int instruction = decoder.decode(code, word, code.image().limit(word));
            assertNotNull(code.form(instruction), line);
            word = code.end(instruction);
        }
        machine = new LaneMachine(code, new LaneArithmetic(waves, true), new BoundForms(), new boolean[code.count()]);
        machine.reset(waves.all(), waves.all());
        machine.set(Access.EXEC, LaneValue.of(LaneValue.WORD));
        machine.set(Access.EXEC + 1, LaneValue.of(waves.lanes() >>> Integer.SIZE));
        machine.set(Demand.SKIPPING, LaneValue.ZERO);
    }

    private CodeObject assemble(String processor, String source) {
        Options options = Options.builder()
                .processor(processor)
                .features("+wavefrontsize" + waves.size())
                .checks(false)
                .build();
        Result result = new Gfxas(options).assemble(Input.of("snippet.s", source));
        assertEquals(List.of(), result.diagnostics());
        try {
            return CodeObject.read(new TracedFile("", ElfReader.read(Bytes.wrap(result.bytes()))), message -> {});
        } catch (ElfFormatException e) {
            throw new AssertionError(e);
        }
    }

    /** Takes the word of each item, and a mask of the bits that the machine is not to know. */
    void set(int register, IntToLongFunction word, long hidden) {
        long[] bits = IntStream.range(0, waves.items())
                .mapToLong(item -> word.applyAsLong(item) & LaneValue.WORD & ~hidden)
                .toArray();
        LaneVector known = new LaneVector(0, bits).compact(waves);
        LaneVector numbers = machine.arithmetic.mix(LaneVector.of(register + 1), machine.arithmetic.anything.numbers);
        machine.set(register, new LaneValue(known, LaneVector.of(hidden), hidden == 0 ? known : numbers));
    }

    Snippet run() {
        IntStream.range(0, code.count()).forEach(machine::run);
        return this;
    }

    /** Takes a name such as {@code v3}, {@code s[4:5]}, {@code exec} or {@code scc}. */
    LaneValue get(String name) {
        int first =
                switch (name) {
                    case "scc" -> Access.SCC;
                    case "exec", "exec_lo" -> Access.EXEC;
                    default ->
                        Integer.parseInt(name.replaceAll(":.*|\\D", ""))
                                + (name.startsWith("v") ? Access.FIRST_VGPR : 0);
                };
        boolean isPair = name.contains(":") || name.equals("exec");
        return isPair ? machine.arithmetic.pair(machine.get(first), machine.get(first + 1)) : machine.get(first);
    }
}
