package org.gfxas.assemble.kernel;

import static org.gfxas.assemble.kernel.BitSelection.ALL_BITS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.state.IdUse;
import org.gfxas.descriptor.EntryLocation;
import org.gfxas.descriptor.EntryRegisters;
import org.gfxas.descriptor.EntryValue;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.target.Processor;
import org.jspecify.annotations.Nullable;

/**
 * Makes sure that an id which shares its register is taken out before it is used. On gfx942, {@code v0} has the
 * work-item's x, y and z in 10 bits each, and each of their names stands for all of it:
 *
 * <pre>
 * v_bfe_u32 v1, k.workitem_id_y, 10, 10    // only y is left
 * v_lshrrev_b32 v2, 10, k.workitem_id_y    // z is left too, so whatever reads v2 must mask it
 * v_add_u32 v3, 1, k.workitem_id_x         // right only if the kernel enables neither y nor z
 * </pre>
 *
 * A later line can still enable an id, so reads are noted as they come, and judged at the end of the source.
 */
final class PackedIds {
    private final String kernel;
    private final Map<EntryValue, EntryLocation> places;
    private final List<IdRead> reads = new ArrayList<>();

    /** By register, as {@link Access} numbers them: the results that are not yet the id alone. */
    private final Map<Integer, IdRead> unfinished = new HashMap<>();

    private @Nullable Overwrite overwrite;

    /** Every path to the current line has written {@code v0}. */
    private boolean surelyOverwritten;

    /** The labels further on that a branch reaches with {@code v0} perhaps unwritten. */
    private final List<SourceSymbol> bypasses = new ArrayList<>();

    /** One instruction's read of an id's register, or of what an earlier read made of it. */
    private static final class IdRead {
        final IdUse use;
        final EntryLocation place;
        final @Nullable IdRead earlier;
        final int position;

        /** The position of the instruction that has the name. */
        final int origin;

        /** The bits of the id's register that are left in the result, and how far they have moved down. */
        long bits;

        int shift;

        /** The id's lowest bit has been bit 0 at some step. */
        boolean aligned;

        /** Its result is read in turn, and is judged there. */
        boolean continued;

        @Nullable
        Overwrite overwrite;

        IdRead(IdUse use, EntryLocation place, @Nullable IdRead earlier, int position) {
            this.use = use;
            this.place = place;
            this.earlier = earlier;
            this.position = position;
            origin = earlier == null ? position : earlier.origin;
            bits = earlier == null ? ALL_BITS : earlier.bits;
            shift = earlier == null ? 0 : earlier.shift;
            aligned = earlier == null ? place.firstBit() == 0 : earlier.aligned;
        }

        void apply(BitSelection selection) {
            shift = Math.min(shift + selection.shift(), Integer.SIZE);
            bits &= selection.mask() << shift;
            aligned |= shift == place.firstBit();
        }

        boolean lostTheId() {
            return (bits & bitsOf(place)) == 0;
        }

        boolean isDone(long foreignBits) {
            return aligned && (bits & foreignBits) == 0 && !lostTheId();
        }
    }

    /**
     * The last write of {@code v0}. Where no path bypasses it, the name that was written means the new value.
     *
     * @param id x, if the plain register was written
     * @param reaches no jump or end lies between it and the current line
     */
    private record Overwrite(EntryValue id, int position, boolean reaches) {}

    /** Takes the places of the values that the kernel has named, which grow as it is read. */
    PackedIds(String kernel, Map<EntryValue, EntryLocation> places) {
        this.kernel = kernel;
        this.places = places;
    }

    /** Whether an instruction with no id's name may still touch {@code v0} or an unfinished result, or end a block. */
    boolean mustRead(MachineCode code) {
        for (int register : unfinished.keySet()) {
            if (register < Access.FIRST_VGPR || code.mayNameVgpr(register - Access.FIRST_VGPR)) {
                return true;
            }
        }
        return code.mayNameVgpr(0) || code.form().instruction().operation().endsBlock();
    }

    /** Notes the current instruction, in which these names stand, and which may branch to a label. */
    void add(OperandTracker operands, List<IdUse> uses, @Nullable SourceSymbol label, int position) {
        Map<Integer, IdRead> results = new HashMap<>();
        if (surelyOverwritten && removeDefinedBypasses()) {
            surelyOverwritten = false;
        }
        int count = operands.current().valueCount();
        for (int value = 0; value < count; value++) {
            if (Access.reads(operands.access(value))) {
                readByName(operands, value, uses, position, results);
                readResults(operands, value, position, results);
            }
        }
        for (int value = 0; value < count; value++) {
            if (Access.writes(operands.access(value))) {
                boolean named = value == 0 && !uses.isEmpty() && uses.get(0).leads();
                write(operands.access(value), named ? uses.get(0).id() : EntryValue.WORKITEM_ID_X, position);
            }
        }
        unfinished.putAll(results);
        if (label != null && !label.isDefined() && !surelyOverwritten) {
            bypasses.add(label);
        }
        if (overwrite != null
                && !operands.current().form().instruction().operation().runsOn()) {
            overwrite = new Overwrite(overwrite.id, overwrite.position, false);
            endBypassingPaths();
        }
    }

    /** Reports each instruction that names an id and gets something else. */
    void finish(EntryRegisters entry, Processor processor, Reporter reporter) {
        Set<Integer> reported = new HashSet<>();
        for (IdRead read : reads) {
            long foreign = foreignBits(read.place, entry);
            boolean wasDone = read.earlier == null ? foreign == 0 : read.earlier.isDone(foreign);
            // What follows from a finished id is the code's own business.
            read.aligned |= wasDone;
            read.bits = wasDone ? bitsOf(read.place) : read.bits;
            boolean wrong = read.overwrite != null || read.lostTheId() || (!read.continued && !read.isDone(foreign));
            if (wrong && reported.add(read.origin)) {
                reporter.report(describe(read, processor));
            }
        }
    }

    private void readByName(
            OperandTracker operands, int value, List<IdUse> uses, int position, Map<Integer, IdRead> results) {
        for (IdUse use : uses) {
            EntryLocation place = Objects.requireNonNull(places.get(use.id()));
            Overwrite last = place.file() == RegisterFile.VGPR ? overwrite : null;
            boolean wasWritten = last != null && last.id == use.id();
            if (!place.fillsItsRegisters()
                    && (value == 0 || !use.leads())
                    && operands.covers(value, place.registers())
                    && !(wasWritten && surelyOverwritten)) {
                IdRead read = new IdRead(use, place, null, position);
                read.overwrite = last != null && last.reaches && !wasWritten ? last : null;
                follow(read, operands, value, results);
            }
        }
    }

    private void readResults(OperandTracker operands, int value, int position, Map<Integer, IdRead> results) {
        int access = operands.access(value);
        for (int part = 0; part < Access.count(access) && !unfinished.isEmpty(); part++) {
            IdRead earlier = unfinished.get(Access.first(access) + part);
            if (earlier != null) {
                earlier.continued = true;
                follow(new IdRead(earlier.use, earlier.place, earlier, position), operands, value, results);
            }
        }
    }

    private void follow(IdRead read, OperandTracker operands, int value, Map<Integer, IdRead> results) {
        reads.add(read);
        BitSelection selection = BitSelection.of(operands, value);
        if (selection != null) {
            read.apply(selection);
            if (!read.isDone(~bitsOf(read.place))) {
                results.put(Access.first(operands.access(selection.destination())), read);
            }
        }
    }

    private void write(int access, EntryValue id, int position) {
        for (int part = 0; part < Access.count(access) && !unfinished.isEmpty(); part++) {
            unfinished.remove(Access.first(access) + part);
        }
        if (Access.first(access) == Access.FIRST_VGPR) {
            overwrite = new Overwrite(id, position, true);
            endBypassingPaths();
        }
    }

    /** For a write or a jump: no path from the labels above runs on past it with {@code v0} unwritten. */
    private void endBypassingPaths() {
        if (!surelyOverwritten) {
            removeDefinedBypasses();
            surelyOverwritten = true;
        }
    }

    /** Returns whether there were any. */
    private boolean removeDefinedBypasses() {
        int kept = 0;
        for (SourceSymbol label : bypasses) {
            if (!label.isDefined()) {
                bypasses.set(kept++, label);
            }
        }
        boolean any = kept < bypasses.size();
        bypasses.subList(kept, bypasses.size()).clear();
        return any;
    }

    /** Those below the id, and those of the ids above it. A work-item's id that is not enabled is 0, and does no harm there. */
    private static long foreignBits(EntryLocation own, EntryRegisters entry) {
        long foreign = BitSelection.lowBits(own.firstBit());
        for (EntryLocation other : entry.places()) {
            if (other.firstBit() > own.firstBit()
                    && other.file() == own.file()
                    && (other.enabled() || other.file() != RegisterFile.VGPR)) {
                foreign |= bitsOf(other);
            }
        }
        return foreign;
    }

    private static long bitsOf(EntryLocation place) {
        return BitSelection.lowBits(place.bitCount()) << place.firstBit();
    }

    private Message describe(IdRead read, Processor processor) {
        String name = kernel + "." + read.place.value().id();
        String fact =
                name + " is " + read.place.bits() + " of a register that it shares with other ids on " + processor;
        if (read.overwrite != null) {
            return Message.error(read.use.position(), fact + ", which is overwritten by now; take the id out first")
                    .withNote(read.overwrite.position, "the register is written here");
        }
        String cure = read.place.file() == RegisterFile.VGPR
                ? "'v_lshrrev_b32 ID, NAME.shift, NAME' and 'v_and_b32 ID, NAME.mask, ID', where ID is a free VGPR"
                : "'s_lshr_b32 ID, NAME, NAME.shift' and 's_and_b32 ID, ID, NAME.mask', where ID is a free SGPR";
        String fault = read.lostTheId() ? ", and other bits are taken here" : "";
        Message error =
                Message.error(read.use.position(), fact + fault + "; take it out with " + cure.replace("NAME", name));
        return read.earlier == null ? error : error.withNote(read.position, "the result is used here");
    }
}
