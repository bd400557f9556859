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
        CType type = ArgumentAbi.adjust(declared, position);
        layout.add(name, type, ArgumentAbi.alignment(type), position);
        int named = paths.size();
        addPaths(new Member(name, type, layout.end() - type.size(), position), "", 0);
        if (name.isEmpty()) {
            // Its members count towards the limit, but have no symbols.
            paths.subList(named, paths.size()).clear();
        }
    }

    /** Each named argument and member, under a name such as {@code s.p} and with its offset in the segment. */
    public List<Member> paths() {
        return List.copyOf(paths);
    }

    /** The index of the first argument that lies otherwise in another reading of the same text; -1 if none does. */
    public int firstDifference(Signature other) {
        List<Member> mine = layout.members();
        List<Member> theirs = other.layout.members();
        for (int i = 0; i < mine.size(); i++) {
            CType own = mine.get(i).type();
            CType twin = theirs.get(i).type();
            if (!liesAlike(mine.get(i), theirs.get(i))
                    || ArgumentAbi.pointeeAlignment(own) != ArgumentAbi.pointeeAlignment(twin)) {
                return i;
            }
        }
        return -1;
    }

    private static boolean liesAlike(Member one, Member other) {
        boolean alike = one.offset() == other.offset()
                && one.type().size() == other.type().size();
        List<Member> inner = one.type().element().members();
        for (int i = 0; alike && i < inner.size(); i++) {
            alike = liesAlike(inner.get(i), other.type().element().members().get(i));
        }
        return alike;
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
