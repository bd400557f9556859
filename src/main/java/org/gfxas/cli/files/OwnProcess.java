package org.gfxas.cli.files;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Optional;
import java.util.Properties;

/**
 * The process that a command has to itself.
 *
 * <p>The JVM opens its own files under the lowest free numbers. So if the caller left descriptor 3 closed, {@code
 * /dev/fd/3} leads to the runtime's {@code lib/modules}, and {@code -o /dev/fd/3} would destroy it. A descriptor is the
 * caller's only if it was open when {@code main} began, and is none of those that the JVM holds by then.
 */
public final class OwnProcess extends Caller {
    private final File descriptors = new File("/proc/self/fd");
    private final BitSet openAtStart = new BitSet();

    /** Must be called before any other thread may open a file. */
    public OwnProcess() {
        super(new Drafts());
        String[] numbers = descriptors.list();
        for (String number : numbers != null ? numbers : new String[0]) {
            // The list includes the descriptor through which it was read.
            openAtStart.set(Integer.parseInt(number), new File(descriptors, number).exists());
        }
    }

    public InputStream standardInput() {
        return new CheckedInput();
    }

    @Override
    OpenDescriptor descriptor(int number) throws IOException {
        if (!descriptors.exists()) {
            // On other systems than Linux, opening /dev/fd/N copies the descriptor and keeps its access.
            return new OpenDescriptor(number, OpenDescriptor.READ_WRITE, 0);
        }
        if (openAtStart.get(number)) {
            OpenDescriptor descriptor = describe(number);
            Path file = Files.readSymbolicLink(descriptors.toPath().resolve(Integer.toString(number)));
            if (!descriptor.closesOnExec() && !holdsClasses(file) && !isPlaceholder(file)) {
                return descriptor;
            }
        }
        throw OpenDescriptor.notOpen(number);
    }

    @Override
    public Optional<Path> standardStream(int number) {
        return Optional.of(Path.of("/dev/fd/" + number));
    }

    /** The JVM opens these without close-on-exec, which gives away its other files. */
    private static boolean holdsClasses(Path file) {
        return file.endsWith("lib/modules") || file.toString().endsWith(".jar");
    }

    /** The launcher opens the root folder in the place of a closed standard stream. */
    private static boolean isPlaceholder(Path file) {
        return file.getNameCount() == 0;
    }

    private static OpenDescriptor describe(int number) throws IOException {
        Properties facts = new Properties();
        try (InputStream text = new FileInputStream("/proc/self/fdinfo/" + number)) {
            facts.load(text);
        }
        return new OpenDescriptor(
                number,
                Integer.parseInt(facts.getProperty("flags", "0"), 8),
                Long.parseLong(facts.getProperty("pos", "0")));
    }

    /** Descriptor 0, which is examined only if a command reads it. */
    private final class CheckedInput extends FilterInputStream {
        private boolean examined;

        CheckedInput() {
            super(new FileInputStream(FileDescriptor.in));
        }

        @Override
        public int available() throws IOException {
            examine();
            return super.available();
        }

        @Override
        public int read() throws IOException {
            examine();
            return super.read();
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            examine();
            return super.read(bytes, offset, length);
        }

        private void examine() throws IOException {
            if (!examined) {
                descriptor(OpenDescriptor.STANDARD_INPUT).requireReadable();
                examined = true;
            }
        }
    }
}
