package org.gfxas.cli.files;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Where a file's name leads, as far as that depends on the process that opens it.
 *
 * <p>The name alone does not tell: {@code in.s} may be a link to {@code /dev/stdin}, which is a link to {@code
 * /proc/self/fd/0}. So the name is walked part by part, as the system would.
 *
 * @param descriptor the number of the descriptor at which the name ends, or {@link #NO_DESCRIPTOR}
 * @param perProcess whether it leads through a folder of which each process has its own
 */
record Route(Path path, int descriptor, boolean perProcess) {
    static final int NO_DESCRIPTOR = -1;
    static final int MOST_LINKS = 40;

    /** Takes an absolute path. */
    static Route of(Path path) throws IOException {
        FileNames.requireWhole(path);
        Deque<Path> rest = new ArrayDeque<>();
        pushParts(path, rest);
        Path at = path.getRoot();
        boolean perProcess = false;
        for (int links = 0; !rest.isEmpty() && links <= MOST_LINKS; ) {
            Path next = at.resolve(rest.pop()).normalize();
            perProcess |= next.startsWith("/proc") || next.startsWith("/dev/fd");
            if (rest.isEmpty() && listsOwnDescriptors(at)) {
                return new Route(path, numberOf(next), true);
            }
            if (Files.isSymbolicLink(next)) {
                Path target = Files.readSymbolicLink(next);
                pushParts(target, rest);
                at = target.isAbsolute() ? target.getRoot() : at;
                links++;
            } else {
                at = next;
            }
        }
        return new Route(path, NO_DESCRIPTOR, perProcess);
    }

    /** Whether this is a device, a pipe, a socket or a folder, which is opened as it is and never replaced. */
    boolean isSpecial() {
        File file = path.toFile();
        return !file.isFile() && file.exists();
    }

    /** Whether only the caller's own process may open it. Left to the server, a pipe could outlast the caller. */
    boolean needsOwnProcess() {
        return perProcess || (isSpecial() && !path.toFile().isDirectory() && !path.equals(Path.of("/dev/null")));
    }

    private static void pushParts(Path path, Deque<Path> rest) {
        for (int i = path.getNameCount() - 1; i >= 0; i--) {
            rest.push(path.getName(i));
        }
    }

    /** Takes a path with no links, such as {@code /proc/71/fd} or {@code /proc/71/task/72/fd}. */
    private static boolean listsOwnDescriptors(Path folder) throws IOException {
        return folder.endsWith("fd")
                && (folder.startsWith(FileNames.identity(Path.of("/proc/self"))) || folder.equals(Path.of("/dev/fd")));
    }

    private static int numberOf(Path descriptor) {
        try {
            return Math.max(NO_DESCRIPTOR, Integer.parseInt(String.valueOf(descriptor.getFileName())));
        } catch (NumberFormatException e) {
            return NO_DESCRIPTOR;
        }
    }
}
