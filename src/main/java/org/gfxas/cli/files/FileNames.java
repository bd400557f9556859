package org.gfxas.cli.files;

import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** File names as the JVM holds them: decoded by the locale, with one mark for every byte that it could not decode. */
public final class FileNames {
    /** The name that stands for standard input or output. */
    public static final String STANDARD_STREAM = "-";

    private static final char UNDECODED = '\ufffd';

    private FileNames() {}

    public static Charset charset() {
        return Charset.forName(System.getProperty("sun.jnu.encoding"));
    }

    /** Whether bytes may have been lost from the name, so that it would lead to another file. */
    public static boolean isGarbled(String name) {
        return name.indexOf(UNDECODED) >= 0;
    }

    /** A name may also hold the mark itself. It is taken at its word as far as it leads to something that exists. */
    static void requireWhole(Path path) throws IOException {
        for (Path part = path; part != null && isGarbled(part.toString()); part = part.getParent()) {
            if (isGarbled(String.valueOf(part.getFileName())) && !part.toFile().exists()) {
                throw new IOException("the name '" + part.getFileName() + "' is not valid " + charset()
                        + ", or holds U+FFFD, which Java puts for such bytes");
            }
        }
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

    /** The same for all names of an existing file, hard links included, through any of which it can be overwritten. */
    static String contentIdentity(Path path) throws IOException {
        Object key = Files.readAttributes(path, BasicFileAttributes.class).fileKey();
        return key != null ? key.toString() : identity(path);
    }

    public static String withoutExtension(String name) {
        int dot = name.lastIndexOf('.');
        return dot > name.lastIndexOf(File.separatorChar) + 1 ? name.substring(0, dot) : name;
    }
}
