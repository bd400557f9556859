package org.gfxas.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.Result;

/**
 * The library's side of {@code tools/bench}. Given a processor, a source and an output, it builds the source once for
 * each byte on standard input, with the checks off for {@code 0}, and answers with a byte.
 */
public final class WarmApi {
    private WarmApi() {}

    public static void main(String[] arguments) throws IOException {
        Options.Builder options = Options.builder().processor(arguments[0]);
        for (int request = System.in.read(); request >= 0; request = System.in.read()) {
            Gfxas gfxas = new Gfxas(options.checks(request != '0').build());
            Result result = gfxas.link(Input.read(Path.of(arguments[1])));
            if (!result.succeeded()) {
                throw new IllegalStateException(result.diagnostics().toString());
            }
            Files.write(Path.of(arguments[2]), result.bytes());
            System.out.write('\n');
            System.out.flush();
        }
    }
}
