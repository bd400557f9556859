package org.gfxas.driver;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.OffloadBundle;
import org.gfxas.target.CodeObjectVersion;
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

    private boolean isWanted(OffloadBundle.BundledFile entry) {
        if (!request.hasProcessor()) {
            return true;
        }
        try {
            Target target = TargetId.parse(entry.target(), CodeObjectVersion.DEFAULT);
            return target.processor() == request.processor()
                    && target.xnack().agreesWith(request.xnack())
                    && target.sramecc().agreesWith(request.sramecc());
        } catch (TargetException unknown) {
            return false;
        }
    }

    private static String targets(List<OffloadBundle.BundledFile> entries) {
        List<String> targets = new ArrayList<>();
        for (OffloadBundle.BundledFile entry : entries) {
            targets.add(entry.target());
        }
        return Printable.brief(String.join(", ", targets));
    }
}
