package org.gfxas.cli;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.Input;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.FileNames;
import org.gfxas.cli.files.InputFiles;
import org.gfxas.text.Encodings;
import org.gfxas.text.PreprocessorUse;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** Passes a source through the machine's C preprocessor, if that would change it. Its line markers lead back to the real files. */
final class CPreprocessor {
    private final Console console;
    private final InputFiles files;
    private final List<String> options = new ArrayList<>();

    /** The macros of {@code -D}, with their texts. */
    private final Map<String, String> macros = new HashMap<>();

    private boolean includesFile;
    private String optimization = "";
    private String standard = "";

    private @Nullable SourceLanguage language;

    /** By input, the language that an {@code -x} before it gave. */
    private final Map<String, SourceLanguage> languages = new HashMap<>();

    /** What {@code -x} can say. */
    enum SourceLanguage {
        NONE,
        ASSEMBLER,
        ASSEMBLER_WITH_CPP
    }

    CPreprocessor(Console console, InputFiles files) {
        this.console = console;
        this.files = files;
    }

    /** Takes an option such as {@code -D} or {@code -I}, which keeps its place among the others. */
    void pass(String option, String value) {
        options.addAll(List.of(option, value));
        includesFile |= option.equals("-include");
        if (option.equals("-D")) {
            String[] definition = value.split("=", 2);
            macros.put(ClangMacros.nameOf(definition[0]), definition.length > 1 ? definition[1] : "1");
        } else if (option.equals("-U")) {
            macros.remove(value);
        }
    }

    /** Takes an option of a compiler, which may change clang's macros. */
    void noteCompilerOption(String option, String value) {
        optimization = option.startsWith("-O") ? option : optimization;
        standard = option.equals("-std") ? value : standard;
    }

    Map<String, String> macros() {
        return macros;
    }

    void setLanguage(SourceLanguage next) {
        language = next;
    }

    void noteInput(String name) {
        if (language != null) {
            languages.put(name, language);
        }
    }

    /** An input with no {@code -x} before it takes the last one. */
    boolean takes(String name) {
        SourceLanguage own = languages.getOrDefault(name, language == null ? SourceLanguage.NONE : language);
        return own == SourceLanguage.NONE
                ? name.endsWith(PreprocessorUse.EXTENSION)
                : own == SourceLanguage.ASSEMBLER_WITH_CPP;
    }

    /**
     * Null if it has reported an error.
     *
     * @param flags those that decide what becomes of its warnings
     * @param included gets the headers that it read
     */
    @Nullable
    Input run(String name, Request request, List<String> flags, Report report, Collection<String> included)
            throws Failure {
        byte[] bytes = files.bytes(name);
        Input source = Input.of(InputFiles.nameInMessages(name), bytes);
        byte[] text = Encodings.normalize(bytes);
        if (source.isBinary() || Encodings.startsWithZeros(text)) {
            return source;
        }
        ClangMacros predefined = predefined(request.targetMacros());
        if (!includesFile && !PreprocessorUse.isNeeded(text) && !predefined.areMentioned(text, macros.keySet())) {
            return source;
        }
        byte[] piped = cppCanOpen(name, bytes) ? null : text;
        PreprocessorRun run = runWith(predefined, flags, name, piped);
        // The source's own target may say more than the command line, and only a first run shows which it is.
        Set<String> targets = run.output().targets();
        ClangMacros ofSource = targets.size() == 1
                ? predefined(request.targetMacros(targets.iterator().next()))
                : predefined;
        if (ofSource.refines(predefined)) {
            run = runWith(ofSource, flags, name, piped);
        }
        boolean knowsTarget = predefined.hasProcessor()
                || (ofSource.hasProcessor() && run.output().targets().equals(targets));
        boolean sound = isSound(source.name(), text, knowsTarget, report);
        for (String header : run.output().headers()) {
            included.add(header);
            files.announce(header);
            if (sound && Files.isRegularFile(console.folder().resolve(header))) {
                sound = isSound(header, Encodings.normalize(files.bytes(header)), knowsTarget, report);
            }
        }
        return sound && PreprocessorMessages.tell(run, name, report)
                ? Input.of(source.name(), run.output().bytes())
                : null;
    }

    /** Reports what the preprocessor has misread in silence, in one of the files that it read. */
    private static boolean isSound(String file, byte[] text, boolean knowsTarget, Report report) {
        if (!knowsTarget && ClangMacros.asksForTarget(text)) {
            PreprocessorMessages.refuseOpenTarget(file, report);
            return false;
        }
        return !PreprocessorMessages.refusePasted(file, text, report);
    }

    private ClangMacros predefined(Map<String, String> ofTarget) {
        return new ClangMacros(ofTarget, List.of(optimization, standard));
    }

    /** If the source asks what only clang knows, the preprocessor is asked again, in a way that only clang understands. */
    private PreprocessorRun runWith(ClangMacros predefined, List<String> flags, String name, byte @Nullable [] text)
            throws Failure {
        PreprocessorRun run = PreprocessorRun.of(console, joined(flags, predefined.options()), name, text);
        if (run.succeeded() || !run.printed().contains(ClangMacros.NEEDS_CLANG)) {
            return run;
        }
        PreprocessorRun ofClang = PreprocessorRun.of(console, joined(flags, predefined.optionsForClang()), name, text);
        return ofClang.output().isEmpty() ? run : ofClang;
    }

    private List<String> joined(List<String> flags, List<String> predefined) {
        List<String> all = new ArrayList<>(flags);
        all.addAll(predefined);
        all.addAll(options);
        return all;
    }

    /** cpp reads no UTF-16, and a pipe has been emptied. */
    private boolean cppCanOpen(String name, byte[] bytes) {
        return !name.equals(FileNames.STANDARD_STREAM)
                && Files.isRegularFile(console.folder().resolve(name))
                && Utf8.decode(bytes).indexOf('\0') < 0;
    }
}
