package org.gfxas.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.Header;
import org.gfxas.elf.OffloadBundle;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Setting;
import org.gfxas.target.Target;
import org.gfxas.target.TargetException;
import org.gfxas.target.TargetId;
import org.gfxas.target.TargetRequest;
import org.gfxas.text.Printable;

/** Picks the entries of an offload bundle that are for the target asked for. With none asked for, that is all. */
final class Bundles {
    private final TargetRequest request;
    private final Diagnostics diagnostics;

    Bundles(TargetRequest request, Diagnostics diagnostics) {
        this.request = request;
        this.diagnostics = diagnostics;
    }

    /** Empty exactly if an error was reported. */
    List<OffloadBundle.BundledFile> select(Bytes image) {
        List<OffloadBundle.BundledFile> forGpus = new ArrayList<>();
        try {
            for (OffloadBundle.BundledFile entry : OffloadBundle.read(image)) {
                if (entry.isForAmdgpu()) {
                    forGpus.add(entry);
                }
            }
        } catch (ElfFormatException e) {
            diagnostics.error(String.valueOf(e.getMessage()));
            return List.of();
        }
        List<OffloadBundle.BundledFile> chosen = new ArrayList<>();
        for (OffloadBundle.BundledFile entry : forGpus) {
            if (isWanted(entry)) {
                chosen.add(entry);
            }
        }
        if (chosen.isEmpty()) {
            diagnostics.error(
                    forGpus.isEmpty()
                            ? "the offload bundle holds no code for an AMD GPU"
                            : "the offload bundle holds no code for that target, only for " + targets(forGpus));
        }
        return chosen;
    }

    /** As {@link #select}, but more than one is an error. */
    List<OffloadBundle.BundledFile> selectOne(Bytes image) {
        List<OffloadBundle.BundledFile> chosen = select(image);
        if (chosen.size() <= 1) {
            return chosen;
        }
        diagnostics.error("the offload bundle holds code for " + targets(chosen) + "; choose one, as in -mcpu="
                + Printable.brief(chosen.get(0).target()));
        return List.of();
    }

    /** A runtime picks an entry by its id, and only then reads the target in its header. */
    void checkId(OffloadBundle.BundledFile entry, Header header) {
        Optional<CodeObjectVersion> version = CodeObjectVersion.ofAbiVersion(header.abiVersion());
        Optional<Target> built = version.isPresent() && version.get().isAtLeast(CodeObjectVersion.V4)
                ? version.get().target(header.flags())
                : Optional.empty();
        Optional<Target> named = targetOf(entry);
        if (built.isPresent() && named.isPresent() && !serves(built.get(), named.get())) {
            diagnostics.report(Message.of(
                    Check.LOADABLE,
                    Message.NOWHERE,
                    "the bundle offers this code object for " + Printable.brief(entry.target())
                            + ", but it was built for " + built.get().shortId() + "; bundle it under that id"));
        }
    }

    private static boolean serves(Target built, Target named) {
        return built.processor() == named.processor()
                && (built.xnack() == named.xnack() || built.xnack() == Setting.ANY)
                && (built.sramecc() == named.sramecc() || built.sramecc() == Setting.ANY);
    }

    /** Empty for a processor that is not known. */
    private static Optional<Target> targetOf(OffloadBundle.BundledFile entry) {
        try {
            return Optional.of(TargetId.parse(entry.target(), CodeObjectVersion.DEFAULT));
        } catch (TargetException unknown) {
            return Optional.empty();
        }
    }

    private boolean isWanted(OffloadBundle.BundledFile entry) {
        if (!request.hasProcessor()) {
            return true;
        }
        Target target = targetOf(entry).orElse(null);
        return target != null
                && target.processor() == request.processor()
                && target.xnack().agreesWith(request.xnack())
                && target.sramecc().agreesWith(request.sramecc());
    }

    private static String targets(List<OffloadBundle.BundledFile> entries) {
        List<String> targets = new ArrayList<>();
        for (OffloadBundle.BundledFile entry : entries) {
            targets.add(entry.target());
        }
        return Printable.brief(String.join(", ", targets));
    }
}
