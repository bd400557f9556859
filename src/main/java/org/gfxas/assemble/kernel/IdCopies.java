package org.gfxas.assemble.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.gfxas.assemble.object.FragmentOffset;
import org.gfxas.descriptor.EntryLocation;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.signature.DerivedDescriptor;
import org.jspecify.annotations.Nullable;

/**
 * The first instructions of a kernel whose user SGPRs are padded. The hardware puts the work-group's ids after the
 * padding, so they are copied to where they would lie without it:
 *
 * <pre>
 * s_mov_b32 s2, s14    // workgroup_id_x
 * s_mov_b32 s3, s15    // workgroup_id_y
 * </pre>
 *
 * Any line of the kernel can enable an id, so the copies are written at the end of the source, in a place kept for them.
 */
final class IdCopies implements Supplier<String> {
    private final String kernel;
    private final SignatureOutput output;
    private @Nullable FragmentOffset place;
    private List<String> written = List.of();
    private int branchToStart = Message.NOWHERE;

    IdCopies(String kernel, SignatureOutput output) {
        this.kernel = kernel;
        this.output = output;
    }

    void keepPlace(int position) {
        place = output.reserve(this, position);
    }

    /** Notes a branch that would run the copies again. */
    void watch(MachineCode code, int position) {
        if (place != null && output.branchesTo(code, kernel)) {
            branchToStart = position;
        }
    }

    /** Takes the descriptor as it is known before the layout. */
    void write(DerivedDescriptor descriptor) {
        if (place != null) {
            written = neededBy(descriptor);
            output.writeAt(place, written);
        }
    }

    /** Throws unless they are right for the final descriptor. */
    void verify(DerivedDescriptor descriptor, int position) {
        if (!written.equals(neededBy(descriptor))) {
            throw new SourceError(
                    position,
                    "where the work-group's ids lie must not depend on the size of code, or on a processor that is named"
                            + " later; give .amdhsa_user_sgpr_count");
        } else if (!written.isEmpty() && branchToStart != Message.NOWHERE) {
            throw new SourceError(
                    branchToStart,
                    "on " + descriptor.processor() + ", '" + kernel + "' begins with copies of the work-group's ids,"
                            + " which must run once; branch to a label on the kernel's first line");
        }
    }

    /** For the expanded source. The alignment adds no byte, but makes LLVM too leave distances across this place open. */
    @Override
    public String get() {
        StringBuilder text = new StringBuilder();
        for (String line : written) {
            text.append('\t').append(line).append('\n');
        }
        return text + "\t.p2align 2\n";
    }

    /** Each id moves down, so none is lost in this order. */
    private static List<String> neededBy(DerivedDescriptor descriptor) {
        List<String> lines = new ArrayList<>();
        for (EntryLocation arrival : descriptor.entryRegisters().places()) {
            EntryLocation wanted = descriptor.atFirstLine().find(arrival.value());
            if (wanted != null && wanted.first() != arrival.first()) {
                lines.add("s_mov_b32 " + wanted.operand() + ", " + arrival.operand());
            }
        }
        return lines;
    }
}
