package org.gfxas.flow.lane;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Form;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Formula.Output;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Modifier;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.table.TableVariants;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The rows of formulas.tbl that tell which bytes of LDS an instruction touches. */
class LdsFormulaTest {
    private static final int BASE = 0x400;
    private static final int LANE = 3;
    private static final Map<String, Integer> OFFSETS = Map.of("offset", 24, "offset0", 3, "offset1", 5);

    /** These pass data between lanes, or to counters and stacks that lie elsewhere. */
    private static final String TOUCHES_NOTHING =
            "ds_(nop|swizzle|b?permute|gws|ordered_count|\\w+_gs_reg).*|flat_prefetch.*|tensor_(save|stop)";

    /** What these touch depends on the values of their operands. */
    private static final String SIZE_VARIES = "(tensor|ds_bvh)_.*";

    static List<List<String>> picked() throws IOException {
        List<List<String>> cases = new ArrayList<>();
        String heading = "";
        for (String line : Files.readAllLines(Path.of("src/test/resources/org/gfxas/flow/lane/touched.txt"))) {
            if (line.startsWith("  ")) {
                String[] parts = line.strip().split(": ", 2);
                cases.add(List.of(parts[0], parts[1], heading));
            } else {
                heading = line;
            }
        }
        return cases;
    }

    @ParameterizedTest
    @MethodSource("picked")
    void codeTouchesWhatLlcPickedItFor(List<String> example) {
        Snippet snippet = new Snippet(example.get(0), example.get(1), 1);
        snippet.set(0, item -> BASE, 0);
        snippet.set(Access.FIRST_VGPR, item -> BASE, 0);
        assertEquals(example.get(2), touched(snippet), example.toString());
    }

    /** No compiler picks these, so they are worked out from AMD's manuals. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gfx900/64 | s_mov_b32 m0, 0x10400; ds_read_addtid_b32 v1 offset:8 | reads 4 at 8 + lane * 4
            gfx1100/32 | s_movk_i32 m0, 0x400; ds_store_addtid_b32 v1 offset:8 | writes 4 at 8 + lane * 4
            gfx900/64 | s_movk_i32 m0, 0x400; buffer_store_lds_dword s[4:7], 0 offset:8 lds | reads 4 at 8 + lane * 4
            gfx900/64 | ds_add_src2_u32 v0 offset:8 | updates 4 at unknown
            gfx900/64 | v_mov_b32 v0, 0x400; v_mov_b32 v1, 0; flat_load_dword v2, v[0:1] | reads 4 at 2147482624
            gfx900/64 | v_mov_b32 v0, 0x400; flat_load_dword v2, v[0:1] | reads 4 at unknown
            gfx900/64 | s_mov_b64 s[0:1], src_private_base; v_mov_b32 v0, s1; ds_read_b32 v1, v0 | reads 4 at unknown
            """)
    void codeTouchesWhatTheManualSays(String target, String code, String expected) {
        assertEquals(expected, touched(new Snippet(target, code, 1)));
    }

    /**
     * The descriptor is laid out as in AMD's Composable Kernel. The flags hold the size of an element from bit 16, and from bit
     * 20 the padding: whether there is any, its interval and its amount.
     */
    @ParameterizedTest
    @CsvSource(textBlock = """
            # A tile of 64 x 8 elements of 2 bytes, and one of 16 x 2 x 3 x 4 x 5 bytes
            tensor_load_to_lds,    1,          0x10000,    64, 8,       0, 0, writes 1024 at 0
            tensor_store_from_lds, 1,          0,          16, 0x30002, 4, 5, reads 1920 at 0
            # 16 bytes of padding follow each 128 bytes that are loaded, but for the last
            tensor_load_to_lds,    1,          0x7110000,  64, 8,       0, 0, writes 7 * 128 each 144 and then 128 at 0
            tensor_store_from_lds, 1,          0x7110000,  64, 8,       0, 0, reads 1024 at 0
            # A gather has the numbers of its rows in place of more dimensions
            tensor_load_to_lds,    0x80000001, 0x20000,    32, 4,       9, 9, writes 512 at 0
            # No tensor, and a repeated one
            tensor_load_to_lds,    0,          0x10000,    64, 8,       0, 0, writes 0 at 0
            tensor_load_to_lds,    1,          0x90000,    64, 8,       2, 0, writes unknown at 0
            """)
    void aTileIsAsLargeAsItsDescriptorSays(
            String mnemonic,
            long mode,
            long flags,
            long width,
            long rowsAndPlanes,
            long fourth,
            long fifth,
            String expected) {
        Snippet snippet = new Snippet("gfx1250/32", mnemonic + " s[0:3], s[4:11], s[12:15], s[16:19]", 1);
        Map.of(0, mode, 1, (long) BASE, 4, flags, 7, width << 16, 8, rowsAndPlanes, 15, fourth << 16, 18, fifth << 16)
                .forEach((register, word) -> snippet.set(register, item -> word, 0));
        assertEquals(expected, touched(snippet));
    }

    static List<String> processors() {
        return new TableVariants().processors();
    }

    @ParameterizedTest
    @MethodSource("processors")
    void everyFormTouchesAsMuchAsItsOperandsHold(String processor) {
        InstructionSet set = InstructionSet.of(processor);
        List<Form> forms = set.mnemonics().stream()
                .flatMap(mnemonic -> set.forms(mnemonic).stream())
                .filter(form -> goesToLds(Effects.traffic(form.effects())))
                .toList();
        assertFalse(forms.isEmpty());
        String text = forms.stream().map(LdsFormulaTest::withOffsets).collect(Collectors.joining("; "));
        Snippet snippet = new Snippet(processor + (processor.startsWith("gfx125") ? "/32" : "/64"), text, 1);
        List<String> wrong = new ArrayList<>();
        for (int i = 0; i < forms.size(); i++) {
            String expected = new Witness(snippet, i).expected();
            String actual = uses(snippet, i).map(use -> describe(snippet, use)).collect(Collectors.joining(", "));
            if (!actual.equals(expected)) {
                wrong.add(snippet.code.mnemonic(i) + " " + actual + ", but should be: " + expected);
            }
        }
        assertEquals(List.of(), wrong);
    }

    private static String describe(Snippet snippet, Transfer transfer) {
        boolean varies = snippet.code.mnemonic(transfer.instruction()).matches(SIZE_VARIES);
        return transfer.use()
                + (varies ? "" : " " + transfer.extent().size().bits(0) + Arrays.toString(transfer.offsets()));
    }

    /** What an instruction must touch, to judge by its operands, and by its name only where they cannot tell. */
    private record Witness(Snippet snippet, int instruction) {
        String expected() {
            if (named(TOUCHES_NOTHING)) {
                return "";
            } else if (named(SIZE_VARIES)) {
                return use().toString();
            }
            List<Long> offsets = has("offset0")
                    ? Stream.of("offset0", "offset1")
                            .map(name -> OFFSETS.get(name) * size() * (named(".*(st|stride)64.*") ? 64L : 1L))
                            .toList()
                    : List.of(has("offset") ? (long) OFFSETS.get("offset") : 0);
            return use() + " " + size() + offsets;
        }

        private Output use() {
            if (snippet.code.traffic(instruction).isCopy() && !named("ds_.*")) {
                return named(".*_load_.*") ? Output.WRITES : Output.READS;
            } else if (named(".*_barrier_arrive_.*")) {
                return Output.ARRIVES;
            }
            boolean takes = bytes("data0") + bytes("vdata") > 0 || named("ds_(append|consume|\\w+_src2_).*");
            if (!takes) {
                return Output.READS;
            }
            return bytes("vdst") > 0 || hasTwinThatReturns() ? Output.UPDATES : Output.WRITES;
        }

        private boolean hasTwinThatReturns() {
            String mnemonic = snippet.code.mnemonic(instruction).replace("_src2", "");
            InstructionSet set = snippet.code.set();
            return Stream.of(mnemonic, mnemonic.replaceFirst("_[^_]+$", "_rtn$0"))
                    .flatMap(name -> set.forms(name).stream())
                    .flatMap(form -> Arrays.stream(form.operands()))
                    .anyMatch(operand ->
                            operand.field() != null && operand.field().name().equals("vdst"));
        }

        private int size() {
            boolean isCopy = snippet.code.traffic(instruction).isCopy();
            int data = (bytes("data0") + bytes("vdata")) / (named(".*cmpswap.*") ? 2 : 1);
            int held = data > 0 ? data : bytes("vdst") / (has("offset0") ? 2 : 1);
            if (held > Integer.BYTES && !isCopy) {
                return held;
            } else if (held > 0 && !isCopy) {
                return named(".*(byte|_[biu]8).*") ? 1 : named(".*(short|_[biu]16).*") ? 2 : held;
            }
            // No register holds the data.
            String type = snippet.code.mnemonic(instruction).replaceFirst(".*_", "");
            return switch (type) {
                case "ubyte", "sbyte", "ushort", "sshort", "dword", "x" -> 4;
                default -> Integer.parseInt(type.replaceAll("\\D", "")) * (type.startsWith("dword") ? 32 : 1) / 8;
            };
        }

        private int bytes(String field) {
            int operand = snippet.code.find(instruction, field);
            return operand < 0 ? 0 : Access.count(snippet.code.operand(instruction, operand)) * Integer.BYTES;
        }

        private boolean has(String modifier) {
            return snippet.code.modifier(instruction, modifier) != 0;
        }

        private boolean named(String regex) {
            return snippet.code.mnemonic(instruction).matches(regex);
        }
    }

    /** The form's words, with register 0 for each operand. */
    private static String withOffsets(Form form) {
        int[] words = form.template().clone();
        for (Modifier modifier : form.modifiers()) {
            if (OFFSETS.containsKey(modifier.name())) {
                modifier.field().put(words, OFFSETS.get(modifier.name()));
            } else if ((form.required() >>> modifier.id() & 1) != 0
                    && modifier.field().get(words) == 0) {
                modifier.field().put(words, 1);
            }
        }
        return Arrays.stream(words).mapToObj(Integer::toString).collect(Collectors.joining(", ", ".long ", ""));
    }

    private static boolean goesToLds(Traffic traffic) {
        return traffic == Traffic.LDS || traffic == Traffic.FLAT || traffic.isCopy();
    }

    private static Stream<Transfer> uses(Snippet snippet, int instruction) {
        return Stream.of(Output.READS, Output.WRITES, Output.UPDATES, Output.ARRIVES)
                .filter(Formula.of(snippet.code.mnemonic(instruction))::has)
                .map(use -> snippet.machine.transfer(instruction, use, false));
    }

    /** Runs the code, and tells what it touches as touched.txt does. */
    private static String touched(Snippet snippet) {
        List<Transfer> transfers = new ArrayList<>();
        for (int i = 0; i < snippet.code.count(); i++) {
            if (goesToLds(snippet.code.traffic(i))) {
                uses(snippet, i).forEach(transfers::add);
            }
            snippet.machine.run(i);
        }
        assertEquals(1, transfers.size());
        Transfer transfer = transfers.get(0);
        LaneValue address = transfer.address();
        Extent.Shape shape = transfer.extent().shapeAt(0);
        String size = shape == null ? "unknown" : Integer.toString(shape.last());
        if (shape != null && shape.pieces() > 0) {
            size = "%d * %d each %d and then %s".formatted(shape.pieces(), shape.piece(), shape.stride(), size);
        }
        String start = transfer.use().name().toLowerCase(Locale.ROOT) + " " + size + " at ";
        if (!address.isKnown()) {
            return start + "unknown";
        }
        long stride = (address.bits(LANE) - address.bits(0)) / LANE;
        return IntStream.of(transfer.offsets())
                .mapToObj(offset -> Long.toString(address.bits(0) + offset - BASE))
                .collect(Collectors.joining(" and ", start, stride == 0 ? "" : " + lane * " + stride));
    }
}
