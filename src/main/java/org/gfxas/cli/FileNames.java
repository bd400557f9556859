package org.gfxas.cli;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;

/** File names as the JVM holds them: decoded by the locale, with one mark for every byte that it could not decode. */
final class FileNames {
    /** The name that stands for standard input or output. */
    static final String STANDARD_STREAM = "-";

    private static final char UNDECODED = '\ufffd';

    private FileNames() {}

    static Charset charset() {
        return Charset.forName(System.getProperty("sun.jnu.encoding"));
    }

    /** Whether bytes were lost from the name, so that it would lead to another file. */
    static boolean isGarbled(String name) {
        return name.indexOf(UNDECODED) >= 0;
    }

    static String whyGarbled(String what) {
        return what + " is not valid " + charset() + ", and Java cannot pass such a name on unchanged";
    }

    /** The path of a file, which a name that ends as a folder's does cannot be. */
    static Path resolve(Path folder, String name) throws IOException {
        if (name.endsWith("/") || name.endsWith("/.")) {
            throw new IOException("that is the name of a folder");
        }
        return folder.resolve(name);
    }

    /** The same for any two paths of which replacing one would change the other. */
    static String identity(Path path) throws IOException {
        return path.toFile().getCanonicalPath();
    }

    static String withoutExtension(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf(File.separatorChar) + 1 ? name.substring(0, dot) : name;
    }
}
