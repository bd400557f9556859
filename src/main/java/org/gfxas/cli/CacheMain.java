package org.gfxas.cli;

import java.io.IOException;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.gfxas.Gfxas;
import org.gfxas.cli.server.ServerFolder;

/**
 * The run from which the launcher makes its cache. Opening a jar adds a tenth to a short run, so the cache must hold every
 * class and every instruction table. The JVM records the classes, and the tables are copied to the folder that is the argument.
 */
final class CacheMain {
    private CacheMain() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        Main.startProcess();
        Gfxas.preload();
        Rehearsal.run(1);
        try (ZipFile jar = new ZipFile(ServerFolder.programJar().toFile())) {
            TableCopies.write(jar, arguments[0]);
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String path = entry.getName();
                if (path.startsWith("org/") && path.endsWith(".class")) {
                    String name = path.substring(0, path.lastIndexOf('.')).replace('/', '.');
                    Class.forName(name, false, CacheMain.class.getClassLoader());
                }
            }
        }
    }
}
