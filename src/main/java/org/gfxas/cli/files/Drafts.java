package org.gfxas.cli.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashSet;
import java.util.Set;

/** The hidden files that hold outputs until they take their names. Running this removes them all, as a signal must. */
public final class Drafts implements Runnable {
    private final Set<File> files = new HashSet<>();
    private boolean ending;

    /** Makes an empty file beside the target, where renaming it is one step. */
    synchronized File create(Path target) throws IOException {
        if (ending) {
            throw new IOException("interrupted");
        }
        File draft;
        do {
            draft = target.resolveSibling(".gfxas-" + Long.toHexString(System.nanoTime()))
                    .toFile();
        } while (!draft.createNewFile());
        files.add(draft);
        return draft;
    }

    synchronized void rename(File draft, Path target) throws IOException {
        if (ending) {
            throw new IOException("interrupted");
        }
        Files.move(draft.toPath(), target, StandardCopyOption.ATOMIC_MOVE);
        files.remove(draft);
    }

    /** Removes a draft, unless it has been renamed. */
    synchronized void discard(File draft) {
        if (files.contains(draft) && draft.delete()) {
            files.remove(draft);
        }
    }

    @Override
    public synchronized void run() {
        ending = true;
        for (File draft : files.toArray(new File[0])) {
            discard(draft);
        }
    }
}
