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
    public int run(Session session) throws Failure {
        Request request = session.request();
        List<String> inputs = request.inputs();
        // Options that contradict each other are one error, not one for each input.
        session.gfxas();
        String folder = request.outputFolder();
        List<Build> builds = new ArrayList<>();
        if (folder == null && (inputs.size() == 1 || request.product().isLinked())) {
            builds.add(new Build(session, inputs, request.outputOr(defaultOutput(request, inputs.get(0)))));
        } else {
            requireOutputPerInput(request);
            for (String input : inputs) {
                String output = folder == null
                        ? defaultOutput(request, input)
                        : new File(folder, outputName(request, input)).getPath();
                builds.add(new Build(session, List.of(input), output));
            }
        }
        refuseClashes(builds, session);
        if (folder != null) {
            new OutputFolder(folder, session).make();
        }
        return Batch.run(builds, session);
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
    private static void refuseClashes(List<Build> builds, Session session) throws Failure {
        for (String input : session.request().inputs()) {
            session.inputFiles().announce(input);
        }
        Map<String, String> makers = new HashMap<>();
        Destination baseline = session.baselines().destination();
        for (Build build : builds) {
            for (Destination output : build.destinations()) {
                if (baseline != null
                        && output.soleIdentity() != null
                        && output.soleIdentity().equals(baseline.soleIdentity())) {
                    throw new Failure("'" + output.name() + "' would be both an output and the baseline");
                }
                session.outputFiles().refuseToReplaceInput(output);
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

    private static final class Build implements Job {
        private final Session session;
        private final Request request;
        private final List<String> inputs;
        private final Destination output;
        private final @Nullable Destination ruleFile;

        Build(Session session, List<String> inputs, String output) throws Failure {
            this.session = session;
            request = session.request();
            this.inputs = inputs;
            this.output = session.outputFiles().destination(output);
            DependencyFile dependencies = request.dependencies();
            ruleFile = dependencies.isWanted() ? session.outputFiles().destination(dependencies.nameFor(output)) : null;
        }

        List<Destination> destinations() {
            return ruleFile != null ? List.of(output, ruleFile) : List.of(output);
        }

        @Override
        public void run(Report report) throws Failure {
            Set<String> included = new LinkedHashSet<>();
            Result result = request.makesBundle()
                    ? Bundler.bundle(session, inputs, report, included)
                    : session.build(inputs, report, included);
            if (result == null || !report.accept(result) || request.discardsOutput()) {
                return;
            }
            List<OutputFiles.Content> made = new ArrayList<>();
            if (ruleFile != null) {
                String baseline = request.baselineToRead();
                if (baseline != null) {
                    included.add(baseline);
                }
                String rule = request.dependencies().text(output.name(), inputs, List.copyOf(included));
                made.add(OutputFiles.Content.of(ruleFile, rule.getBytes(FileNames.charset())));
            }
            made.add(OutputFiles.Content.of(output, result.bytes()));
            report.write(made);
        }
    }
}
