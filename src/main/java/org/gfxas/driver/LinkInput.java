package org.gfxas.driver;

import org.gfxas.check.Checker;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.PositionSpace;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.kernel.TracedFile;
import org.gfxas.link.Linker;
import org.jspecify.annotations.Nullable;

/** Reads and checks one input of a link. It has messages of its own, so that all inputs can be read at the same time. */
final class LinkInput implements Runnable {
    private final InputFile input;
    private final Configuration options;
    private final Diagnostics diagnostics;
    private final InputReader reader;
    private final Checker checker;
    private final boolean leftOut;
    private @Nullable TracedFile object;

    LinkInput(InputFile input, boolean leftOut, Configuration options, PositionSpace positions) {
        this.input = input;
        this.leftOut = leftOut;
        this.options = options;
        SourceMap sources = new SourceMap(positions);
        diagnostics = new Diagnostics(options, sources);
        reader = new InputReader(options, sources, diagnostics);
        checker = new Checker(
                diagnostics, "", options.launch(), options.settings().threads());
    }

    @Override
    public void run() {
        if (leftOut) {
            diagnostics.turnTo(input);
            diagnostics.report(Message.warning(Message.NOWHERE, "the file is empty, and is left out of the link"));
            return;
        }
        TracedFile unit = reader.readToLink(input);
        if (unit != null && unit.origins().damage().exists()) {
            if (options.policy().checks()) {
                checker.check(unit);
            }
        } else if (unit != null) {
            if (options.policy().checks() && Linker.takes(unit.file())) {
                checker.checkInput(unit);
            }
            object = unit;
        }
    }

    /** Whether an error has left nothing to link. */
    boolean failed() {
        return object == null && !leftOut;
    }

    @Nullable
    TracedFile object() {
        return object;
    }

    InputReader reader() {
        return reader;
    }

    Checker checker() {
        return checker;
    }
}
