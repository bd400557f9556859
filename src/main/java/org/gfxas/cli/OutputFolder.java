package org.gfxas.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.OutputFiles;

/** The folder of {@code --output-dir}. */
record OutputFolder(String name, Session session) {
    void make() throws Failure {
        Path folder = session.console().folder().resolve(name);
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (IOException e) {
            throw Failure.cannot("make the folder", name, e);
        }
    }

    /** The files in it are named after the inputs, less their folders. */
    void requireDistinctInputs() throws Failure {
        Map<String, String> byName = new HashMap<>();
        for (String input : session.request().inputs()) {
            String other = byName.put(new File(input).getName(), input);
            if (other != null) {
                throw new Failure("the files made from '" + other + "' and '" + input + "' would have the same names");
            }
        }
    }

    /** Makes the folder only once there is something to put in it. */
    void write(String file, byte[] bytes, Report report) throws Failure {
        make();
        String path = new File(name, file).getPath();
        report.write(List.of(OutputFiles.Content.of(session.outputFiles().destination(path), bytes)));
    }
}
