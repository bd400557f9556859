package org.gfxas.signature;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.signature.CType.Member;

/** A kernel's explicit arguments, laid out as they are added. */
public final class Signature {
    /** Structs that hold each other twice over would otherwise ask for more names than there is memory. */
    private static final int MOST_MEMBERS = 100_000;

    private final MemberLayout layout = new MemberLayout(false);
    private final List<Member> paths = new ArrayList<>();
    private int members;

    public void add(String name, CType declared, int position) {
        CType type = Passing.adjust(declared, position);
        layout.add(name, type, Passing.unwrap(type).alignment(), position);
        if (!name.isEmpty()) {
            addPaths(new Member(name, type, layout.end() - type.size(), position), "", 0);
        }
    }

    /** Each named argument and member, under a name such as {@code s.p} and with its offset in the segment. */
    public List<Member> paths() {
        return List.copyOf(paths);
    }

    MemberLayout layout() {
        return layout;
    }

    /** The members of a struct with no name belong to the one around it; those of an array, to its first element. */
    private void addPaths(Member member, String prefix, long base) {
        if (++members > MOST_MEMBERS) {
            throw new SourceError(member.position(), "the signature passes the limit of 100,000 arguments and members");
        }
        long offset = base + member.offset();
        String inside = prefix;
        if (!member.name().isEmpty()) {
            paths.add(new Member(prefix + member.name(), member.type(), offset, member.position()));
            inside += member.name() + ".";
        }
        for (Member inner : member.type().element().members()) {
            addPaths(inner, inside, offset);
        }
    }
}
