package org.gfxas.assemble.kernel;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.assemble.state.RegisterScopes;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.EntryLocation;
import org.gfxas.descriptor.EntryRegisters;
import org.gfxas.descriptor.EntryValue;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.elf.Rounding;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Property;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterRange;
import org.gfxas.signature.DerivedDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * The registers that the names in one {@code .gfxas_kernel} stand for. A source is read once, so a name gets its register
 * at its first use, by the settings up to there. What comes later must not move it:
 *
 * <pre>
 * v_mov_b32 v1, k.workgroup_id_x             // s2, after the kernarg pointer
 * s_load_dword s6, k.dispatch_ptr, 4         // an error: this would take s[0:1], and push the id to s4
 * </pre>
 */
final class KernelRegisters {
    private static final List<EntryValue> WORKGROUP_IDS =
            List.of(EntryValue.WORKGROUP_ID_X, EntryValue.WORKGROUP_ID_Y, EntryValue.WORKGROUP_ID_Z);

    /** The values at entry that the code has named. */
    final Map<EntryValue, EntryLocation> places = new EnumMap<>(EntryValue.class);

    private final String kernel;
    private final List<Pin> pins = new ArrayList<>();

    /** For each file, the lowest register that has been given out. */
    private final Map<RegisterFile, Integer> lowest = new EnumMap<>(RegisterFile.class);

    /**
     * A name that has its register.
     *
     * @param value null for a register that was free
     */
    private record Pin(String name, @Nullable EntryValue value, RegisterRange registers, int position) {}

    KernelRegisters(String kernel) {
        this.kernel = kernel;
    }

    /** A copy. */
    Set<EntryValue> used() {
        Set<EntryValue> used = EnumSet.noneOf(EntryValue.class);
        used.addAll(places.keySet());
        return used;
    }

    boolean anyIsFixed() {
        return !pins.isEmpty();
    }

    /** Takes the descriptor with this value among the {@link #used} ones. */
    EntryLocation fix(EntryValue value, DerivedDescriptor descriptor, int position) {
        String name = kernel + "." + value.shortId();
        DescriptorField field = value.field();
        EntryLocation place = descriptor.atFirstLine().place(value);
        if (place == null || place.file() == null) {
            throw new SourceError(position, descriptor.processor() + " sets up no " + value.id());
        } else if (!place.enabled()) {
            throw new SourceError(
                    position,
                    value == EntryValue.PRELOADED_ARGUMENTS
                            ? "kernel '" + kernel + "' preloads nothing; begin it with .gfxas_preload"
                            : name + " needs " + field.directive() + " " + value.enabledFrom()
                                    + ", but the kernel sets it to " + descriptor.get(field));
        }
        String setting = field.directive() + " " + Math.max(1, value.enabledFrom());
        requireUnmoved(descriptor, name, "begin the kernel with '" + setting + "'", position);
        pins.add(new Pin(name, value, place.registers(), position));
        places.put(value, place);
        return place;
    }

    /**
     * The lowest registers that a scope has given back, or else the next above all that are set up at entry, named in the
     * kernel or used so far. None has a name outside the kernel.
     */
    RegisterRange allocate(
            String name,
            RegisterFile file,
            long count,
            RegisterScopes scopes,
            DerivedDescriptor descriptor,
            int position) {
        if (count < 1) {
            throw new SourceError(position, "the count of registers must be 1 or more, not " + count);
        }
        InstructionSet set = InstructionSet.of(descriptor.processor().canonicalName());
        long atEntry = file == RegisterFile.SGPR
                ? descriptor.atFirstLine().sgprs()
                : file == RegisterFile.VGPR ? descriptor.atFirstLine().vgprs() : 0;
        long free = Math.max(
                Math.max(atEntry, descriptor.registersNamed(file)),
                scopes.pool().end(file));
        int even = count > 1 && set.has(Property.EVEN_TUPLES) ? 2 : 1;
        int boundary = Math.max(even, file.alignment((int) Math.min(count, Short.MAX_VALUE)));
        BitSet taken = new BitSet();
        taken.set(0, (int) free);
        taken.andNot(scopes.pool().reusable(file));
        taken.set(0, (int) atEntry);
        long lowestFree = firstFit(taken, count, boundary);
        taken.or(scopes.namedOutside(file));
        long first = firstFit(taken, count, boundary);
        if (count > set.get(file.count()) - first) {
            String skipped = first > lowestFree ? ", past those that have a name outside the kernel" : "";
            throw new SourceError(
                    position,
                    "'" + name + "' needs " + count + " from " + file.prefix() + first + " on" + skipped + "; "
                            + file.describeLimit(set));
        }
        RegisterRange registers = RegisterRange.of(file, (int) first, (int) count);
        scopes.allocate(name, registers, RegisterRange.of(file, (int) free, (int) Math.max(0, first - free)), position);
        if (first < lowest.getOrDefault(file, Integer.MAX_VALUE)) {
            lowest.put(file, (int) first);
            pins.add(new Pin(name, null, registers, position));
        }
        return registers;
    }

    private static long firstFit(BitSet taken, long count, int boundary) {
        long first = 0;
        for (int next = taken.nextSetBit(0); next >= 0 && next - first < count; next = taken.nextSetBit((int) first)) {
            first = Rounding.alignTo(taken.nextClearBit(next), boundary);
        }
        return first;
    }

    /** Where a cluster is wider than one work-group, the register of the work-group's id has the cluster's. */
    void refuseIdsOfClusters(List<Node> clusterSizes) {
        for (Pin pin : pins) {
            int axis = pin.value == null ? -1 : WORKGROUP_IDS.indexOf(pin.value);
            if (axis >= 0
                    && axis < clusterSizes.size()
                    && clusterSizes.get(axis) instanceof Scalar size
                    && size.bits() > 1) {
                throw new SourceError(Message.error(
                                pin.position,
                                pin.name
                                        + " would be the id of the cluster; write the plain register for that, and take the work-group's place in it from ttmp6")
                        .withNote(size.position(), "a cluster has several work-groups along this axis"));
            }
        }
    }

    void requireUnmoved(DerivedDescriptor descriptor, String setting, int position) {
        requireUnmoved(descriptor, setting, "give it at the start of the kernel", position);
    }

    /** Throws, once, if a register that has a name is no longer what it was. The cause is at the position. */
    private void requireUnmoved(DerivedDescriptor descriptor, String cause, String cure, int position) {
        EntryRegisters entry = descriptor.atFirstLine();
        for (int i = 0; i < pins.size(); i++) {
            Pin pin = pins.get(i);
            String change = pin.value == null ? overlap(pin, descriptor) : move(pin, entry.find(pin.value));
            if (change != null) {
                pins.clear();
                throw new SourceError(Message.error(position, cause + " would " + change + "; " + cure)
                        .withNote(pin.position, "'" + pin.name + "' gets its register here"));
            }
        }
    }

    private static @Nullable String move(Pin pin, @Nullable EntryLocation now) {
        if (now == null) {
            return "turn off " + pin.name + ", which is used already";
        }
        // The first equals() of a record takes a JVM milliseconds to link.
        return now.registers().spell().equals(pin.registers.spell())
                ? null
                : "move " + pin.name + " from " + pin.registers.spell() + ", where it is used already, to "
                        + now.operand();
    }

    /** A value that is there only because scratch has a size may be overwritten. */
    private static @Nullable String overlap(Pin pin, DerivedDescriptor descriptor) {
        for (EntryLocation place : descriptor.atFirstLine().places()) {
            if (place.enabled()
                    && place.file() == pin.registers.file()
                    && place.first() + place.count() > pin.registers.first()
                    && descriptor.isAskedFor(place.value())) {
                return "put " + place.value().id() + " among the registers that are given out, from '" + pin.name
                        + "' on";
            }
        }
        return null;
    }
}
