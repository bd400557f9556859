package org.gfxas;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.gfxas.check.Checker;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.disassemble.Disassembler;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfWriter;
import org.gfxas.elf.Header;
import org.gfxas.elf.Section;
import org.gfxas.kernel.StreamSection;
import org.gfxas.link.LinkInput;
import org.gfxas.link.Linker;
import org.gfxas.report.Inspection;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** One call of the API: the phases, in their order. */
final class Run {
    private final Options options;
    private final Diagnostics diagnostics;
    private final InputReader reader;

    Run(Options options) {
        this.options = options;
        SourceMap sources = new SourceMap();
        diagnostics = new Diagnostics(options.policy, sources);
        reader = new InputReader(options, sources, diagnostics);
    }

    Result assemble(Input source) {
        Unit unit = isSource(source) ? reader.read(source) : null;
        if (unit != null && options.policy.checks()) {
            Checker.check(unit.file(), unit.kernels(), diagnostics);
        }
        return finish(unit == null ? null : withStream(unit).file());
    }

    Result preprocess(Input source) {
        return result(isSource(source) ? reader.expand(source) : null);
    }

    Result list(Input source) {
        return result(isSource(source) ? reader.list(source) : null);
    }

    Result link(List<Input> inputs) {
        return finish(build(inputs));
    }

    Result machineCode(List<Input> inputs) {
        ElfFile linked = build(inputs);
        if (linked == null) {
            return result(null);
        }
        Optional<Section> text = linked.section(".text");
        return result(text.isPresent() ? text.get().contents().toArray() : new byte[0]);
    }

    Result check(Input input) {
        for (Unit unit : reader.readAll(input)) {
            diagnostics.turnTo(unit.name());
            if (options.policy.checks()) {
                checkAsLoaded(unit);
            }
        }
        return result(new byte[0]);
    }

    Result inspect(Input input, boolean asJson) {
        List<Inspection> files = new ArrayList<>();
        for (Unit unit : reader.readAll(input)) {
            diagnostics.turnTo(unit.name());
            try {
                files.add(new Inspection(unit.name(), unit.toCodeObject(diagnostics)));
            } catch (SourceError unreadable) {
                diagnostics.report(unreadable.message());
            }
        }
        if (diagnostics.anyError()) {
            return result(null);
        }
        String report = !asJson
                ? Inspection.text(files)
                : input.isBundle()
                        ? Inspection.bundleJson(input.name(), files)
                        : files.get(0).json();
        return result(Utf8.encode(report));
    }

    Result disassemble(Input input) {
        if (!input.isBinary()) {
            diagnostics.turnTo(input.name());
            diagnostics.error(Objects.requireNonNullElse(
                    ForeignFormat.refusal(input.name(), input.content()),
                    "this is neither an ELF file nor an offload bundle, so there is nothing to disassemble"));
            return result(null);
        }
        Unit unit = reader.read(input);
        return result(
                unit == null
                        ? null
                        : Disassembler.disassemble(unit.file(), diagnostics).orElse(null));
    }

    /** Some faults show only at final addresses, so an object that links by itself is checked there. */
    private void checkAsLoaded(Unit unit) {
        Optional<ElfFile> linked = unit.file().header().kind() == Header.Kind.RELOCATABLE
                ? Linker.link(List.of(unit.toLinkInput()), options.linking, new Unheard())
                : Optional.empty();
        if (linked.isPresent()) {
            Checker.checkInput(unit.file(), unit.kernels(), diagnostics);
            Checker.checkLinked(linked.get(), unit.kernels(), diagnostics);
        } else {
            Checker.check(unit.file(), unit.kernels(), diagnostics);
        }
    }

    private @Nullable ElfFile build(List<Input> inputs) {
        List<Unit> units = new ArrayList<>();
        List<LinkInput> objects = new ArrayList<>();
        for (Input input : inputs) {
            Unit unit = reader.read(input);
            if (unit != null) {
                if (options.policy.checks() && Linker.takes(unit.file())) {
                    Checker.checkInput(unit.file(), unit.kernels(), diagnostics);
                }
                units.add(unit);
                objects.add(withStream(unit).toLinkInput());
            }
        }
        diagnostics.turnToAllInputs();
        Optional<ElfFile> linked =
                units.size() == inputs.size() ? Linker.link(objects, options.linking, diagnostics) : Optional.empty();
        if (linked.isEmpty()) {
            return null;
        }
        if (options.policy.checks()) {
            Checker.checkLinked(linked.get(), Unit.allKernels(units), diagnostics);
        }
        return linked.get();
    }

    /** The unit with a key-value stream, if that is wanted. It comes after the checks, which would only read it back. */
    private Unit withStream(Unit unit) {
        if (!options.runtimeMetadata || diagnostics.anyError() || !Linker.takes(unit.file())) {
            return unit;
        }
        try {
            ElfFile file = StreamSection.addTo(unit.toCodeObject(new Unheard()));
            return new Unit(unit.name(), file, unit.kernels(), unit.origins());
        } catch (SourceError unwritable) {
            diagnostics.report(unwritable.message());
            return unit;
        }
    }

    private boolean isSource(Input input) {
        if (input.isBinary()) {
            diagnostics.turnTo(input.name());
            diagnostics.error(
                    input.isBundle()
                            ? "this is an offload bundle and not a source; it can be checked or disassembled"
                            : "this is an ELF file and not a source; it can be linked or checked");
        }
        return !input.isBinary();
    }

    private Result finish(@Nullable ElfFile file) {
        return result(file == null || diagnostics.anyError() ? null : ElfWriter.write(file));
    }

    private Result result(byte @Nullable [] output) {
        return new Result(
                diagnostics.anyError() ? null : output, diagnostics.all(), reader.includedFiles(), reader.printed());
    }

    private static final class Unheard implements Reporter {
        @Override
        public void report(Message message) {
            // An object that needs others to link is not at fault, and the checks have had their say on metadata.
        }
    }
}
