package org.gfxas;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.gfxas.disassemble.Change;
import org.gfxas.driver.BinaryRun;
import org.gfxas.driver.DiffRun;
import org.gfxas.driver.ExplainRun;
import org.gfxas.driver.InputFile;
import org.gfxas.driver.Part;
import org.gfxas.driver.Preloader;
import org.gfxas.driver.Replacer;
import org.gfxas.driver.Run;

/**
 * The assembler and linker. One instance can serve any number of threads at once.
 *
 * <pre>{@code
 * Gfxas gfxas = new Gfxas(Options.builder().processor("gfx942").build());
 * Result result = gfxas.link(Input.read(Path.of("kernel.s")));
 * result.diagnostics().forEach(System.err::println);
 * if (result.succeeded()) {
 *     Files.write(Path.of("kernel.hsaco"), result.bytes());
 * }
 * }</pre>
 *
 * <p>Bad input never throws: it gives a {@link Result} with errors. Nothing is written to a file or printed. A source can
 * read any file that the process can, through {@code .include} and {@code .incbin}, unless an {@link IncludeReader} keeps it
 * from doing so.
 */
public final class Gfxas {
    private static final String VERSION = "0.1.0";

    private final Options options;

    /** Makes an assembler with these options. */
    public Gfxas(Options options) {
        this.options = Objects.requireNonNull(options);
    }

    /** Returns the version of this library, such as {@code 0.1.0}. */
    public static String version() {
        return VERSION;
    }

    /**
     * Starts loading, on a background thread, the instruction tables and the writer of metadata. A short-lived process can call this
     * first, to overlap that work with its own. It changes no result.
     */
    public static void preload() {
        Preloader.start();
    }

    /** Assembles and checks a source. The output is a relocatable object. */
    public Result assemble(Input source) {
        return new Result(run().assemble(source.file));
    }

    /**
     * Assembles, checks and links sources and relocatable objects. The output is a code object that a GPU can load.
     *
     * @throws IllegalArgumentException if there is no input
     */
    public Result link(List<Input> inputs) {
        return new Result(run().link(atLeastOne(inputs)));
    }

    /** Does as {@link #link(List)} for one input. */
    public Result link(Input input) {
        return link(List.of(input));
    }

    /**
     * Does as {@link #link(List)}, but the output is only the content of the code object's {@code .text} section.
     *
     * @throws IllegalArgumentException if there is no input
     */
    public Result machineCode(List<Input> inputs) {
        return new Result(run().machineCode(atLeastOne(inputs)));
    }

    /** Expands a source's includes, macros, repetitions and conditionals. The output is text in LLVM's syntax. */
    public Result preprocess(Input source) {
        return new Result(run().preprocess(source.file));
    }

    /**
     * Lists each instruction of a source in canonical form with its bytes, as {@code llvm-mc -show-encoding} does. The output is
     * text. If there are errors, {@link Result#printed} has the listing of the other lines.
     */
    public Result list(Input source) {
        return new Result(run().list(source.file));
    }

    /** Runs the checks on a source, an object, a code object or all those in a container, whoever made it. The output is empty. */
    public Result check(Input input) {
        return new Result(run().check(input.file));
    }

    /**
     * Turns an object or a code object into a source that assembles to the same image, or warns how the image would differ.
     * The output is text. Of a container with several code objects, the options must choose one.
     */
    public Result disassemble(Input binary) {
        return new Result(binaryRun().disassemble(binary.file));
    }

    /** Does as {@link #disassemble} for bare instructions, such as {@link #machineCode} gives. It needs a processor. */
    public Result disassembleMachineCode(Input code) {
        return new Result(binaryRun().disassembleMachineCode(code.file));
    }

    /**
     * Lists the code objects in a host program, library, object, archive, offload bundle or kpack. The options' processor, kernel
     * and bundle number narrow the list. To work on a large file with several threads, give each some of the list.
     */
    public Contents contents(Input container) {
        BinaryRun.Valued<BinaryRun.Listed> listed = binaryRun().contents(container.file);
        return new Contents(
                new Result(listed.outcome()),
                listed.value().parts().stream()
                        .filter(Part::isCode)
                        .map(DeviceCode::new)
                        .toList(),
                listed.value().parts().stream()
                        .filter(part -> !part.isCode())
                        .map(DeviceCode::new)
                        .toList(),
                listed.value().foundNone());
    }

    /**
     * Puts a code object in the place of the one in a container that has the same target and kernels. Nothing but its bundle
     * changes. It is an error if there is not just one such, if the bundle would no longer fit, or if the host program
     * could not use the new one as it does the old.
     */
    public Replacement replace(Input container, Input codeObject) {
        BinaryRun.Valued<Optional<Replacer.Swap>> swap = binaryRun().replace(container.file, codeObject.file);
        return new Replacement(new Result(swap.outcome()), swap.value().orElse(null));
    }

    /**
     * Packs code objects for different targets. The output is an offload bundle.
     *
     * @throws IllegalArgumentException if there is no input
     */
    public Result bundle(List<Input> codeObjects) {
        return new Result(binaryRun().bundle(atLeastOne(codeObjects)));
    }

    /** Compares what is loaded of two sources, objects, code objects or containers, kernel by kernel. */
    public Differences diff(Input first, Input second) {
        BinaryRun.Valued<List<Change>> changes = new DiffRun(options.configuration).diff(first.file, second.file);
        return new Differences(
                new Result(changes.outcome()),
                changes.value().stream().map(Gfxas::difference).toList());
    }

    /**
     * Describes a source, an object, a code object or each code object of a container: the target, and each
     * kernel's resources, occupancy, registers at entry and kernarg segment. The output is text for a person to read,
     * and its layout may change.
     */
    public Result inspect(Input input) {
        return new Result(run().inspect(input.file, false));
    }

    /** Does as {@link #inspect}, but the output is one JSON object, whose keys are stable. */
    public Result inspectAsJson(Input input) {
        return new Result(run().inspect(input.file, true));
    }

    /**
     * Checks whatever {@link #inspect} takes, and tells what each kernel costs: its loops with their instructions, bytes, waits
     * and least cycles, its live registers, and advice. The advice is a part of the output and no diagnostic; each of its
     * checks is on unless the options turn it off. The output is text for a person to read, and its layout may change. If a
     * check finds an error, {@link Result#report} still has it.
     */
    public Result analyze(Input input) {
        return new Result(run().analyze(input.file, false));
    }

    /** Does as {@link #analyze}, and also lists each instruction with its place, the live registers and all its findings. */
    public Result analyzeWithListing(Input input) {
        return new Result(run().analyze(input.file, true));
    }

    /** Does as {@link #analyze}, but the output is one JSON object, whose keys are stable. */
    public Result analyzeAsJson(Input input) {
        return new Result(run().analyzeAsJson(input.file));
    }

    /**
     * Does as {@link #analyze}, but the output is one HTML page that needs no other file and no network. It is an error if the
     * input has no kernel, or so many that a browser would be slow to open the page.
     */
    public Result analyzeAsHtml(Input input) {
        return new Result(run().analyzeAsHtml(input.file));
    }

    /**
     * Describes an instruction, a check, a hazard rule or a directive. An instruction is that of the options' processor, or else
     * of all that have it. The output is text for a person to read, and its layout may change. An unknown name is an error.
     */
    public Result explain(String name) {
        return new Result(ExplainRun.explain(options.configuration, name));
    }

    private Run run() {
        return new Run(options.configuration);
    }

    private BinaryRun binaryRun() {
        return new BinaryRun(options.configuration);
    }

    private static Differences.Difference difference(Change change) {
        return new Differences.Difference(
                Optional.of(change.codeObject()).filter(name -> !name.isEmpty()),
                Optional.of(change.kernel()).filter(name -> !name.isEmpty()),
                change.summary(),
                change.lines());
    }

    private static List<InputFile> atLeastOne(List<Input> inputs) {
        if (inputs.isEmpty()) {
            throw new IllegalArgumentException("there is no input");
        }
        List<InputFile> files = new ArrayList<>();
        for (Input input : inputs) {
            files.add(input.file);
        }
        return files;
    }
}
