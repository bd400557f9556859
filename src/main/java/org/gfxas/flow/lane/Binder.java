package org.gfxas.flow.lane;

import java.util.ArrayList;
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

    /** SDWA selects a byte with 0 to 3, a half with 4 and 5, and all with 6. */
    private static final int FIRST_HALF = 4;

    private static final int WHOLE = 6;

    private final DecodedCode code;
    private final LaneArithmetic arithmetic;
    private final ImplicitAccesses implicit;
    private final boolean[] hopeless;
    private final BoundForms forms;
    private @Nullable InstructionDecoder decoder;

    // Of the instruction, or the half of one, at hand.
    private int instruction;
    private int firstValue;

    Binder(
            DecodedCode code,
            LaneArithmetic arithmetic,
            ImplicitAccesses implicit,
            BoundForms forms,
            boolean[] hopeless) {
        this.hopeless = hopeless;
        this.code = code;
        this.forms = forms;
        this.arithmetic = arithmetic;
        this.implicit = implicit;
    }

    /** Two for a dual or packed instruction, and none for a word that is no instruction. */
    List<Computation> bind(int number) {
        Form form = start(number);
        if (form == null) {
            return List.of();
        } else if (form.encoding().half() == Encoding.Half.NEITHER) {
            BoundForm bound = forms.of(form);
            Computation whole = bind(bound, code.operandCount(instruction));
            return isPacked(bound, whole) ? List.of(half(bound, whole, 0), half(bound, whole, 1)) : List.of(whole);
        }
        decoder = decoder != null ? decoder : new InstructionDecoder(code.set(), arithmetic.waves.size());
        Decoded both = decoder.decode(code.image().words(), code.word(instruction), code.end(instruction));
        Form second = Objects.requireNonNull(Objects.requireNonNull(both).secondForm());
        Computation first = bind(forms.of(form), form.operands().length);
        firstValue = form.operands().length;
        return List.of(first, bind(forms.of(second), second.operands().length));
    }

    /** For an instruction that goes to LDS, only what tells which bytes it touches. Its formula takes none of {@code a}, {@code b} and {@code c}. */
    List<Computation> bindAddress(int number) {
        Form form = start(number);
        if (form == null) {
            return List.of();
        }
        BoundForm bound = forms.of(form);
        int[] words = code.words(instruction);
        Formula formula = formulaOf(bound, words);
        List<BoundOperand> none = List.of();
        return List.of(new Computation(formula, inputs(bound, formula, words, none, none), none, none, 0, true));
    }

    BoundOperand register(Implicit register) {
        return registers(implicit.of(register, Use.READ));
    }

    /** Returns its form, unless it is no instruction or lacks operands. */
    private @Nullable Form start(int number) {
        instruction = number;
        firstValue = 0;
        Form form = code.form(instruction);
        return form == null || code.operandCount(instruction) < form.operands().length ? null : form;
    }

    private Computation bind(BoundForm bound, int values) {
        Form form = bound.form;
        int[] words = code.words(instruction);
        List<BoundOperand> results = new ArrayList<>(2);
        List<BoundOperand> sources = new ArrayList<>(values);
        for (int value = 0; value < values; value++) {
            int access = code.operand(instruction, firstValue + value);
            if (Access.writes(access) || isDiscarded(form, value)) {
                results.add(result(bound, access, words));
            } else {
                sources.add(source(bound, value, words));
            }
        }
        if (code.reads(instruction, Implicit.VCC)) {
            sources.add(register(Implicit.VCC));
        }
        Formula formula = formulaOf(bound, words);
        @Nullable BoundOperand[] inputs = inputs(bound, formula, words, results, sources);
        for (int value = 0; value < values; value++) {
            int access = code.operand(instruction, firstValue + value);
            if (Access.reads(access) && (Access.writes(access) || isDiscarded(form, value))) {
                sources.add(registers(access));
            }
        }
        addImplicitSources(sources);
        if (bound.readsLane && formula != Formula.NONE && !formula.has(Formula.Output.SIZE)) {
            sources.add(BoundOperand.of(arithmetic.lane()));
        }
        return new Computation(formula, inputs, results, sources, seed(form, words), isOpaque(code, instruction));
    }

    private Formula formulaOf(BoundForm bound, int[] words) {
        return hopeless[instruction] || departs(bound, words) ? Formula.NONE : bound.formula;
    }

    private static boolean isPacked(BoundForm bound, Computation whole) {
        return bound.isPacked
                && whole.formula().has(Formula.Output.D)
                && whole.results().get(0).count() == 1;
    }

    /** The low half comes first, and the high half keeps it. */
    private Computation half(BoundForm bound, Computation whole, int half) {
        long picks = bound.form.modifier(BoundForm.PACKED_SELECTS.get(half), code.words(instruction));
        @Nullable BoundOperand[] inputs = whole.inputs().clone();
        for (BoundForm.Input input : bound.inputs) {
            if (input.kind() == BoundForm.Kind.SOURCE) {
                int offset = (int) (picks >> input.index() & 1) * Short.SIZE;
                inputs[input.step()] = whole.sources().get(input.index()).part(offset, Short.SIZE, Rest.ZEROED);
            }
        }
        BoundOperand result =
                whole.results().get(0).part(half * Short.SIZE, Short.SIZE, half == 0 ? Rest.ZEROED : Rest.KEPT);
        return new Computation(whole.formula(), inputs, List.of(result), whole.sources(), whole.seed(), false);
    }

    private void addImplicitSources(List<BoundOperand> sources) {
        if (code.reads(instruction, Implicit.SCC)) {
            sources.add(register(Implicit.SCC));
        }
        if (code.reads(instruction, Implicit.EXEC) && code.changesScalars(instruction)) {
            sources.add(register(Implicit.EXEC));
        }
    }

    /** By step, for the formula of the form or for none. */
    private @Nullable BoundOperand[] inputs(
            BoundForm bound, Formula formula, int[] words, List<BoundOperand> results, List<BoundOperand> sources) {
        @Nullable BoundOperand[] inputs = new BoundOperand[formula.steps().size()];
        System.arraycopy(bound.constants, 0, inputs, 0, inputs.length);
        for (int i = 0; inputs.length > 0 && i < bound.inputs.size(); i++) {
            BoundForm.Input input = bound.inputs.get(i);
            inputs[input.step()] = switch (input.kind()) {
                case SOURCE -> sources.get(input.index());
                case RESULT -> results.get(input.index());
                case SCC -> register(Implicit.SCC);
                case EXEC -> register(Implicit.EXEC);
                case M0 -> register(Implicit.M0);
                case LANE -> BoundOperand.of(arithmetic.lane());
                case UNKNOWN -> BoundOperand.of(arithmetic.anything);
                case FIELD -> field(input, bound.form, words);
            };
        }
        return inputs;
    }

    private BoundOperand field(BoundForm.Input input, Form form, int[] words) {
        // The second half of a dual instruction names only modifiers.
        int register = firstValue == 0 ? input.register(code, instruction) : BoundForm.ABSENT;
        if (register >= 0) {
            return BoundOperand.ofRegisters(register, 1);
        }
        return BoundOperand.of(
                register == BoundForm.HIDDEN ? arithmetic.anything : LaneValue.of(form.modifier(input.name(), words)));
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

    private BoundOperand source(BoundForm bound, int value, int[] words) {
        Form form = bound.form;
        int access = code.operand(instruction, firstValue + value);
        BoundOperand whole = Access.isDisplaced(access)
                ? BoundOperand.of(anything(access))
                : isRegister(access) ? registers(access) : BoundOperand.of(constant(form, value, access));
        Operand operand = operand(form, value);
        Field select = bound.selects[Math.min(value, bound.selects.length - 1)];
        if (select != null) {
            boolean signed = isSet(operand.flag(Operand.Flag.SEXT), words);
            return selected(whole, select.get(words), signed ? Rest.SIGN_EXTENDED : Rest.ZEROED);
        }
        boolean isHigh = Access.isUsed(access)
                ? (Access.use(access) & Use.READ) == Use.READ_HIGH
                : isSet(operand.flag(Operand.Flag.HI), words);
        return isHigh && Access.count(access) == 1 ? whole.part(Short.SIZE, Short.SIZE, Rest.ZEROED) : whole;
    }

    private BoundOperand result(BoundForm bound, int access, int[] words) {
        if (!Access.isUsed(access)) {
            return BoundOperand.ofRegisters(0, 0);
        }
        BoundOperand whole = registers(access);
        Field select = bound.resultSelect;
        int use = Access.use(access) & Use.WRITE;
        if (Access.first(access) < Access.FIRST_VGPR || Access.count(access) > 1) {
            return whole;
        } else if (select != null) {
            int unused = Math.min(bound.form.encoding().read("dst_unused", words), Rest.KEPT.ordinal());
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
        NamedRegister aperture = Access.isUsed(access) ? code.set().register(APERTURE_REGISTER) : null;
        if (aperture != null && Access.first(access) == aperture.code()) {
            return LaneValue.of(isWide ? BoundForm.APERTURE << Integer.SIZE : 0);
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

    private boolean departs(BoundForm bound, int[] words) {
        Form form = bound.form;
        for (int i = 0; i < bound.departures.size(); i++) {
            Modifier modifier = bound.departures.get(i);
            if (modifier.field().get(words) != 0 || form.requires(modifier)) {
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
