package org.gfxas.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.gfxas.Input;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.FileNames;
import org.gfxas.cli.files.InputFiles;
import org.gfxas.cli.files.Scratch;
import org.gfxas.text.Encodings;
import org.gfxas.text.LineMarker;
import org.gfxas.text.PreprocessorUse;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** Passes a source through the machine's C preprocessor, if that would change it. Its line markers lead back to the real files. */
final class CPreprocessor {
    /** The macros of the machine's own CPU, and its headers, have no place in a kernel. */
    private static final List<String> FLAGS = List.of("-x", "assembler-with-cpp", "-undef", "-nostdinc");

    private static final String PROCESSOR_MACRO = "__amdgcn_processor__";

    private final Console console;
    private final InputFiles files;
    private final List<String> options = new ArrayList<>();
    private final Set<String> macros = new HashSet<>(List.of("__LINE__", "__FILE__", "__COUNTER__"));
    private boolean includesFile;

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
            macros.add(value.split("=", 2)[0].split("\\(", 2)[0]);
        }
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
    Input run(
            String name, Map<String, String> predefined, List<String> flags, Report report, Collection<String> included)
            throws Failure {
        byte[] bytes = files.bytes(name);
        Input source = Input.of(InputFiles.nameInMessages(name), bytes);
        byte[] text = Encodings.normalize(bytes);
        Set<String> known = new HashSet<>(macros);
        known.addAll(predefined.keySet());
        if (source.isBinary()
                || !(includesFile
                        || PreprocessorUse.firstDirective(text) >= 0
                        || PreprocessorUse.mentions(text, known))) {
            return source;
        }
        if (!predefined.containsKey(PROCESSOR_MACRO)
                && Pattern.compile("\\b__(gfx|GFX|amdgcn_)\\w+__")
                        .matcher(Utf8.decode(text))
                        .find()) {
            report.warn("'" + name + "' tests a macro of the target, but without -mcpu none is defined");
        }
        List<String> command = new ArrayList<>(List.of(
                Objects.requireNonNullElse(System.getenv("CPP"), "").strip().split("\\s+", -1)));
        command.set(0, command.get(0).isEmpty() ? "cpp" : command.get(0));
        command.addAll(FLAGS);
        command.addAll(flags);
        predefined.forEach((macro, value) -> command.add("-D" + macro + "=" + value));
        byte[] output = null;
        try {
            // The environment that finds it, and that it reads, must be the caller's.
            console.caller().moveToOwnProcess();
            Path scratch = Files.createTempDirectory("gfxas");
            try {
                output = execute(command, name, cppCanOpen(name, bytes) ? null : text, scratch, report);
            } finally {
                Scratch.delete(scratch);
            }
        } catch (IOException e) {
            // Java wraps the system's reason, and puts its number before it.
            String reason = String.valueOf(
                            Objects.requireNonNullElse(e.getCause(), e).getMessage())
                    .replaceFirst("error=\\d+, ", "");
            throw new Failure("'" + name + "' needs a C preprocessor, but cannot run '" + command.get(0) + "': "
                    + reason + "; install one, or name it in CPP");
        }
        if (output == null) {
            return null;
        }
        noteHeaders(Encodings.normalize(output), included);
        return Input.of(source.name(), output);
    }

    /** cpp reads no UTF-16, and a pipe has been emptied. */
    private boolean cppCanOpen(String name, byte[] bytes) {
        return !name.equals(FileNames.STANDARD_STREAM)
                && Files.isRegularFile(console.folder().resolve(name))
                && Utf8.decode(bytes).indexOf('\0') < 0;
    }

    private byte @Nullable [] execute(
            List<String> command, String name, byte @Nullable [] text, Path scratch, Report report) throws IOException {
        Path input = scratch.resolve("in");
        Path messages = scratch.resolve("messages");
        Files.write(input, Utf8.encode(LineMarker.starting(InputFiles.nameInMessages(name))));
        if (text != null) {
            Files.write(input, text, StandardOpenOption.APPEND);
            command.addAll(List.of("-iquote", Objects.requireNonNullElse(new File(name).getParent(), ".")));
        }
        command.addAll(options);
        command.add(
                text != null
                        ? FileNames.STANDARD_STREAM
                        : name.startsWith("-") || name.startsWith("@") ? "./" + name : name);
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(console.folder().toFile())
                .redirectInput(input.toFile())
                .redirectError(messages.toFile());
        builder.environment().put("LC_ALL", "C");
        Process process = builder.start();
        try {
            byte[] output = process.getInputStream().readAllBytes();
            boolean succeeded = process.onExit().join().exitValue() == 0;
            PreprocessorMessages.tell(Utf8.decode(Files.readAllBytes(messages)), succeeded, name, report);
            return succeeded ? output : null;
        } finally {
            process.destroy();
        }
    }

    private void noteHeaders(byte[] output, Collection<String> included) {
        for (int at = 0; at < output.length; at++) {
            LineMarker marker = at == 0 || output[at - 1] == '\n' ? LineMarker.at(output, at) : null;
            if (marker != null && marker.entersFile() && !marker.file().startsWith("<")) {
                included.add(marker.file());
                files.announce(marker.file());
            }
        }
    }
}
