package org.gfxas.flow.lane;

import static org.gfxas.metadata.KernelMetadata.LARGEST_WORKGROUP;

import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.EntryLocation;
import org.gfxas.descriptor.EntryRegisters;
import org.gfxas.descriptor.EntryValue;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Property;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.decode.Access;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Launch;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.WorkgroupSize;
import org.gfxas.target.Feature;
import org.gfxas.target.Target;
import org.jspecify.annotations.Nullable;

/**
 * What the registers of a work-group hold when it starts: the ids of its work-items, and arguments that all waves share.
 *
 * @param descriptor null for code that is entered with anything in its registers
 * @param isGuess whether the size is only one that the kernel allows. The work-items then lie in one row, and their other ids
 *     are not known.
 */
public record Start(@Nullable KernelDescriptor descriptor, WorkgroupSize size, boolean isGuess, int waveSize) {
    // The number of the wave, in its trap register.
    private static final int WAVE_BIT = 25;
    private static final long WAVE_MASK = 31;

    /** Two waves, of which nothing is known. */
    public static Start unknown(int waveSize) {
        return new Start(null, new WorkgroupSize(2 * waveSize, 1, 1), false, waveSize);
    }

    /** With the size of its launch, or else with the largest that its metadata and its registers allow. */
    public static Start of(Kernel kernel, Launch launch, Target target) {
        KernelMetadata entry = kernel.metadata();
        WorkgroupSize size = launch.workgroupOf(entry);
        int most = launch.mostItems(entry);
        int fitting = kernel.descriptor().isSet(DescriptorField.TG_SPLIT)
                ? LARGEST_WORKGROUP
                : Math.min(kernel.descriptor().mostWorkItems(target), LARGEST_WORKGROUP);
        boolean isGuess = size == null || size.items() > LARGEST_WORKGROUP;
        return new Start(
                kernel.descriptor(),
                size == null || isGuess ? new WorkgroupSize(Math.min(most, Math.max(fitting, 1)), 1, 1) : size,
                isGuess,
                kernel.descriptor().waveSize());
    }

    /** For a guess. */
    public Start withItems(int items) {
        return new Start(descriptor, new WorkgroupSize(items, 1, 1), isGuess, waveSize);
    }

    /** Whether the kernel asks for more ids than that of a row, and the shape of its work-group is not known. */
    public boolean hasUnknownIds() {
        return isGuess && descriptor != null && descriptor.entryRegisters().find(EntryValue.WORKITEM_ID_Y) != null;
    }

    public boolean isUnknown() {
        return descriptor == null;
    }

    public Waves waves() {
        return new Waves((size.items() + waveSize - 1) / waveSize, waveSize);
    }

    void loadInto(LaneMachine machine, InstructionSet set) {
        Waves waves = waves();
        LaneArithmetic arithmetic = machine.arithmetic;
        machine.reset(waves.all(), waves.all());
        machine.set(Demand.SKIPPING, LaneValue.ZERO);
        if (descriptor == null) {
            return;
        }
        for (int register = 0; register < Access.EXEC; register++) {
            machine.set(register, LaneValue.numbered(LaneVector.of(LaneArithmetic.mix(-1, register))));
        }
        long[] lanes = new long[waves.count()];
        long[] numbers = new long[waves.count()];
        for (int wave = 0; wave < lanes.length; wave++) {
            lanes[wave] = -1L >>> Long.SIZE - Math.min(size.items() - waves.firstItem(wave), waveSize);
            numbers[wave] = (long) wave << WAVE_BIT;
        }
        LaneValue exec = LaneValue.of(new LaneVector(waves.shift(), lanes));
        machine.set(Access.EXEC, arithmetic.word(exec, 0));
        machine.set(Access.EXEC + 1, arithmetic.word(exec, 1));
        if (descriptor.processor().has(Feature.ARCHITECTED_SGPRS)) {
            LaneVector wave = new LaneVector(waves.shift(), numbers);
            machine.set(
                    set.get(Property.FIRST_TTMP) + EntryRegisters.TTMP_OF_WAVE_ID,
                    new LaneValue(wave, LaneVector.of(LaneValue.WORD & ~(WAVE_MASK << WAVE_BIT)), wave));
        }
        loadOwnValues(machine, descriptor);
    }

    /** Those that differ from wave to wave. */
    private void loadOwnValues(LaneMachine machine, KernelDescriptor kernel) {
        for (EntryLocation place : kernel.entryRegisters().places()) {
            if (place.enabled() && place.file() == RegisterFile.VGPR) {
                int register = Access.FIRST_VGPR + place.first();
                LaneValue others = place.firstBit() > 0 ? machine.get(register) : LaneValue.ZERO;
                machine.set(register, withId(machine.arithmetic, others, place));
            } else if (place.enabled() && place.value().differsByWave()) {
                machine.set(place.first(), machine.arithmetic.anything);
            }
        }
    }

    private LaneValue withId(LaneArithmetic arithmetic, LaneValue others, EntryLocation place) {
        EntryValue id = place.value();
        int stride =
                id == EntryValue.WORKITEM_ID_X ? 1 : id == EntryValue.WORKITEM_ID_Y ? size.x() : size.x() * size.y();
        int side = id == EntryValue.WORKITEM_ID_X ? size.x() : id == EntryValue.WORKITEM_ID_Y ? size.y() : size.z();
        long[] bits = LaneVector.room(arithmetic.waves, 0);
        for (int item = 0; item < bits.length; item++) {
            bits[item] = others.bits(item) | (long) (item / stride % side) << place.firstBit();
        }
        long own = !isGuess || id == EntryValue.WORKITEM_ID_X ? 0 : (1L << place.bitCount()) - 1 << place.firstBit();
        LaneValue value = new LaneValue(
                new LaneVector(0, bits).compact(arithmetic.waves),
                LaneVector.of(others.unknown(0) | own),
                LaneVector.ZERO);
        return value.isKnown() ? LaneValue.of(value.bits) : arithmetic.withNumbers(value, arithmetic.anything.numbers);
    }
}
