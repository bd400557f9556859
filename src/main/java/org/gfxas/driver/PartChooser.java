package org.gfxas.driver;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gfxas.container.Container;
import org.gfxas.container.Embedded;
import org.gfxas.container.Embedded.Kind;
import org.gfxas.container.FileKind;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.ElfReader;
import org.gfxas.kernel.KernelNames;
import org.gfxas.target.Target;
import org.gfxas.target.TargetRequest;
import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/** Picks the code objects of a container by bundle, target and kernel. With none of those asked for, that is all. */
final class PartChooser {
    private static final int MOST_LISTED = 12;

    private final TargetRequest request;
    private final BinaryOptions options;
    private final Diagnostics diagnostics;
    private final Set<String> includedFiles;
    private boolean foundNone;

    /** Adds the kpacks that a container leads to to {@code includedFiles}. */
    PartChooser(Configuration configuration, Diagnostics diagnostics, Set<String> includedFiles) {
        this.includedFiles = includedFiles;
        this.request = configuration.settings().target();
        this.options = configuration.binaries();
        this.diagnostics = diagnostics;
    }

    /** Empty exactly if an error was reported. */
    List<Part> choose(InputFile container) {
        return choose(container, Set.of(Kind.CODE));
    }

    /** The same for parts of these kinds. Asking for a target or a kernel leaves only code. */
    List<Part> choose(InputFile container, Set<Kind> kinds) {
        diagnostics.turnTo(container);
        boolean onlyCode = request.hasProcessor() || !options.kernel().isEmpty();
        try {
            return withKernel(forTarget(list(container, onlyCode ? Set.of(Kind.CODE) : kinds), container));
        } catch (ElfFormatException e) {
            diagnostics.error(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            diagnostics.cannotRead(e);
        } catch (SourceError none) {
            diagnostics.report(none.message());
        }
        return List.of();
    }

    /** As {@link #choose}, but more than one is an error too. */
    @Nullable
    Part chooseOne(InputFile container) {
        List<Part> chosen = choose(container);
        if (chosen.size() > 1) {
            diagnostics.error(ambiguity(container, chosen));
        }
        return chosen.size() == 1 ? chosen.get(0) : null;
    }

    /** Whether the error was only that a sound container holds no code, or none for the target or in the bundle. */
    boolean foundNone() {
        return foundNone;
    }

    static String ambiguity(InputFile container, List<Part> parts) {
        Set<String> targets = targets(parts);
        if (targets.size() > 1) {
            return describe(container) + " holds code for " + listed(targets) + "; choose one, as in -mcpu="
                    + Printable.brief(parts.get(0).target());
        }
        List<String> labels = new ArrayList<>();
        for (Part part : parts) {
            labels.add("(" + part.label() + ")");
        }
        return describe(container) + " holds " + parts.size() + " such code objects: " + listed(labels)
                + "; choose one with --kernel or --bundle-number";
    }

    /** Empty for one that cannot be read, which has its error when it is used. */
    static Set<String> kernelsOf(Part part) throws IOException {
        try {
            return KernelNames.in(ElfReader.read(part.file().bytes().read()));
        } catch (ElfFormatException e) {
            return Set.of();
        }
    }

    private List<Part> list(InputFile file, Set<Kind> kinds) throws IOException, ElfFormatException {
        Container container = new Container(file.bytes());
        includedFiles.addAll(container.packs());
        for (String warning : container.warnings()) {
            diagnostics.report(Message.warning(Message.NOWHERE, warning));
        }
        PartNames names = new PartNames(file, container.bundleCount());
        List<Part> parts = new ArrayList<>();
        for (Embedded embedded : container.files()) {
            if (kinds.contains(embedded.kind())) {
                parts.add(names.name(embedded, targetOf(embedded)));
            }
        }
        if (parts.isEmpty()) {
            throw none(describe(file) + absence(file, container));
        } else if (container.hasUnlinkedCode() && !kinds.contains(Kind.UNREAD)) {
            diagnostics.report(Message.warning(
                    Message.NOWHERE, describe(file) + " also holds GPU code that is not linked, which is passed over"));
        }
        parts.removeIf(part -> options.bundleNumber() != 0
                && options.bundleNumber() != part.embedded().bundle());
        if (parts.isEmpty()) {
            throw none(describe(file) + " has no code in a bundle " + options.bundleNumber() + "; its bundles are 1 to "
                    + container.bundleCount());
        }
        return parts;
    }

    private static String absence(InputFile file, Container container) {
        Set<String> others = new LinkedHashSet<>();
        for (Embedded embedded : container.files()) {
            if (embedded.kind() == Kind.OTHER_ENTRY) {
                others.add(Printable.brief(embedded.target()));
            }
        }
        if (!others.isEmpty()) {
            return " holds no code for an AMD GPU, only entries for " + listed(others);
        }
        return " holds no code for an AMD GPU"
                + (container.hasUnlinkedCode()
                        ? " that is linked; with -fgpu-rdc, look in the program or library that it goes into"
                        : file.kind() == FileKind.HOST_ELF ? "; HIP keeps that in a section .hip_fatbin" : "");
    }

    private static String targetOf(Embedded embedded) throws IOException {
        if (embedded.kind() != Kind.CODE || embedded.bundle() != 0) {
            return embedded.target();
        }
        try {
            Optional<Target> target =
                    BundleIds.inHeader(ElfReader.header(embedded.contents().head(FileKind.HEAD)));
            return target.isPresent() ? target.get().shortId() : "unknown";
        } catch (ElfFormatException e) {
            return "unknown";
        }
    }

    /** As in a runtime, a generic entry serves where its bundle has none for the very processor. */
    private List<Part> forTarget(List<Part> parts, InputFile container) {
        if (!request.hasProcessor()) {
            return parts;
        }
        Set<List<Object>> served = new HashSet<>();
        for (Part part : parts) {
            if (fits(part, false) && part.embedded().bundle() != 0) {
                served.add(bundleOf(part));
            }
        }
        List<Part> chosen = new ArrayList<>();
        for (Part part : parts) {
            if (fits(part, !served.contains(bundleOf(part)))) {
                chosen.add(part);
            }
        }
        if (chosen.isEmpty()) {
            throw none(describe(container) + " holds no code for that target, only for " + listed(targets(parts)));
        }
        return chosen;
    }

    private boolean fits(Part part, boolean orGeneric) {
        Target target = BundleIds.parse(part.target()).orElse(null);
        return target != null
                && (target.processor() == request.processor()
                        || (orGeneric && target.processor().standsFor(request.processor())))
                && target.xnack().agreesWith(request.xnack())
                && target.sramecc().agreesWith(request.sramecc());
    }

    private List<Part> withKernel(List<Part> parts) throws IOException {
        if (options.kernel().isEmpty()) {
            return parts;
        }
        List<Part> chosen = new ArrayList<>();
        Set<String> others = new LinkedHashSet<>();
        for (Part part : parts) {
            Set<String> kernels = kernelsOf(part);
            if (kernels.contains(options.kernel())) {
                chosen.add(part);
            }
            others.addAll(kernels);
        }
        if (chosen.isEmpty()) {
            throw KernelNames.notAmong(options.kernel(), others);
        }
        return chosen;
    }

    private static List<Object> bundleOf(Part part) {
        return List.of(part.embedded().member(), part.embedded().bundle());
    }

    private static Set<String> targets(List<Part> parts) {
        Set<String> targets = new LinkedHashSet<>();
        for (Part part : parts) {
            targets.add(Printable.brief(part.target()));
        }
        return targets;
    }

    private static String listed(Iterable<String> items) {
        List<String> shown = new ArrayList<>();
        for (String item : items) {
            if (shown.size() <= MOST_LISTED) {
                shown.add(shown.size() < MOST_LISTED ? item : "and more");
            }
        }
        return String.join(", ", shown);
    }

    private static String describe(InputFile container) {
        return switch (container.kind()) {
            case BUNDLE -> "the offload bundle";
            case ARCHIVE -> "the archive";
            case KPACK -> "the kpack";
            default -> "this ELF file for a CPU";
        };
    }

    private SourceError none(String text) {
        foundNone = true;
        return new SourceError(Message.NOWHERE, text);
    }
}
