package org.gfxas.cli;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.gfxas.Input;
import org.gfxas.Result;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.FileNames;
import org.jspecify.annotations.Nullable;

/** Makes what {@code --bundle} asks for. */
final class Bundler {
    private Bundler() {}

    /** Builds the inputs once for each target. With no {@code --offload-arch}, each is an entry of its own. Null after an error. */
    static @Nullable Result bundle(Session session, List<String> inputs, Report report, Collection<String> included)
            throws Failure {
        Request request = session.request();
        if (inputs.contains(FileNames.STANDARD_STREAM)) {
            session.inputFiles().keepStandardInput();
        }
        List<@Nullable Input> entries = new ArrayList<>();
        for (String architecture : request.architectures()) {
            Session forOne = session.forArchitecture(architecture);
            report.turnToTarget(architecture);
            entries.add(entry(forOne.build(inputs, report, included), inputs.get(0), report));
        }
        report.turnToTarget("");
        for (String input : request.architectures().isEmpty() ? inputs : List.<String>of()) {
            Input read = session.read(input, report, included);
            entries.add(
                    read == null || read.isBinary()
                            ? read
                            : entry(request.product().make(session.gfxas(), List.of(read), included), input, report));
        }
        return entries.contains(null) ? null : session.gfxas().bundle(List.copyOf(entries));
    }

    private static @Nullable Input entry(@Nullable Result result, String name, Report report) {
        return result != null && report.accept(result) ? Input.of(name, result.bytes()) : null;
    }
}
