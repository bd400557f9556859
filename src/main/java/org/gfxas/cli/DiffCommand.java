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
    public int run(Session session) throws Failure {
        Request request = session.request();
        List<String> inputs = request.operands();
        if (inputs.size() != 2 || request.namesOutputs()) {
            throw new Failure("the usage is '" + Command.DIFF.usage() + "'");
        }
        Report report = new Report(session);
        Input first = read(inputs.get(0), session, report);
        Input second = read(inputs.get(1), session, report);
        boolean differ = false;
        if (first != null && second != null) {
            Differences differences = session.gfxas().diff(first, second);
            if (report.accept(differences.result())) {
                report.print(differences.result().bytes());
            }
            differ = !differences.all().isEmpty();
        }
        return report.deliver() != Report.DONE ? Report.FAILED : differ ? DIFFERENT : Report.DONE;
    }

    private static @Nullable Input read(String name, Session session, Report report) throws Failure {
        return session.request().preprocessor().takes(name)
                ? session.read(name, report, new ArrayList<>())
                : session.inputFiles().open(name);
    }
}
