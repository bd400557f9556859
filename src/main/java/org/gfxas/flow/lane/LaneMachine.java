package org.gfxas.flow.lane;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.gfxas.collect.IntList;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.lane.BoundInstruction.Content;
import org.gfxas.flow.lane.BoundOperand.Rest;
import org.gfxas.isa.Formula;
import org.gfxas.isa.Formula.Output;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Operator;
import org.gfxas.isa.Traffic;
import org.gfxas.isa.Unit;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/** The registers of a whole work-group. It runs an instruction for some of the waves, by its {@link Computation}s. */
final class LaneMachine {
    private static final LaneValue FIRST_LANE = LaneValue.of(1);

    final LaneArithmetic arithmetic;
    final Waves waves;

    private final DecodedCode code;
    private final Binder binder;
    private final LaneValue allLanes;
    private final BoundOperand exec;
    private final BoundOperand scc;

    /** By instruction, from its second use on. Unrolled code has very many that run once, and would take most of the memory. */
    private final @Nullable BoundInstruction[] bound;

    private final BitSet used = new BitSet();

    /** Null stands for {@link LaneArithmetic#anything}. */
    private final @Nullable LaneValue[] registers = new LaneValue[Access.REGISTERS];

    private final IntList inUse = new IntList();

    /** An instruction reads all its sources before it writes. */
    private final List<Content> writes = new ArrayList<>();

    /** What the instruction that runs has read so far. */
    private final List<Content> reads = new ArrayList<>();

    private int running;

    /** The waves that have not ended. What the others hold does not matter. */
    private int alive;

    /** Takes, by instruction, whether it must not use its formula. */
    LaneMachine(DecodedCode code, LaneArithmetic arithmetic, BoundForms forms, boolean[] hopeless) {
        this.code = code;
        this.arithmetic = arithmetic;
        waves = arithmetic.waves;
        binder = new Binder(code, arithmetic, new ImplicitAccesses(code, waves.size()), forms, hopeless);
        bound = new BoundInstruction[code.count()];
        allLanes = LaneValue.of(waves.lanes());
        exec = binder.register(Implicit.EXEC);
        scc = binder.register(Implicit.SCC);
    }

    /** Forgets all registers, and sets which waves run from now on. */
    void reset(int runningWaves, int aliveWaves) {
        running = runningWaves;
        reads.clear();
        alive = aliveWaves;
        while (!inUse.isEmpty()) {
            registers[inUse.removeLast()] = null;
        }
    }

    int alive() {
        return alive;
    }

    LaneValue get(int register) {
        LaneValue value = registers[register];
        return value != null ? value : arithmetic.anything;
    }

    void set(int register, LaneValue value) {
        if (registers[register] == null) {
            inUse.add(register);
        }
        registers[register] = value;
    }

    LaneValue read(Implicit register) {
        return read(binder.register(register));
    }

    /** The running waves lose what they had in these registers. */
    void forget(int first, int end) {
        for (int i = 0; i < inUse.size(); i++) {
            if (inUse.get(i) >= first && inUse.get(i) < end) {
                store(inUse.get(i), arithmetic.anything);
            }
        }
    }

    /** As a function does that is not seen. */
    void forgetAllButExec() {
        forget(0, Access.EXEC);
        forget(Access.SCC, Access.SCC + 1);
        forget(Access.FIRST_VGPR, Access.REGISTERS);
    }

    void run(int instruction) {
        BoundInstruction last = bind(instruction);
        if (!last.wouldRepeat(this, running)) {
            compute(instruction, last);
        }
        for (Content write : last.writes) {
            store(write.register(), write.value());
        }
    }

    private void compute(int instruction, BoundInstruction into) {
        reads.clear();
        writes.clear();
        LaneValue lanes = lanesOf(instruction, allLanes);
        for (int i = 0; i < into.computations.size(); i++) {
            new Run(into.computations.get(i)).write(instruction, lanes);
        }
        boolean isPartial = !hasAllLanes(lanes);
        into.writes = writes.toArray(new Content[writes.size()]);
        for (int i = 0; i < into.writes.length; i++) {
            int register = into.writes[i].register();
            if (register < Access.FIRST_VGPR && maySkip(instruction)) {
                into.writes[i] = new Content(register, arithmetic.anything);
            } else if (register >= Access.FIRST_VGPR && isPartial) {
                into.writes[i] =
                        new Content(register, arithmetic.blend(lanes, into.writes[i].value(), source(register)));
            }
        }
        into.reads = reads.toArray(new Content[reads.size()]);
        into.running = running;
    }

    /** Every register that a result depends on is read through this. */
    private LaneValue source(int register) {
        LaneValue value = get(register);
        reads.add(new Content(register, value));
        return value;
    }

    /** For an instruction that goes to LDS, before it runs. */
    Transfer transfer(int instruction, Output use, boolean withData) {
        List<Computation> computations = withData ? bind(instruction).computations : binder.bindAddress(instruction);
        LaneValue lanes = lanesOf(instruction, FIRST_LANE);
        if (computations.isEmpty()) {
            return new Transfer(instruction, use, arithmetic.anything, new int[1], Extent.of(FIRST_LANE), lanes, null);
        }
        Run run = new Run(computations.get(0));
        int[] offsets = new int[run.formula.count(Output.OFFSETS)];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = (int) run.value(run.formula.step(Output.OFFSETS, i)).bits(0);
        }
        LaneValue data = withData ? run.data(instruction) : null;
        LaneValue size = run.output(Output.SIZE);
        Extent extent = run.formula.has(Output.PADDING)
                ? new Extent(size, run.output(Output.PIECE), run.output(Output.PADDING))
                : Extent.of(size);
        return new Transfer(instruction, use, run.output(use), offsets, extent, lanes, data);
    }

    /** The numbers of all that an instruction reads. */
    LaneVector numbersOfSources(int instruction) {
        List<Computation> computations = bind(instruction).computations;
        return computations.isEmpty() ? arithmetic.anything.numbers : new Run(computations.get(0)).numbers();
    }

    private BoundInstruction bind(int instruction) {
        BoundInstruction known = bound[instruction];
        if (known == null) {
            known = new BoundInstruction(binder.bind(instruction));
            bound[instruction] = used.get(instruction) ? known : null;
            used.set(instruction);
        }
        return known;
    }

    /** Takes those of an instruction that ignores {@code exec}. */
    private LaneValue lanesOf(int instruction, LaneValue otherwise) {
        LaneValue lanes = code.reads(instruction, Implicit.EXEC) ? read(exec) : otherwise;
        if (!maySkip(instruction)) {
            return lanes;
        }
        LaneValue skips = source(Demand.SKIPPING);
        LaneValue left = arithmetic.apply(Operator.SELECT, skips, LaneValue.ZERO, lanes);
        return arithmetic.withNumbers(left, arithmetic.mix(lanes.numbers, skips.numbers));
    }

    private boolean maySkip(int instruction) {
        return code.has(Operation.SET_SKIPPING)
                && code.unit(instruction).isVector()
                && !source(Demand.SKIPPING).equals(LaneValue.ZERO);
    }

    private boolean hasAllLanes(LaneValue lanes) {
        for (int rest = running; rest != 0; rest &= rest - 1) {
            if (lanes.bits(waves.firstItem(Waves.first(rest))) != waves.lanes()) {
                return false;
            }
        }
        return true;
    }

    /** In the running waves only. */
    void store(int register, LaneValue value) {
        LaneValue old = registers[register];
        set(register, running == alive || old == null ? value : arithmetic.blend(running, value, old));
    }

    private LaneValue read(BoundOperand operand) {
        LaneValue value = operand.constant();
        if (value == null) {
            value = source(operand.first());
            value = operand.count() > 1 ? arithmetic.pair(value, source(operand.first() + 1)) : value;
        }
        return operand.isPart()
                ? extend(arithmetic.apply(Operator.SHIFT_RIGHT, value, operand.offset()), operand)
                : value;
    }

    /** From the width of a part to a word. */
    private LaneValue extend(LaneValue value, BoundOperand part) {
        int spare = Long.SIZE - part.width();
        Operator back = part.rest() == Rest.SIGN_EXTENDED ? Operator.SHIFT_RIGHT_SIGNED : Operator.SHIFT_RIGHT;
        return arithmetic.word(arithmetic.apply(back, arithmetic.apply(Operator.SHIFT_LEFT, value, spare), spare), 0);
    }

    /** One computation on today's registers. It works out only what is asked for. */
    private final class Run {
        private final Computation computation;
        private final Formula formula;
        private final @Nullable LaneValue[] values;
        private @Nullable LaneVector numbers;

        Run(Computation computation) {
            this.computation = computation;
            formula = computation.formula();
            values = new LaneValue[computation.inputs().length];
        }

        void write(int instruction, LaneValue lanes) {
            LaneValue test = formula.has(Output.TEST) ? mask(output(Output.TEST), lanes) : null;
            List<BoundOperand> results = computation.results();
            for (int i = 0; i < results.size(); i++) {
                Output output = i == 0 ? Output.D : formula.has(Output.D2) ? Output.D2 : Output.CARRY;
                LaneValue value = i == 0 && test != null ? test : formula.has(output) ? output(output) : null;
                if (output == Output.CARRY && value != null) {
                    value = mask(value, lanes);
                } else if (value == null
                        && code.unit(instruction) == Unit.VECTOR_ALU
                        && results.get(i).first() < Access.SCALARS) {
                    value = mask(arithmetic.anything, lanes);
                }
                write(results.get(i), value, i);
            }
            if (formula.has(Output.SKIPS)) {
                write(BoundOperand.ofRegisters(Demand.SKIPPING, 1), output(Output.SKIPS), 0);
            }
            if (code.writes(instruction, Implicit.SCC)) {
                LaneValue flag = formula.has(Output.NEW_SCC) ? output(Output.NEW_SCC) : null;
                write(scc, flag != null ? flag : arithmetic.apply(Operator.AND, arithmetic.anything, 1), -1);
            }
            if (code.writes(instruction, Implicit.EXEC)) {
                if (formula.has(Output.NEW_EXEC)) {
                    int count = Math.min(exec.count(), results.get(0).count());
                    write(
                            BoundOperand.ofRegisters(exec.first(), count > 0 ? count : exec.count()),
                            output(Output.NEW_EXEC),
                            0);
                } else {
                    boolean compares = code.unit(instruction).isVectorAlu();
                    write(exec, test != null || !compares ? test : mask(arithmetic.anything, lanes), 0);
                }
            }
        }

        /** A lane that is off gives 0. */
        private LaneValue mask(LaneValue bits, LaneValue lanes) {
            return arithmetic.apply(Operator.AND, arithmetic.ballot(bits), lanes, lanes);
        }

        private void write(BoundOperand result, @Nullable LaneValue whole, int index) {
            LaneValue value = whole != null && result.isPart() ? inPlace(whole, result) : whole;
            for (int i = 0; i < result.count(); i++) {
                LaneValue word = value == null || i > 1 ? arithmetic.anything : arithmetic.word(value, i);
                if (!word.isKnown()) {
                    boolean isScalar = result.first() < Access.FIRST_VGPR;
                    LaneVector own = isScalar ? numbers().byWave(waves) : numbers();
                    word = arithmetic.withNumbers(
                            word, arithmetic.mix(own, LaneVector.of(LaneArithmetic.mix(index + 2, i))));
                }
                writes.add(new Content(result.first() + i, word));
            }
        }

        private LaneValue inPlace(LaneValue value, BoundOperand part) {
            LaneValue moved = arithmetic.apply(Operator.SHIFT_LEFT, extend(value, part), part.offset());
            if (part.rest() != Rest.KEPT) {
                return moved;
            }
            long own = (1L << part.width()) - 1 << part.offset();
            // If one instruction writes both halves, the rest is the half that waits to be written.
            boolean waits = !writes.isEmpty() && writes.get(0).register() == part.first();
            LaneValue rest = waits ? writes.remove(0).value() : source(part.first());
            return arithmetic.apply(Operator.OR, arithmetic.apply(Operator.AND, rest, ~own), moved, moved);
        }

        LaneValue output(Output output) {
            return formula.has(output) ? value(formula.step(output, 0)) : arithmetic.anything;
        }

        LaneValue value(int number) {
            LaneValue value = values[number];
            if (value == null) {
                BoundOperand input = computation.inputs()[number];
                value = input != null ? read(input) : compute(formula.steps().get(number));
                values[number] = value;
            }
            return value;
        }

        private LaneValue compute(Formula.Step step) {
            LaneValue x = value(step.x());
            if (step.operator() == Operator.SELECT && x.isKnown() && x.shift() == LaneVector.UNIFORM) {
                return value(x.bits(0) != 0 ? step.y() : step.z());
            }
            return arithmetic.apply(step.operator(), x, value(step.y()), value(step.z()));
        }

        LaneVector numbers() {
            if (numbers == null) {
                LaneVector seed = LaneVector.of(computation.seed());
                numbers = computation.isOpaque()
                        ? arithmetic.mix(seed, arithmetic.anything.numbers)
                        : mixSources(seed, -1);
            }
            return numbers;
        }

        /** A store's data is its sources but for the address, or the part of one that it stores. A copy's also depends on its modifiers. */
        LaneValue data(int instruction) {
            if (formula.has(Output.STORED)) {
                BoundOperand part =
                        computation.sources().get(1).part(output(Output.STORED).bits(0));
                LaneVector whole = source(part.first()).numbers;
                LaneVector otherwise = part.offset() == 0 ? whole : arithmetic.mix(whole, LaneVector.of(part.offset()));
                LaneValue stored = arithmetic.withNumbers(read(part), otherwise);
                return new LaneValue(stored.bits, stored.unknown, arithmetic.mix(LaneVector.ZERO, stored.numbers));
            }
            Traffic traffic = code.traffic(instruction);
            boolean startsWithAddress =
                    traffic == Traffic.FLAT || traffic == Traffic.ASYNC || code.find(instruction, "addr") == 0;
            LaneVector seed = LaneVector.of(traffic.isCopy() ? computation.seed() : 0);
            return LaneValue.numbered(mixSources(seed, startsWithAddress ? 0 : -1));
        }

        private LaneVector mixSources(LaneVector seed, int skipped) {
            LaneVector mixed = seed;
            List<BoundOperand> sources = computation.sources();
            for (int i = 0; i < sources.size(); i++) {
                BoundOperand source = sources.get(i);
                LaneValue constant = source.constant();
                mixed = constant == null ? mixed : arithmetic.mix(mixed, constant.numbers);
                for (int k = 0; i != skipped && k < source.count(); k++) {
                    mixed = arithmetic.mix(mixed, source(source.first() + k).numbers);
                }
            }
            return mixed;
        }
    }
}
