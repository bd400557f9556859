package org.gfxas.cli.files;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.gfxas.Input;

/**
 * Finds the binaries below a folder. Links are followed last, and only to what has not been seen, so a loop of them ends,
 * and {@code libk.so -> libk.so.1} is found once, under the file's own name.
 */
public final class FolderWalk {
    /** So many bytes tell a binary. */
    private static final int HEAD = 64;

    /** A file with such a name that is no binary is damaged or was never fetched, which must not pass in silence. */
    private static final List<String> CODE_OBJECT_EXTENSIONS = List.of(".hsaco", ".co", ".hipfb", ".kpack");

    private final Set<Path> seen = new HashSet<>();
    private final Deque<Entry> links = new ArrayDeque<>();
    private final List<String> binaries = new ArrayList<>();
    private final Map<String, Failure> failures = new TreeMap<>();

    private record Entry(String name, Path path) {}

    /** Walks the folder at a path. What it finds is named from the folder's name on. */
    public FolderWalk(String name, Path folder) {
        try {
            // A link to a folder above is a loop too, and would bring in all that lies beside this one.
            for (Path above = folder.toRealPath().getParent(); above != null; above = above.getParent()) {
                seen.add(above);
            }
        } catch (IOException e) {
            failures.put(name, Failure.cannot("read", name, e));
        }
        links.add(new Entry(name, folder));
        while (!links.isEmpty()) {
            visit(links.remove());
        }
        Collections.sort(binaries);
    }

    /** Sorted by name. */
    public List<String> binaries() {
        return binaries;
    }

    /** One for each file or folder that cannot be read, sorted by name. */
    public List<Failure> failures() {
        return List.copyOf(failures.values());
    }

    /** A pipe, a device and a link to nothing are neither a folder nor a regular file, and are passed over. */
    private void visit(Entry entry) {
        try {
            if (Files.isSymbolicLink(entry.path) && !Files.exists(entry.path) && !isNamedAsCodeObject(entry)) {
                return;
            } else if (!seen.add(entry.path.toRealPath())) {
                return;
            }
            if (Files.isDirectory(entry.path)) {
                visitChildren(entry);
            } else if (Files.isRegularFile(entry.path) && (isBinary(entry) || isNamedAsCodeObject(entry))) {
                binaries.add(entry.name);
            }
        } catch (IOException e) {
            failures.put(entry.name, Failure.cannot("read", entry.name, e));
        }
    }

    private void visitChildren(Entry folder) throws IOException {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder.path)) {
            stream.forEach(children::add);
        } catch (DirectoryIteratorException e) {
            throw e.getCause();
        }
        Collections.sort(children);
        for (Path child : children) {
            Entry entry = new Entry(new File(folder.name, String.valueOf(child.getFileName())).getPath(), child);
            if (Files.isSymbolicLink(child)) {
                links.add(entry);
            } else {
                visit(entry);
            }
        }
    }

    private static boolean isBinary(Entry file) throws IOException {
        try (InputStream stream = Files.newInputStream(file.path)) {
            return Input.of(file.name, stream.readNBytes(HEAD)).isBinary();
        }
    }

    private static boolean isNamedAsCodeObject(Entry file) {
        return CODE_OBJECT_EXTENSIONS.stream().anyMatch(file.name::endsWith);
    }
}
