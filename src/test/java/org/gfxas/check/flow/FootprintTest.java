package org.gfxas.check.flow;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Form;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Operand;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Property;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FootprintTest {
    private static final int VARIANTS = 16;

    /** Each form is varied among a few codes for each operand, so that the cache meets new mixtures of known codes. */
    @ParameterizedTest
    @ValueSource(strings = {"gfx700", "gfx803", "gfx950", "gfx1030", "gfx1100", "gfx1250"})
    void theCacheAgreesWithTheDecoder(String processor) {
        InstructionSet set = InstructionSet.of(processor);
        InstructionDecoder decoder = new InstructionDecoder(set, set.has(Property.WAVE32) ? 32 : 64);
        int sgprs = set.get(Property.SGPRS);
        Random random = new Random(1);
        int hits = 0;
        for (String mnemonic : set.mnemonics()) {
            int[] code = new int[Encoding.MOST_WORDS];
            FootprintCache cache = new FootprintCache(code, sgprs);
            for (Form form : set.forms(mnemonic)) {
                int[][] codes = {noise(random), noise(random), new int[Encoding.MOST_WORDS]};
                for (int i = 0; i < VARIANTS; i++) {
                    vary(form, codes, code, random);
                    long cached = cache.find(0);
                    Decoded decoded = decoder.decode(bytes(code), 0, Integer.BYTES * code.length);
                    if (cached != 0) {
                        hits++;
                        assertEquals(Footprint.of(decoded, sgprs), cached, () -> mnemonic + Arrays.toString(code));
                    } else if (decoded != null) {
                        cache.learn(decoded, 0);
                    }
                }
            }
        }
        assertTrue(hits > set.mnemonics().size(), "hits: " + hits);
    }

    @ParameterizedTest
    @ValueSource(strings = {"gfx700", "gfx950", "gfx1030", "gfx1100", "gfx1250"})
    void noFormWritesSgprsThroughTwoOperands(String processor) {
        InstructionSet set = InstructionSet.of(processor);
        List<String> twice = set.mnemonics().stream()
                .flatMap(mnemonic -> set.forms(mnemonic).stream())
                .filter(form -> Arrays.stream(form.operands())
                                .filter(operand ->
                                        operand.is(Operand.Mark.WRITTEN) && OperandKind.SGPR.isIn(operand.kinds()))
                                .count()
                        > 1)
                .map(form -> form.instruction().mnemonic())
                .toList();
        assertEquals(List.of(), twice);
    }

    private static void vary(Form form, int[][] codes, int[] code, Random random) {
        Arrays.fill(code, 0);
        System.arraycopy(form.template(), 0, code, 0, form.template().length);
        for (Operand operand : form.operands()) {
            if (operand.field() != null) {
                operand.field().put(code, operand.field().get(codes[random.nextInt(codes.length)]));
            }
        }
        if (random.nextInt(4) == 0) {
            code[random.nextInt(form.template().length)] ^= 1 << random.nextInt(Integer.SIZE);
        }
    }

    private static int[] noise(Random random) {
        return random.ints(Encoding.MOST_WORDS).toArray();
    }

    private static byte[] bytes(int[] words) {
        ByteBuffer buffer = ByteBuffer.allocate(Integer.BYTES * words.length).order(ByteOrder.LITTLE_ENDIAN);
        buffer.asIntBuffer().put(words);
        return buffer.array();
    }
}
