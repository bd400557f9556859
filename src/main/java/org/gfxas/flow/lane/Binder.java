package org.gfxas.flow.lane;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.lane.BoundOperand.Rest;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.flow.scalar.ScalarValue;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.FloatFormat;
import org.gfxas.isa.Form;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.InlineConstants;
import org.gfxas.isa.Modifier;
import org.gfxas.isa.NamedRegister;
import org.gfxas.isa.Operand;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Operator;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Unit;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.jspecify.annotations.Nullable;

/** Ties the names in a formula to the operands of an instruction, with the halves and bytes that its modifiers pick. */
final class Binder {
    static final String APERTURE_REGISTER = "src_shared_base";

    /** Stands for the high half of that register. No address of memory has it. */
    private static final long APERTURE = 0xffff0000L;

    /** With one of these set, an instruction does more than a formula that does not read it. */
    private static final List<String> DEPARTURES = List.of("clamp", "omod", "dpp", "dpp8", "neg_lo", "neg_hi");

    /** For each half of a packed result, the modifier whose bits pick the halves of its sources. */
    private static final List<String> PACKED_SELECTS = List.of("op_sel", "op_sel_hi");

    private static final List<String> SOURCES = List.of("a", "b", "c");

    /** SDWA selects a byte with 0 to 3, a half with 4 and 5, and all with 6. */
    private static final int FIRST_HALF = 4;

    private static final int WHOLE = 6;

    /** The form has no such operand. */
    private static final int ABSENT = -1;

    /** It has, but its register is not known. */
    private static final int HIDDEN = -2;

    private final DecodedCode code;
    private final LaneArithmetic arithmetic;
    private final ImplicitAccesses implicit;
    private final BitSet hopeless;
    private @Nullable InstructionDecoder decoder;

    // Of the instruction, or the half of one, at hand.
    private int instruction;
    private int firstValue;

    Binder(DecodedCode code, LaneArithmetic arithmetic, ImplicitAccesses implicit, BitSet hopeless) {
        this.hopeless = hopeless;
        this.code = code;
        this.arithmetic = arithmetic;
        this.implicit = implicit;
    }

    /** Two for a dual or packed instruction, and none for a word that is no instruction. */
    List<Computation> bind(int number) {
        instruction = number;
        firstValue = 0;
        Form form = code.form(instruction);
        if (form == null || code.operandCount(instruction) < form.operands().length) {
            return List.of();
        } else if (form.encoding().half() == Encoding.Half.NEITHER) {
            Computation whole = bind(form, code.operandCount(instruction));
            return isPacked(form, whole) ? List.of(half(form, whole, 0), half(form, whole, 1)) : List.of(whole);
        }
        decoder = decoder != null ? decoder : new InstructionDecoder(code.set(), arithmetic.waves.size());
        Decoded both = decoder.decode(code.image().words(), code.word(instruction), code.end(instruction));
        Form second = Objects.requireNonNull(Objects.requireNonNull(both).secondForm());
        Computation first = bind(form, form.operands().length);
        firstValue = form.operands().length;
        return List.of(first, bind(second, second.operands().length));
    }

    BoundOperand register(Implicit register) {
        return registers(implicit.of(register, Use.READ));
    }

    private Computation bind(Form form, int values) {
        int[] words = code.words(instruction);
        List<BoundOperand> results = new ArrayList<>(2);
        List<BoundOperand> sources = new ArrayList<>();
        List<BoundOperand> kept = new ArrayList<>(0);
        for (int value = 0; value < values; value++) {
            int access = code.operand(instruction, firstValue + value);
            if (Access.writes(access) || isDiscarded(form, value)) {
                results.add(result(form, access, words));
                if (Access.reads(access)) {
                    kept.add(registers(access));
                }
            } else {
                sources.add(source(form, value, words));
            }
        }
        if (code.reads(instruction, Implicit.VCC)) {
            sources.add(register(Implicit.VCC));
        }
        Formula formula = Formula.of(form.instruction().mnemonic());
        formula = hopeless.get(instruction) || departs(form, formula, words) ? Formula.NONE : formula;
        @Nullable BoundOperand[] inputs = new BoundOperand[formula.steps().size()];
        for (int i = 0; i < inputs.length; i++) {
            Formula.Step step = formula.steps().get(i);
            if (step.operator() == Operator.CONSTANT) {
                inputs[i] = BoundOperand.of(LaneValue.of(step.constant()));
            } else if (step.operator() == Operator.INPUT) {
                inputs[i] = input(step.input(), form, words, results, sources);
            }
        }
        sources.addAll(kept);
        addImplicitSources(formula, sources);
        return new Computation(formula, inputs, results, sources, seed(form, words), isOpaque(code, instruction));
    }

    private static boolean isPacked(Form form, Computation whole) {
        for (Modifier modifier : form.modifiers()) {
            if (modifier.name().equals(PACKED_SELECTS.get(1))) {
                return whole.formula().has(Formula.Output.D)
                        && whole.results().get(0).count() == 1;
            }
        }
        return false;
    }

    /** The low half comes first, and the high half keeps it. */
    private Computation half(Form form, Computation whole, int half) {
        long picks = form.modifier(PACKED_SELECTS.get(half), code.words(instruction));
        @Nullable BoundOperand[] inputs = whole.inputs().clone();
        for (int i = 0; i < inputs.length; i++) {
            int source = SOURCES.indexOf(whole.formula().steps().get(i).input());
            if (source >= 0) {
                int offset = (int) (picks >> source & 1) * Short.SIZE;
                inputs[i] = whole.sources().get(source).part(offset, Short.SIZE, Rest.ZEROED);
            }
        }
        BoundOperand result =
                whole.results().get(0).part(half * Short.SIZE, Short.SIZE, half == 0 ? Rest.ZEROED : Rest.KEPT);
        return new Computation(whole.formula(), inputs, List.of(result), whole.sources(), whole.seed(), false);
    }

    private void addImplicitSources(Formula formula, List<BoundOperand> sources) {
        if (code.reads(instruction, Implicit.SCC)) {
            sources.add(register(Implicit.SCC));
        }
        if (code.reads(instruction, Implicit.EXEC) && code.changesScalars(instruction)) {
            sources.add(register(Implicit.EXEC));
        }
        if (formula.reads("lane") && !formula.has(Formula.Output.SIZE)) {
            sources.add(BoundOperand.of(arithmetic.lane));
        }
    }

    private BoundOperand input(
            String name, Form form, int[] words, List<BoundOperand> results, List<BoundOperand> sources) {
        return switch (name) {
            case "a", "b", "c" -> sources.get(SOURCES.indexOf(name));
            case "old" -> results.get(0);
            case "old2" -> results.get(1);
            case "scc" -> register(Implicit.SCC);
            case "exec" -> register(Implicit.EXEC);
            case "m0" -> register(Implicit.M0);
            case "lane" -> BoundOperand.of(arithmetic.lane);
            case "aperture" -> BoundOperand.of(LaneValue.of(APERTURE));
            case "unknown" -> BoundOperand.of(arithmetic.anything);
            default -> field(name, form, words);
        };
    }

    private BoundOperand field(String name, Form form, int[] words) {
        int register = registerIn(name, code, instruction);
        if (register >= 0) {
            return BoundOperand.ofRegisters(register, 1);
        }
        return BoundOperand.of(register == HIDDEN ? arithmetic.anything : LaneValue.of(form.modifier(name, words)));
    }

    /** The register that a formula calls {@code FIELD} or {@code FIELD.N}; else {@link #ABSENT} or {@link #HIDDEN}. */
    static int registerIn(String name, DecodedCode code, int instruction) {
        int dot = name.indexOf('.');
        int value = code.find(instruction, dot < 0 ? name : name.substring(0, dot));
        if (value == DecodedCode.NONE || !Access.isUsed(code.operand(instruction, value))) {
            return ABSENT;
        }
        int access = code.operand(instruction, value);
        int index = dot < 0 ? 0 : name.charAt(dot + 1) - '0';
        return index < Access.count(access) && !Access.isDisplaced(access) ? Access.first(access) + index : HIDDEN;
    }

    /** Whether its results may differ between items although its operands do not, or are not worth tracing to them. */
    static boolean isOpaque(DecodedCode code, int instruction) {
        Traffic traffic = code.traffic(instruction);
        boolean isLoad = traffic != Traffic.NONE && code.operandCount(instruction) > 1;
        return code.unit(instruction) == Unit.MATRIX
                || code.operation(instruction) == Operation.GET_HARDWARE_REGISTER
                || code.is(instruction, Trait.SCRATCH)
                || (traffic != Traffic.NONE && (!isLoad || code.is(instruction, Trait.ACCUMULATES)))
                || (traffic == Traffic.LDS
                        && Formula.of(code.mnemonic(instruction)).has(Formula.Output.UPDATES));
    }

    private BoundOperand source(Form form, int value, int[] words) {
        int access = code.operand(instruction, firstValue + value);
        BoundOperand whole = Access.isDisplaced(access)
                ? BoundOperand.of(anything(access))
                : isRegister(access) ? registers(access) : BoundOperand.of(constant(form, value, access));
        Operand operand = operand(form, value);
        Field home = operand.field();
        Field select = home == null || form.encoding().field("src0_sel") == null
                ? null
                : form.encoding().field(home.name().concat("_sel"));
        if (select != null) {
            boolean signed = isSet(operand.flag(Operand.Flag.SEXT), words);
            return selected(whole, select.get(words), signed ? Rest.SIGN_EXTENDED : Rest.ZEROED);
        }
        boolean isHigh = Access.isUsed(access)
                ? (Access.use(access) & Use.READ) == Use.READ_HIGH
                : isSet(operand.flag(Operand.Flag.HI), words);
        return isHigh && Access.count(access) == 1 ? whole.part(Short.SIZE, Short.SIZE, Rest.ZEROED) : whole;
    }

    private BoundOperand result(Form form, int access, int[] words) {
        if (!Access.isUsed(access)) {
            return BoundOperand.ofRegisters(0, 0);
        }
        BoundOperand whole = registers(access);
        Field select = form.encoding().field("dst_sel");
        int use = Access.use(access) & Use.WRITE;
        if (Access.first(access) < Access.FIRST_VGPR || Access.count(access) > 1) {
            return whole;
        } else if (select != null) {
            int unused = Math.min(form.encoding().read("dst_unused", words), Rest.KEPT.ordinal());
            return selected(whole, select.get(words), Rest.values()[unused]);
        }
        return use == Use.WRITE ? whole : whole.part(use == Use.WRITE_HIGH ? Short.SIZE : 0, Short.SIZE, Rest.KEPT);
    }

    private static BoundOperand selected(BoundOperand whole, int select, Rest rest) {
        if (select >= WHOLE) {
            return whole;
        }
        return select < FIRST_HALF
                ? whole.part(select * Byte.SIZE, Byte.SIZE, rest)
                : whole.part((select - FIRST_HALF) * Short.SIZE, Short.SIZE, rest);
    }

    /** Also a register that only the hardware sets. */
    private LaneValue constant(Form form, int value, int access) {
        boolean isWide = Access.count(access) > 1;
        NamedRegister aperture = code.set().register(APERTURE_REGISTER);
        if (aperture != null && Access.isUsed(access) && Access.first(access) == aperture.code()) {
            return LaneValue.of(isWide ? APERTURE << Integer.SIZE : 0);
        } else if (OperandKind.STATUS.isIn(Access.kind(access)) || OperandKind.LDS_DIRECT.isIn(Access.kind(access))) {
            return anything(access);
        } else if (OperandKind.INLINE.isIn(Access.kind(access)) && InlineConstants.isFloat(Access.first(access))) {
            // Compilers use these for integers that happen to have their bits.
            FloatFormat format = isWide ? FloatFormat.DOUBLE : FloatFormat.SINGLE;
            if (operand(form, value).type().floats() == format) {
                return LaneValue.of(format.inline(Access.first(access) - InlineConstants.FIRST_FLOAT));
            }
        }
        LaneValue low = constantWord(form, value, access, 0);
        return isWide ? arithmetic.pair(low, constantWord(form, value, access, 1)) : low;
    }

    private LaneValue anything(int access) {
        return Access.count(access) > 1
                ? arithmetic.pair(arithmetic.anything, arithmetic.anything)
                : arithmetic.anything;
    }

    /** The last operand may be a list, with a value for each element. */
    private static Operand operand(Form form, int value) {
        return form.operands()[Math.min(value, form.operands().length - 1)];
    }

    private LaneValue constantWord(Form form, int value, int access, int half) {
        boolean isNumber = Access.kind(access) != 0 || (firstValue == 0 && value < form.operands().length);
        ScalarValue known = isNumber ? ScalarMachine.constant(code, instruction, firstValue + value, half) : null;
        if (known != null) {
            return LaneValue.of(known.number() & LaneValue.WORD);
        }
        boolean isLiteral = OperandKind.LITERAL.isIn(Access.kind(access));
        return LaneValue.numbered(
                LaneVector.of(LaneArithmetic.mix(Access.first(access), isLiteral ? code.word(instruction) : -1)));
    }

    private boolean departs(Form form, Formula formula, int[] words) {
        for (Modifier modifier : form.modifiers()) {
            if (DEPARTURES.contains(modifier.name())
                    && (modifier.field().get(words) != 0 || (form.required() >>> modifier.id() & 1) != 0)
                    && !formula.reads(modifier.name())) {
                return true;
            }
        }
        for (int value = 0; value < form.operands().length; value++) {
            Operand operand = form.operands()[value];
            int access = code.operand(instruction, firstValue + value);
            if (isSet(operand.flag(Operand.Flag.NEG), words)
                    || isSet(operand.flag(Operand.Flag.ABS), words)
                    || (Access.writes(access) && Access.isDisplaced(access))) {
                return true;
            }
        }
        return false;
    }

    private long seed(Form form, int[] words) {
        long seed = form.instruction().mnemonic().hashCode();
        for (Modifier modifier : form.modifiers()) {
            seed = LaneArithmetic.mix(seed, modifier.field().get(words));
        }
        for (int value = 0; value < form.operands().length; value++) {
            int access = code.operand(instruction, firstValue + value);
            int marks = (Access.use(access) & Use.READ) == Use.READ_HIGH ? 1 : 0;
            marks = marks << 1 | ((Access.use(access) & Use.WRITE) == Use.WRITE_HIGH ? 1 : 0);
            for (int flag : form.operands()[value].flags()) {
                marks = marks << 1 | (isSet(flag, words) ? 1 : 0);
            }
            seed = marks == 0 ? seed : LaneArithmetic.mix(seed + value, marks);
        }
        return seed;
    }

    /** A result that goes to {@code null}. */
    private static boolean isDiscarded(Form form, int value) {
        return value < form.operands().length && (form.operands()[value].use() & Use.WRITE) != 0;
    }

    private static boolean isRegister(int access) {
        int first = Access.first(access);
        return Access.isUsed(access) && (first < Access.SCALARS || first == Access.SCC || first >= Access.FIRST_VGPR);
    }

    private static BoundOperand registers(int access) {
        return BoundOperand.ofRegisters(Access.first(access), Access.count(access));
    }

    private static boolean isSet(int bit, int[] words) {
        return bit >= 0 && (words[bit / Integer.SIZE] >>> bit & 1) != 0;
    }
}
