package org.gfxas.driver;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gfxas.check.ReplacementRules;
import org.gfxas.container.ByteRange;
import org.gfxas.container.Container;
import org.gfxas.container.EntrySlot;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.ElfReader;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.KernelNames;
import org.gfxas.kernel.TracedFile;
import org.gfxas.target.Target;
import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/** Finds the entry of a container whose place a new code object takes: the one for its target that has the same kernels. */
public final class Replacer {
    private final InputFile container;
    private final CodeObject fresh;
    private final InputFile freshFile;
    private final Diagnostics diagnostics;
    private final String name;
    private final Target target;
    private final Set<String> kernels;

    /** The code object that is replaced, and a view of the whole new file. */
    public record Swap(Part replaced, ByteRange file) {}

    Replacer(InputFile container, CodeObject fresh, InputFile freshFile, Diagnostics diagnostics) {
        this.container = container;
        this.fresh = fresh;
        this.freshFile = freshFile;
        this.diagnostics = diagnostics;
        name = freshFile.name();
        target = BundleIds.offered(fresh.target(), fresh.version());
        kernels = KernelNames.in(fresh.file());
    }

    /**
     * Null if a check has found that the host program could not use the new one. Throws a {@link SourceError} unless
     * there is just one such entry, and the new one fits.
     */
    @Nullable
    Swap swap(List<Part> parts) throws IOException {
        Part old = match(parts);
        EntrySlot slot = old.embedded().slot();
        if (slot == null) {
            throw refusal("(" + old.label() + ") lies in no bundle; replace that member with 'ar r'");
        }
        checkAgainst(old);
        if (diagnostics.anyError()) {
            return null;
        }
        try {
            ByteRange patched = slot.replace(freshFile.bytes().read());
            // The limits on inflating hold for a whole file, so only reading it shows that it can be read.
            new Container(patched);
            return new Swap(old, patched);
        } catch (EntrySlot.Refusal | ElfFormatException e) {
            throw refusal(name + " cannot take the place of (" + old.label() + "): " + e.getMessage());
        }
    }

    private void checkAgainst(Part old) throws IOException {
        try {
            ElfFile file = ElfReader.read(old.file().bytes().read());
            CodeObject before = CodeObject.read(new TracedFile(old.file().name(), file), Reporter.NONE);
            diagnostics.turnTo(freshFile);
            ReplacementRules.check(before, fresh, diagnostics);
            diagnostics.turnTo(container);
        } catch (ElfFormatException e) {
            reportUnreadable(old, String.valueOf(e.getMessage()));
        } catch (SourceError e) {
            reportUnreadable(old, e.message().text());
        }
    }

    private void reportUnreadable(Part old, String why) {
        diagnostics.report(Message.of(
                Check.ARGS_CHANGED,
                Message.NOWHERE,
                "nothing tells which arguments the host program passes to (" + old.label() + "): " + why));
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
