package org.gfxas.cli.server;

import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.gfxas.cli.files.FileNames;

/**
 * A command as the launcher hands it over: the umask on a line, and then the other parts in their order here, each ended
 * by a zero byte.
 *
 * @param process the id of the launcher's process
 * @param javaOptions its {@code GFXAS_JAVA_OPTIONS}
 * @param sharedJavaOptions the options that its environment gives every JVM
 * @param screen the launcher's word for what standard error leads to
 */
public record ClientRequest(
        int umask,
        long process,
        String javaOptions,
        String sharedJavaOptions,
        Path folder,
        String screen,
        List<String> arguments) {
    private static final int FIELDS_BEFORE_ARGUMENTS = 5;

    /** Empty if it is damaged, or has names that this JVM would not take for the same bytes. */
    static Optional<ClientRequest> parse(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        int lineEnd = text.indexOf('\n');
        List<String> fields = List.of(text.substring(lineEnd + 1).split("\0", -1));
        if (lineEnd < 0
                || fields.size() <= FIELDS_BEFORE_ARGUMENTS
                || !text.endsWith("\0")
                || !isPortable(text, bytes)) {
            return Optional.empty();
        }
        try {
            return Optional.of(new ClientRequest(
                    Integer.parseInt(text.substring(0, lineEnd), 8),
                    Long.parseLong(fields.get(0)),
                    fields.get(1),
                    fields.get(2),
                    Path.of(fields.get(3)),
                    fields.get(4),
                    fields.subList(FIELDS_BEFORE_ARGUMENTS, fields.size() - 1)));
        } catch (InvalidPathException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static boolean isPortable(String text, byte[] bytes) {
        return !FileNames.isGarbled(text)
                && (text.length() == bytes.length || FileNames.charset().equals(StandardCharsets.UTF_8));
    }
}
