package org.gfxas.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.Result;
import org.gfxas.cli.files.Destination;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.FileNames;
import org.gfxas.cli.files.OutputFiles;
import org.jspecify.annotations.Nullable;

/** Makes one output from all the inputs, or one from each. */
final class BuildCommand implements Command.Action {
    @Override
    public int run(Request request, Console console) throws Failure {
        List<String> inputs = request.inputs();
        // Options that contradict each other are one error, not one for each input.
        request.gfxas();
        String folder = request.outputFolder();
        List<Build> builds = new ArrayList<>();
        if (folder == null && (inputs.size() == 1 || request.product().isLinked())) {
            builds.add(new Build(request, inputs, request.outputOr(defaultOutput(request, inputs.get(0)))));
        } else {
            requireOutputPerInput(request);
            for (String input : inputs) {
                String output = folder == null
                        ? defaultOutput(request, input)
                        : new File(folder, outputName(request, input)).getPath();
                builds.add(new Build(request, List.of(input), output));
            }
        }
        refuseClashes(builds, request);
        if (folder != null) {
            new OutputFolder(folder, request, console).make();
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
            return FileNames.STANDARD_STREAM;
        }
        return request.product() == Product.CODE_OBJECT ? "a.out" : outputName(request, input);
    }

    private static String outputName(Request request, String input) {
        String stem =
                input.equals(FileNames.STANDARD_STREAM) ? "a" : FileNames.withoutExtension(new File(input).getName());
        return stem + (request.makesBundle() ? ".hipfb" : request.product().extension());
    }

    /** No output may take the place of another, or of an input. */
    private static void refuseClashes(List<Build> builds, Request request) throws Failure {
        for (String input : request.inputs()) {
            request.inputFiles().announce(input);
        }
        Map<String, String> makers = new HashMap<>();
        for (Build build : builds) {
            for (Destination output : build.destinations()) {
                request.outputFiles().refuseToReplaceInput(output);
                String input = build.inputs.get(0);
                String other = output.soleIdentity() != null ? makers.put(output.soleIdentity(), input) : null;
                if (other != null) {
                    throw new Failure(
                            builds.size() == 1
                                    ? "'" + output.name() + "' would be both the output and the dependency file"
                                    : "'" + other + "' and '" + input + "' would both be written to '" + output.name()
                                            + "'");
                }
            }
        }
    }

    private static final class Build extends Job {
        private final Request request;
        private final List<String> inputs;
        private final Destination output;
        private final @Nullable Destination ruleFile;

        Build(Request request, List<String> inputs, String output) throws Failure {
            this.request = request;
            this.inputs = inputs;
            this.output = request.outputFiles().destination(output);
            DependencyFile dependencies = request.dependencies();
            ruleFile = dependencies.isWanted() ? request.outputFiles().destination(dependencies.nameFor(output)) : null;
        }

        List<Destination> destinations() {
            return ruleFile != null ? List.of(output, ruleFile) : List.of(output);
        }

        @Override
        void run(Report report) throws Failure {
            Set<String> included = new LinkedHashSet<>();
            Result result = request.makesBundle()
                    ? Bundler.bundle(request, inputs, report, included)
                    : request.build(inputs, report, included);
            if (result == null || !report.accept(result) || request.discardsOutput()) {
                return;
            }
            List<OutputFiles.Content> made = new ArrayList<>();
            if (ruleFile != null) {
                String rule = request.dependencies().text(output.name(), inputs, List.copyOf(included));
                made.add(OutputFiles.Content.of(ruleFile, rule.getBytes(FileNames.charset())));
            }
            made.add(OutputFiles.Content.of(output, result.bytes()));
            report.write(made);
        }
    }
}
