package org.gfxas.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gfxas.elf.Header;
import org.gfxas.kernel.TracedFile;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Target;

/** Checks that the inputs are objects for one GPU, and finds the {@code e_flags} that suit them all. */
final class HeaderMerger {
    private final LinkErrors errors;

    private final CodeObjectVersion version;

    /** The first input, and those that changed the flags. An input that does not suit the flags is at odds with one. */
    private final List<TracedFile> witnesses = new ArrayList<>();

    private int flags;

    private HeaderMerger(TracedFile first, LinkErrors errors) {
        this.errors = errors;
        version = versionOf(first);
        witnesses.add(first);
        flags = flagsOf(first);
    }

    static int mergeFlags(List<TracedFile> inputs, LinkErrors errors) {
        for (TracedFile input : inputs) {
            Optional<String> refusal = refusal(input.file().header());
            if (refusal.isPresent()) {
                errors.inObject(input, refusal.get());
            }
        }
        if (errors.any()) {
            return 0;
        }
        HeaderMerger merger = new HeaderMerger(inputs.get(0), errors);
        for (TracedFile input : inputs) {
            merger.merge(input);
        }
        return merger.flags;
    }

    /** Why no link can take a file with this header; empty if one can. */
    static Optional<String> refusal(Header header) {
        if (header.kind() != Header.Kind.RELOCATABLE) {
            return Optional.of("this is already linked; give the objects or sources that it was made from");
        }
        if (header.osAbi() == Header.OS_ABI_PAL || header.osAbi() == Header.OS_ABI_MESA3D) {
            return Optional.of("PAL and Mesa objects are not supported; only HSA objects can be linked");
        }
        if (header.osAbi() != Header.OS_ABI_HSA) {
            return Optional.of("this is not an HSA object; assemble it for the triple amdgcn-amd-amdhsa");
        }
        return CodeObjectVersion.ofAbiVersion(header.abiVersion()).isEmpty()
                ? Optional.of("ABI version " + header.abiVersion() + " is no known code object version")
                : Optional.empty();
    }

    private void merge(TracedFile input) {
        if (versionOf(input) != version) {
            errors.inObject(
                    input,
                    "cannot link code object " + versionOf(input) + " with "
                            + witnesses.get(0).name() + ", which is " + version
                            + "; build both with the same -mcode-object-version");
            return;
        }
        int own = flagsOf(input);
        for (TracedFile witness : witnesses) {
            int rival = flagsOf(witness);
            if (version.mergeFlags(rival, own).isEmpty()) {
                errors.inObject(
                        input,
                        "cannot link code for " + describe(version, own, rival) + " with " + witness.name()
                                + ", which is for " + describe(version, rival, own)
                                + "; build both for the same target");
                return;
            }
        }
        int merged = version.mergeFlags(flags, own).orElseThrow();
        if (merged != flags) {
            flags = merged;
            witnesses.add(input);
        }
    }

    private static int flagsOf(TracedFile input) {
        return input.file().header().flags();
    }

    private static CodeObjectVersion versionOf(TracedFile input) {
        return CodeObjectVersion.ofAbiVersion(input.file().header().abiVersion())
                .orElseThrow();
    }

    /** The target id, and the raw flags where the id does not tell them from the rival's. */
    private static String describe(CodeObjectVersion version, int flags, int rival) {
        String id = idOf(version, flags);
        return id.equals(idOf(version, rival)) ? id + " (e_flags 0x" + Integer.toHexString(flags) + ")" : id;
    }

    private static String idOf(CodeObjectVersion version, int flags) {
        Optional<Target> target = version.target(flags);
        return target.isPresent() ? target.get().shortId() : "a processor that is newer than this gfxas";
    }
}
