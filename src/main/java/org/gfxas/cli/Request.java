package org.gfxas.cli;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.CheckLevel;
import org.gfxas.Gfxas;
import org.gfxas.Options;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.FileNames;
import org.gfxas.cli.files.InputFiles;
import org.gfxas.cli.files.OutputFiles;
import org.jspecify.annotations.Nullable;

/** What a command line asks for. {@link OptionParser} fills it in; from then on it is only read. */
final class Request {
    private static final int MOST_THREADS = 256;

    private final InputFiles inputFiles;
    private final OutputFiles outputFiles;
    private final Options.Builder options;
    private final List<String> inputs = new ArrayList<>();
    private final DependencyFile dependencies = new DependencyFile();
    private Product product = Product.CODE_OBJECT;
    private @Nullable String output;
    private @Nullable String outputFolder;
    private int threads;
    private boolean warningsAreErrors;
    private boolean quiet;
    private boolean asLlvmMc;
    private boolean discardOutput;
    private boolean jsonMessages;
    private boolean jsonReport;
    private boolean addsLds;
    private boolean help;
    private boolean version;

    Request(Console console) {
        inputFiles = new InputFiles(console.folder(), console.in(), console.caller());
        outputFiles = new OutputFiles(console.folder(), console.caller(), inputFiles);
        options = Options.builder().workingFolder(console.folder()).includeReader(inputFiles);
    }

    InputFiles inputFiles() {
        return inputFiles;
    }

    OutputFiles outputFiles() {
        return outputFiles;
    }

    Options.Builder options() {
        return options;
    }

    Gfxas gfxas() throws Failure {
        try {
            CheckLevel unlessErrors = quiet ? CheckLevel.OFF : CheckLevel.DEFAULT;
            return new Gfxas(options.warnings(warningsAreErrors ? CheckLevel.ERROR : unlessErrors)
                    .build());
        } catch (IllegalArgumentException contradiction) {
            throw new Failure(String.valueOf(contradiction.getMessage()));
        }
    }

    void addInput(String name) throws Failure {
        if (name.equals(FileNames.STANDARD_STREAM) && inputs.contains(name)) {
            throw new Failure("standard input can be read only once, but '-' is given twice");
        }
        inputs.add(name);
    }

    /** The arguments that are not options. */
    List<String> operands() {
        return inputs;
    }

    /** One or more names. As with llvm-mc, {@code -filetype} with no input reads standard input. */
    List<String> inputs() throws Failure {
        if (inputs.isEmpty() && !asLlvmMc) {
            throw new Failure("no input files; name one, or - for standard input, or see 'gfxas --help'");
        }
        return inputs.isEmpty() ? List.of(FileNames.STANDARD_STREAM) : inputs;
    }

    DependencyFile dependencies() {
        return dependencies;
    }

    /** {@code -E} wins over {@code -c}, so that it can be added to any command line. */
    void setProduct(Product wanted) {
        product = wanted.compareTo(product) > 0 ? wanted : product;
    }

    Product product() {
        return product;
    }

    void setFileType(boolean none) {
        setProduct(Product.OBJECT);
        asLlvmMc = true;
        discardOutput = none;
    }

    boolean discardsOutput() {
        return discardOutput;
    }

    /** Whether the output goes to standard output when it has no name. */
    boolean writesToStandardOutput() {
        return asLlvmMc || product == Product.LISTING || product == Product.EXPANDED_SOURCE;
    }

    void setOutput(String name) {
        output = name;
    }

    boolean hasOutput() {
        return output != null;
    }

    /** Whether any option names a file to write, or a folder for such files. */
    boolean namesOutputs() {
        return hasOutput() || outputFolder() != null || dependencies().isWanted();
    }

    String outputOr(String otherwise) {
        return output != null ? output : otherwise;
    }

    void setOutputFolder(String name) {
        outputFolder = name;
    }

    @Nullable
    String outputFolder() {
        return outputFolder;
    }

    void setThreads(int count) {
        threads = Math.min(count, MOST_THREADS);
    }

    int threads() {
        return threads > 0 ? threads : Runtime.getRuntime().availableProcessors();
    }

    void setWarningsAreErrors(boolean wanted) {
        warningsAreErrors = wanted;
    }

    void dropWarnings() {
        quiet = true;
        warningsAreErrors = false;
    }

    void setJsonMessages(boolean wanted) {
        jsonMessages = wanted;
    }

    boolean wantsJsonMessages() {
        return jsonMessages;
    }

    void wantJsonReport() {
        jsonReport = true;
    }

    void noteAddedLds() {
        addsLds = true;
    }

    boolean addsLds() {
        return addsLds;
    }

    boolean wantsJsonReport() {
        return jsonReport;
    }

    void wantHelp() {
        help = true;
    }

    boolean wantsHelp() {
        return help;
    }

    void wantVersion() {
        version = true;
    }

    boolean wantsVersion() {
        return version;
    }
}
