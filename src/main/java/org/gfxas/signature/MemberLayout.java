package org.gfxas.signature;

import static org.gfxas.elf.Rounding.alignTo;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.signature.CType.Member;
import org.gfxas.signature.CType.Packing;

/** Places the members of a struct or union, or the arguments of a kernel, one by one. */
public final class MemberLayout {
    private final boolean union;
    private final List<Member> members = new ArrayList<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private long end;
    private long alignment = 1;

    public MemberLayout(boolean union) {
        this.union = union;
    }

    /** The boundary is the type's alignment, unless an attribute changes it. */
    public void add(String name, CType type, long boundary, int position) {
        type.requireSize(position);
        Integer earlier = name.isEmpty() ? null : positions.putIfAbsent(name, position);
        if (earlier != null) {
            throw new SourceError(Message.error(position, "the name '" + name + "' is given twice")
                    .withNote(earlier, "it is first given here"));
        }
        long offset = union ? 0 : alignTo(end, boundary);
        members.add(new Member(name, type, offset, position));
        end = Math.max(end, offset + type.size());
        alignment = Math.max(alignment, boundary);
        if (end > CType.LARGEST) {
            throw new SourceError(position, "the arguments pass the limit of 1 GiB");
        }
    }

    /** The struct or union, padded to its alignment. */
    public CType toType(String name, long leastAlignment, boolean packed, Language language) {
        long boundary = Math.max(alignment, leastAlignment);
        // C++ gives an empty struct a byte.
        long size = alignTo(members.isEmpty() && language == Language.HIP ? 1 : end, boundary);
        Packing packing = Packing.PLAIN_DATA;
        for (Member member : members) {
            if (member.type().packing() != Packing.PLAIN_DATA) {
                packing = packed ? Packing.HOLDS_ALIGNED : Packing.STAYS_ALIGNED;
            }
        }
        return new CType(CType.Category.RECORD, name, size, boundary, Set.of(), null, members(), packing);
    }

    List<Member> members() {
        return List.copyOf(members);
    }

    long end() {
        return end;
    }

    long alignment() {
        return alignment;
    }
}
