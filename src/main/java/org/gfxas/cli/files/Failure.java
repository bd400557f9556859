package org.gfxas.cli.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Wrong usage or an I/O failure: what ends a command with exit status 2. */
public final class Failure extends Exception {
    private static final long serialVersionUID = 1;

    public Failure(String message) {
        super(message, null, false, false);
    }

    /** Reads "cannot VERB 'NAME': REASON". */
    public static Failure cannot(String verb, String name, IOException cause) {
        return new Failure("cannot " + verb + " '" + name + "': " + reason(cause));
    }

    /** The system's words, less the absolute path that Java puts before them. */
    private static String reason(IOException cause) {
        if (cause instanceof NoSuchFileException) {
            return "No such file or directory";
        }
        if (cause instanceof AccessDeniedException) {
            return "Permission denied";
        }
        if (cause instanceof FileAlreadyExistsException) {
            return "File exists";
        }
        String text =
                String.valueOf(cause instanceof FileSystemException known ? known.getReason() : cause.getMessage());
        int open = text.lastIndexOf(" (");
        return open >= 0 && text.endsWith(")") ? text.substring(open + 2, text.length() - 1) : text;
    }
}
