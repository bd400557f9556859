package org.gfxas.driver;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gfxas.container.Compression;
import org.gfxas.container.Embedded.Kind;
import org.gfxas.container.OffloadBundle;
import org.gfxas.container.OffloadBundle.Entry;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.disassemble.Disassembler;
import org.gfxas.elf.Bytes;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.TracedFile;
import org.gfxas.link.Linker;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Setting;
import org.gfxas.target.Target;
import org.gfxas.target.TargetException;
import org.jspecify.annotations.Nullable;

/** One call of the API that works on finished files. {@link Run} has those that build and check, and {@link DiffRun} compares. */
public final class BinaryRun {
    private static final byte[] NO_OUTPUT = {};

    private final Configuration options;
    private final Diagnostics diagnostics;
    private final InputReader reader;

    /** What came of a run, with a value that is empty after an error. */
    public record Valued<T>(Outcome outcome, T value) {}

    /** The parts of a container, and {@link PartChooser#foundNone}. */
    public record Listed(List<Part> parts, boolean foundNone) {}

    public BinaryRun(Configuration options) {
        this.options = options;
        SourceMap sources = new SourceMap();
        diagnostics = new Diagnostics(options, sources);
        reader = new InputReader(options, sources, diagnostics);
    }

    /** The code objects, and the other entries of their bundles. */
    public Valued<Listed> contents(InputFile input) {
        PartChooser chooser = reader.chooser();
        List<Part> parts = partsOf(input, Set.of(Kind.CODE, Kind.OTHER_ENTRY), chooser);
        return new Valued<>(reader.outcome(NO_OUTPUT), new Listed(parts, chooser.foundNone()));
    }

    private List<Part> partsOf(InputFile input, Set<Kind> kinds, PartChooser chooser) {
        diagnostics.turnTo(input);
        if (!input.kind().isContainer()) {
            diagnostics.error(
                    input.isBinary()
                            ? "this is a single object or code object, so there is nothing to take out"
                            : "this is no host program, library, object, archive, offload bundle or kpack");
        }
        List<Part> parts = diagnostics.anyError() ? List.of() : chooser.choose(input, kinds);
        return diagnostics.anyError() ? List.of() : parts;
    }

    public Outcome disassemble(InputFile input) {
        TracedFile unit =
                reader.readBinary(input, "so there is nothing to disassemble; for bare machine code, add --raw-text");
        try {
            if (unit != null && !options.binaries().kernel().isEmpty()) {
                CodeObject.read(unit, Reporter.NONE).only(options.binaries().kernel());
            }
            return reader.outcome(unit == null ? null : disassembler().disassemble(unit.file()));
        } catch (SourceError e) {
            return failure(e.message());
        }
    }

    public Outcome disassembleMachineCode(InputFile input) {
        diagnostics.turnTo(input);
        try {
            if (input.isBinary()) {
                throw new SourceError(
                        Message.NOWHERE, "this is no raw machine code; disassemble it without --raw-text");
            }
            Target target = options.settings().target().resolve();
            return reader.outcome(disassembler().disassemble(input.bytes().read(), target));
        } catch (TargetException e) {
            diagnostics.error("machine code does not tell its processor; pass one, as in -mcpu=gfx942");
        } catch (IOException e) {
            diagnostics.cannotRead(e);
        } catch (SourceError e) {
            diagnostics.report(e.message());
        }
        return reader.outcome(null);
    }

    public Valued<Optional<Replacer.Swap>> replace(InputFile container, InputFile codeObject) {
        TracedFile fresh = readSingle(codeObject, "replace a code object");
        Target target = fresh == null ? null : targetOf(fresh);
        if (fresh != null && Linker.takes(fresh.file())) {
            diagnostics.error("this object is not linked; build it without -c");
        }
        List<Part> parts = diagnostics.anyError() ? List.of() : partsOf(container, Set.of(Kind.CODE), reader.chooser());
        Replacer.Swap swap = null;
        try {
            if (fresh != null && target != null && !parts.isEmpty()) {
                swap = new Replacer(container, CodeObject.read(fresh, Reporter.NONE), codeObject, diagnostics)
                        .swap(parts);
            }
        } catch (IOException e) {
            diagnostics.cannotRead(e);
        } catch (SourceError e) {
            diagnostics.report(e.message());
        }
        return new Valued<>(reader.outcome(NO_OUTPUT), Optional.ofNullable(swap));
    }

    public Outcome bundle(List<InputFile> codeObjects) {
        Map<Target, InputFile> earlier = new LinkedHashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (InputFile input : codeObjects) {
            TracedFile unit = readSingle(input, "go into a bundle");
            Target target = unit == null ? null : targetOf(unit);
            if (unit != null && target != null) {
                refuseRivals(target, earlier);
                earlier.put(target, input);
                int abiVersion = unit.file().header().abiVersion();
                String id = BundleIds.of(
                        target, CodeObjectVersion.ofAbiVersion(abiVersion).orElseThrow());
                entries.add(new Entry(id, 0, input.bytes()));
            }
        }
        try {
            Bytes plain = OffloadBundle.write(entries);
            return reader.outcome((options.binaries().compress() ? Compression.USUAL.apply(plain) : plain).asArray());
        } catch (IOException e) {
            diagnostics.turnToAllInputs();
            return failure(Message.error(Message.NOWHERE, String.valueOf(e.getMessage())));
        }
    }

    /** A runtime could not choose between two entries that serve one GPU. */
    private void refuseRivals(Target target, Map<Target, InputFile> earlier) {
        for (Target rival : earlier.keySet()) {
            boolean sameFeaturesOpen = (rival.xnack() == Setting.ANY) == (target.xnack() == Setting.ANY)
                    && (rival.sramecc() == Setting.ANY) == (target.sramecc() == Setting.ANY);
            if (rival.processor() == target.processor() && (rival.equals(target) || !sameFeaturesOpen)) {
                diagnostics.error("a bundle cannot hold code for both " + rival.shortId() + " and " + target.shortId()
                        + "; give each target once, and set a feature for all of a processor's targets or for none");
            }
        }
    }

    private @Nullable TracedFile readSingle(InputFile input, String purpose) {
        if (input.kind().isContainer()) {
            diagnostics.turnTo(input);
            diagnostics.error("this holds code objects and is none itself, so it cannot " + purpose);
            return null;
        }
        return reader.readBinary(input, "so it cannot " + purpose + "; build it first");
    }

    private @Nullable Target targetOf(TracedFile unit) {
        try {
            CodeObject object = CodeObject.read(unit, Reporter.NONE);
            return BundleIds.offered(object.target(), object.version());
        } catch (SourceError e) {
            diagnostics.report(e.message());
            return null;
        }
    }

    private Disassembler disassembler() {
        return new Disassembler(options.binaries().showEncoding(), diagnostics);
    }

    private Outcome failure(Message message) {
        diagnostics.report(message);
        return reader.outcome(null);
    }
}
