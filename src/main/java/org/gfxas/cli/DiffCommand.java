package org.gfxas.cli;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.Differences;
import org.gfxas.Input;
import org.gfxas.cli.files.Failure;
import org.jspecify.annotations.Nullable;

/** Prints how two images differ. As with {@code diff}, status 1 says that they do, so any trouble is status 2. */
final class DiffCommand implements Command.Action {
    private static final int DIFFERENT = 1;

    @Override
    public int run(Request request, Console console) throws Failure {
        List<String> inputs = request.operands();
        if (inputs.size() != 2 || request.namesOutputs()) {
            throw new Failure("the usage is '" + Command.DIFF.usage() + "'");
        }
        Report report = new Report(console.screen(), request);
        Input first = read(inputs.get(0), request, report);
        Input second = read(inputs.get(1), request, report);
        boolean differ = false;
        if (first != null && second != null) {
            Differences differences = request.gfxas().diff(first, second);
            if (report.accept(differences.result())) {
                report.print(differences.result().bytes());
            }
            differ = !differences.all().isEmpty();
        }
        return report.deliver(console) != Report.DONE ? Report.FAILED : differ ? DIFFERENT : Report.DONE;
    }

    private static @Nullable Input read(String name, Request request, Report report) throws Failure {
        return request.preprocessor().takes(name)
                ? request.read(name, report, new ArrayList<>())
                : request.inputFiles().open(name);
    }
}
