package org.gfxas.driver;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gfxas.container.Embedded;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.kernel.KernelNames;
import org.gfxas.target.Target;
import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/** Finds the entry of a container whose place a new code object takes: the one for its target that has the same kernels. */
public final class Replacer {
    private final InputFile container;
    private final String name;
    private final Target target;
    private final Set<String> kernels;

    /** The code object that is replaced, and the change to its file. */
    public record Swap(Part replaced, Embedded.Overwrite overwrite) {}

    Replacer(InputFile container, String name, ElfFile codeObject, Target target) {
        this.container = container;
        this.name = name;
        this.target = target;
        kernels = KernelNames.in(codeObject);
    }

    /** Throws a {@link SourceError} unless there is just one such entry, and the new one fits. */
    Swap swap(List<Part> parts, Bytes contents) throws IOException {
        Part old = match(parts);
        Embedded.BundleSeat seat = old.file().seat();
        if (seat == null) {
            throw refusal("(" + old.label() + ") lies in no bundle; replace that member with 'ar r'");
        }
        Embedded.Overwrite overwrite = seat.replace(contents);
        if (overwrite.excess() > 0) {
            throw refusal(name + " does not fit in the place of (" + old.label() + "): its bundle would need "
                    + overwrite.excess() + " bytes more than the " + seat.room() + " that it has");
        }
        return new Swap(old, overwrite);
    }

    private Part match(List<Part> parts) throws IOException {
        List<Part> exact = new ArrayList<>();
        List<Part> served = new ArrayList<>();
        String nearMiss = null;
        boolean anyForTarget = false;
        for (Part part : parts) {
            Optional<Target> named = BundleIds.parse(part.target());
            if (named.isPresent() && BundleIds.serves(target, named.get())) {
                anyForTarget = true;
                Set<String> own = PartChooser.kernelsOf(part);
                if (own.equals(kernels)) {
                    (named.get().equals(target) ? exact : served).add(part);
                } else if (nearMiss == null && !Collections.disjoint(own, kernels)) {
                    nearMiss = "; (" + part.label() + ") " + difference(own);
                }
            }
        }
        List<Part> found = exact.isEmpty() ? served : exact;
        if (found.size() > 1) {
            throw refusal(PartChooser.ambiguity(container, found));
        } else if (found.isEmpty()) {
            throw refusal(
                    anyForTarget
                            ? "no code object for " + target.shortId() + " has the kernels of " + name
                                    + (nearMiss == null ? "" : nearMiss)
                            : "there is no code object that " + name + ", which is for " + target.shortId()
                                    + ", could stand in for");
        }
        return found.get(0);
    }

    private String difference(Set<String> own) {
        String extra = firstNotIn(own, kernels);
        return extra != null
                ? "also has " + Printable.quote(extra)
                : "lacks " + Printable.quote(String.valueOf(firstNotIn(kernels, own)));
    }

    private static @Nullable String firstNotIn(Set<String> names, Set<String> others) {
        for (String name : names) {
            if (!others.contains(name)) {
                return name;
            }
        }
        return null;
    }

    private static SourceError refusal(String text) {
        return new SourceError(Message.NOWHERE, text);
    }
}
