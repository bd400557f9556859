package org.gfxas.cli;

import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** A command as the launcher hands it over: the umask on a line, then the folder, the screen and the arguments, each ended by a zero byte. */
record ClientRequest(int umask, Path folder, Console.Screen screen, List<String> arguments) {
    /** Paths under these mean one thing to the client and another to the server. */
    private static final List<String> PER_PROCESS = List.of("/dev/std", "/dev/fd/", "/dev/tty", "/proc/");

    /** Empty for a command that only the client's own process can run. */
    static Optional<ClientRequest> parse(byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        int lineEnd = text.indexOf('\n');
        List<String> fields = List.of(text.substring(lineEnd + 1).split("\0", -1));
        if (lineEnd < 0 || fields.size() < 3 || !isPortable(text, bytes)) {
            return Optional.empty();
        }
        try {
            Path folder = Path.of(fields.get(0));
            List<String> given = fields.subList(2, fields.size() - 1);
            if (namesOwnProcess(given)) {
                return Optional.empty();
            }
            List<String> arguments = ResponseFiles.expand(given, folder);
            if (namesOwnProcess(arguments) || Command.namedBy(arguments) != Command.namedBy(given)) {
                return Optional.empty();
            }
            int umask = Integer.parseInt(text.substring(0, lineEnd), 8);
            return Optional.of(new ClientRequest(umask, folder, Console.Screen.named(fields.get(1)), arguments));
        } catch (Failure | InvalidPathException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    /** Whether the names are the same bytes to this JVM as to the client. */
    private static boolean isPortable(String text, byte[] bytes) {
        return text.indexOf('\ufffd') < 0
                && (text.length() == bytes.length || "UTF-8".equals(System.getProperty("sun.jnu.encoding")));
    }

    private static boolean namesOwnProcess(List<String> arguments) {
        for (String argument : arguments) {
            for (String prefix : PER_PROCESS) {
                if (argument.contains(prefix)) {
                    return true;
                }
            }
        }
        return false;
    }
}
