package org.gfxas.golden;

import java.io.IOException;
import java.util.List;
import org.gfxas.cli.Console;

/** A program that a RUN line can name. One that is misused throws, so that {@code not} cannot turn it into a pass. */
interface Tool {
    /** Returns the exit status. */
    int run(List<String> arguments, Console console) throws IOException;
}
