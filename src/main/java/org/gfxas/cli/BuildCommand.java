package org.gfxas.cli;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Result;

/** Makes one output from all the inputs, or one from each. */
final class BuildCommand implements Command.Action {
    @Override
    public int run(Request request, Console console) throws Failure {
        List<String> inputs = request.inputs();
        Gfxas gfxas = request.gfxas();
        String folder = request.outputFolder();
        List<Build> builds = new ArrayList<>();
        if (folder == null && (inputs.size() == 1 || request.product().isLinked())) {
            builds.add(new Build(gfxas, request, inputs, request.outputOr(defaultOutput(request, inputs.get(0)))));
        } else {
            requireOutputPerInput(request);
            for (String input : inputs) {
                String output = folder == null
                        ? defaultOutput(request, input)
                        : new File(folder, outputName(request, input)).getPath();
                builds.add(new Build(gfxas, request, List.of(input), output));
            }
        }
        refuseClashes(builds, console.folder());
        if (folder != null) {
            makeFolder(folder, console);
        }
        return Batch.run(builds, request, console);
    }

    private static void requireOutputPerInput(Request request) throws Failure {
        if (request.hasOutput()) {
            throw new Failure(
                    request.outputFolder() != null
                            ? "-o and --output-dir cannot be used together"
                            : "-o names one file, but each input gets its own output; use --output-dir DIR");
        }
        if (request.inputs().size() > 1 && request.dependencies().isForOneOutput()) {
            throw new Failure("-MF and -MT are for one output; -MD alone writes a file beside each");
        }
    }

    private static String defaultOutput(Request request, String input) {
        if (request.writesToStandardOutput()) {
            return Job.STANDARD_STREAM;
        }
        return request.product() == Product.CODE_OBJECT ? "a.out" : outputName(request, input);
    }

    private static String outputName(Request request, String input) {
        String stem = input.equals(Job.STANDARD_STREAM) ? "a" : withoutExtension(new File(input).getName());
        return stem + request.product().extension();
    }

    static String withoutExtension(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf(File.separatorChar) + 1 ? name.substring(0, dot) : name;
    }

    /** No output may take the place of another, or of an input. */
    private static void refuseClashes(List<Build> builds, Path folder) throws Failure {
        Map<String, String> makers = new HashMap<>();
        for (Build build : builds) {
            for (String output : build.outputs()) {
                String input = build.inputs.get(0);
                String other = isFile(output, folder) ? makers.put(identity(output, folder), input) : null;
                if (other != null) {
                    throw new Failure(
                            builds.size() == 1
                                    ? "'" + output + "' would be both the output and the dependency file"
                                    : "'" + other + "' and '" + input + "' would both be written to '" + output + "'");
                }
            }
        }
        for (Build build : builds) {
            for (String input : build.inputs) {
                if (isFile(input, folder) && makers.containsKey(identity(input, folder))) {
                    throw wouldReplace(input);
                }
            }
        }
    }

    static void refuseToReplace(String input, String output, Path folder) throws Failure {
        if (isFile(input, folder)
                && isFile(output, folder)
                && identity(input, folder).equals(identity(output, folder))) {
            throw wouldReplace(input);
        }
    }

    private static Failure wouldReplace(String input) {
        return new Failure("the output would replace the input '" + input + "'; give it another name");
    }

    private static boolean isFile(String name, Path folder) {
        File file = folder.resolve(name).toFile();
        return !name.equals(Job.STANDARD_STREAM) && (file.isFile() || !file.exists());
    }

    private static String identity(String name, Path folder) throws Failure {
        try {
            return folder.resolve(name).toFile().getCanonicalPath();
        } catch (IOException e) {
            throw Failure.cannot("find", name, e);
        }
    }

    private static void makeFolder(String name, Console console) throws Failure {
        Path folder = console.folder().resolve(name);
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw Failure.cannot("make the folder", name, e);
        }
    }

    private static final class Build extends Job {
        private final Gfxas gfxas;
        private final Request request;
        private final List<String> inputs;
        private final String output;

        Build(Gfxas gfxas, Request request, List<String> inputs, String output) {
            this.gfxas = gfxas;
            this.request = request;
            this.inputs = inputs;
            this.output = output;
        }

        List<String> outputs() throws Failure {
            DependencyFile dependencies = request.dependencies();
            return dependencies.isWanted() ? List.of(output, dependencies.nameFor(output)) : List.of(output);
        }

        @Override
        void run(Console console, Report report) throws Failure {
            List<Input> contents = new ArrayList<>();
            for (String input : inputs) {
                contents.add(read(input, console));
            }
            Result result = request.product().make(gfxas, contents);
            if (!report.accept(result) || request.discardsOutput()) {
                return;
            }
            DependencyFile dependencies = request.dependencies();
            if (dependencies.isWanted()) {
                String rule = dependencies.text(output, inputs, result.includedFiles());
                OutputFile.write(dependencies.nameFor(output), rule.getBytes(StandardCharsets.UTF_8), console, report);
            }
            OutputFile.write(output, result.bytes(), console, report);
        }
    }
}
