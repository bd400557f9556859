package org.gfxas.link;

import java.util.List;
import java.util.Optional;
import org.gfxas.elf.Header;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Setting;
import org.gfxas.target.Target;

/** Checks that the inputs are objects for one GPU, and finds the {@code e_flags} that suit them all. */
final class HeaderMerger {
    private final Problems problems;

    /** The input that the merged flags last changed with, which is the one that a later input is at odds with. */
    private LinkInput witness;

    private int flags;

    private HeaderMerger(LinkInput first, Problems problems) {
        this.problems = problems;
        witness = first;
        flags = first.object().header().flags();
    }

    static int mergeFlags(List<LinkInput> inputs, Problems problems) {
        for (LinkInput input : inputs) {
            checkKind(input, problems);
        }
        if (problems.any()) {
            return 0;
        }
        HeaderMerger merger = new HeaderMerger(inputs.get(0), problems);
        for (LinkInput input : inputs) {
            merger.merge(input);
        }
        return merger.flags;
    }

    private static void checkKind(LinkInput input, Problems problems) {
        Header header = input.object().header();
        if (header.kind() != Header.Kind.RELOCATABLE) {
            problems.inObject(input, "this is already linked; give the objects or sources that it was made from");
        } else if (header.osAbi() == Header.OS_ABI_PAL || header.osAbi() == Header.OS_ABI_MESA3D) {
            problems.inObject(input, "PAL and Mesa objects are not supported; only HSA objects can be linked");
        } else if (header.osAbi() != Header.OS_ABI_HSA) {
            problems.inObject(input, "this is not an HSA object; assemble it for the triple amdgcn-amd-amdhsa");
        } else if (CodeObjectVersion.ofAbiVersion(header.abiVersion()).isEmpty()) {
            problems.inObject(input, "ABI version " + header.abiVersion() + " is no known code object version");
        }
    }

    private void merge(LinkInput input) {
        CodeObjectVersion version = versionOf(witness);
        int other = input.object().header().flags();
        if (versionOf(input) != version) {
            problems.inObject(
                    input,
                    "cannot link code object " + versionOf(input) + " with " + witness.name() + ", which is " + version
                            + "; build both with the same -mcode-object-version");
        } else if (other != flags && !mergeTargets(version, input, other)) {
            problems.inObject(
                    input,
                    "cannot link code for " + describe(version, other, flags) + " with " + witness.name()
                            + ", which is for " + describe(version, flags, other)
                            + "; build both for the same target");
        }
    }

    private boolean mergeTargets(CodeObjectVersion version, LinkInput input, int other) {
        Target mine = version.target(flags).orElse(null);
        Target theirs = version.target(other).orElse(null);
        int generic = CodeObjectVersion.genericVersionOf(flags);
        if (mine == null
                || theirs == null
                || !version.isAtLeast(CodeObjectVersion.V4)
                || mine.processor() != theirs.processor()
                || generic != CodeObjectVersion.genericVersionOf(other)
                || !agree(mine.xnack(), theirs.xnack())
                || !agree(mine.sramecc(), theirs.sramecc())) {
            return false;
        }
        Setting xnack = mine.xnack() == Setting.ANY ? theirs.xnack() : mine.xnack();
        Setting sramecc = mine.sramecc() == Setting.ANY ? theirs.sramecc() : mine.sramecc();
        if (xnack != mine.xnack() || sramecc != mine.sramecc()) {
            flags ^= version.flags(mine) ^ version.flags(Target.of(mine.processor(), xnack, sramecc));
            witness = input;
        }
        return true;
    }

    private static boolean agree(Setting one, Setting other) {
        return one == other || one == Setting.ANY || other == Setting.ANY;
    }

    private static CodeObjectVersion versionOf(LinkInput input) {
        return CodeObjectVersion.ofAbiVersion(input.object().header().abiVersion())
                .orElseThrow();
    }

    /** The target id, and the raw flags where the id does not tell them from the rival's. */
    private static String describe(CodeObjectVersion version, int flags, int rival) {
        String id = idOf(version, flags);
        return id.equals(idOf(version, rival)) ? id + " (e_flags 0x" + Integer.toHexString(flags) + ")" : id;
    }

    private static String idOf(CodeObjectVersion version, int flags) {
        Optional<Target> target = version.target(flags);
        return target.isPresent() ? target.get().shortId() : "an unknown processor";
    }
}
