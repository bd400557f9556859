package org.gfxas.cli;

import java.io.File;
import java.io.IOException;
import java.util.Collections;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.gfxas.Gfxas;
import org.gfxas.cli.server.ServerFolder;

/** The JVM's side of the launcher's cache, which holds the classes of a run, parsed and ready to map. */
final class ClassCache {
    private ClassCache() {}

    /**
     * Has the launcher examine its cache at the next run, if this JVM started without it. The cause may be damage, and then
     * the cache is made anew, or an option such as {@code -Xshare:off}.
     */
    static void reportIfRefused() {
        String cache = System.getProperty("gfxas.cache", "");
        if (!cache.isEmpty() && !System.getProperty("java.vm.info", "").contains("sharing")) {
            new File(cache, "classes.time").delete();
        }
    }

    /** The run whose classes the JVM records: all of gfxas but its language server, and what a training run loads of the libraries. */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        Main.startProcess();
        Gfxas.preload();
        TrainingRun.run(1);
        try (ZipFile jar = new ZipFile(ServerFolder.programJar().toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String path = entry.getName();
                if (path.startsWith("org/") && path.endsWith(".class") && !isForEditors(path)) {
                    String name = path.substring(0, path.lastIndexOf('.')).replace('/', '.');
                    Class.forName(name, false, ClassCache.class.getClassLoader());
                }
            }
        }
    }

    private static boolean isForEditors(String path) {
        return Stream.of("lsp/", "index/", "LanguageServer", "cli/EditorCommandLines")
                .anyMatch(start -> path.startsWith("org/gfxas/" + start));
    }
}
