package org.gfxas.assemble.source;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.text.Encodings;
import org.jspecify.annotations.Nullable;

/** Finds included files, and reads each once. */
public final class Includes {
    private final FileLoader loader;
    private final List<String> folders;
    private final SourceMap sources;
    private final Map<String, Found> byPath = new LinkedHashMap<>();
    private int uses;

    /** A file and the path that it was found under. */
    public static final class Found {
        private final String path;
        private final byte[] bytes;
        private byte @Nullable [] text;

        private Found(String path, byte[] bytes) {
            this.path = path;
            this.bytes = bytes;
        }

        public byte[] bytes() {
            return bytes;
        }

        String path() {
            return path;
        }

        public byte[] text() {
            if (text == null) {
                text = Encodings.normalize(bytes);
            }
            return text;
        }
    }

    public Includes(FileLoader loader, List<String> folders, SourceMap sources) {
        this.sources = sources;
        this.loader = loader;
        this.folders = folders;
    }

    /** Looks in the working folder, then in the include folders, then beside the file that names it. */
    public Found find(String name, int position) {
        Limit.INCLUDES.enforce(++uses, position);
        List<String> paths = candidates(name, sources.fileRead(position));
        for (String path : paths) {
            Found found = byPath.containsKey(path) ? byPath.get(path) : load(path, position);
            if (found != null) {
                return found;
            }
        }
        String tried = paths.size() > 1 ? " (tried " + String.join(", ", paths) + ")" : "";
        throw new SourceError(position, "cannot find the file '" + name + "'" + tried + "; name its folder with -I");
    }

    /** The paths of the files read, in order. */
    public List<String> paths() {
        return List.copyOf(byPath.keySet());
    }

    private List<String> candidates(String name, String namedIn) {
        List<String> paths = new ArrayList<>();
        paths.add(name);
        if (!new File(name).isAbsolute()) {
            for (String folder : folders) {
                paths.add(folder.isEmpty() || folder.endsWith("/") ? folder + name : folder + "/" + name);
            }
            String neighbours = new File(namedIn).getParent();
            if (neighbours != null && !paths.contains(neighbours + "/" + name)) {
                paths.add(neighbours + "/" + name);
            }
        }
        return paths;
    }

    private @Nullable Found load(String path, int position) {
        try {
            Optional<byte[]> bytes = path.isEmpty() || path.indexOf('\0') >= 0 ? Optional.empty() : loader.load(path);
            if (bytes.isEmpty()) {
                return null;
            }
            Found found = new Found(path, bytes.get());
            byPath.put(path, found);
            return found;
        } catch (IOException e) {
            throw new SourceError(position, "cannot read '" + path + "': " + e.getMessage());
        }
    }
}
