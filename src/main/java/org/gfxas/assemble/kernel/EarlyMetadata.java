package org.gfxas.assemble.kernel;

import java.util.Optional;
import java.util.concurrent.Callable;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.document.Node;
import org.gfxas.document.ScalarTyping;
import org.gfxas.document.YamlReader;
import org.gfxas.elf.Bytes;
import org.gfxas.metadata.MetadataFormat;
import org.gfxas.metadata.PackedMetadata;
import org.gfxas.parallel.HelperTask;
import org.jspecify.annotations.Nullable;

/**
 * Reads, checks and packs the metadata block at the end of a file on a second thread, while the code before it is assembled. In a
 * file of a thousand kernels, that block takes a third as long as all the code.
 *
 * <p>A look at the text only guesses at the block: it may lie in an {@code .if 0}, or follow a directive that changes its
 * typing. So the result is taken only if the assembler asks for the very same reading. A step that has a message is left to the
 * assembler too, which tells it in its turn.
 */
final class EarlyMetadata {
    /** The block of a shorter file takes less time than starting a thread. */
    private static final int LEAST_BYTES = 1 << 18;

    /** The block is looked for only if it closes this near to the end of the file. */
    private static final int MOST_TRAILING_BYTES = 1 << 12;

    private static final String OPENER = ".amdgpu_metadata";
    private static final String CLOSER = ".end_amdgpu_metadata";

    private static final Reporter GIVING_UP = new Reporter() {
        @Override
        public void report(Message message) {
            throw new SourceError(message);
        }
    };

    private final BlockSearch search;
    private final HelperTask<Optional<Reading>> task;

    /**
     * What has been made of a text.
     *
     * @param packed null if the schema has something to say of the document
     */
    record Reading(
            Bytes yaml, int base, Node document, @Nullable PackedMetadata packed) {}

    private EarlyMetadata(BlockSearch search) {
        this.search = search;
        task = new HelperTask<>(search, true);
    }

    /** Takes the main file with the position of its first byte. Null for a file that is too short. */
    static @Nullable EarlyMetadata start(byte[] file, int base, ScalarTyping typing) {
        return file.length < LEAST_BYTES ? null : new EarlyMetadata(new BlockSearch(file, base, typing));
    }

    /** The reading of a block of {@code .amdgpu_metadata} at a position, or null if that is not at hand. */
    @Nullable
    Reading of(Bytes yaml, int position, ScalarTyping wanted) {
        int after = search.base + search.file.length - (position + yaml.length());
        if (wanted != search.typing || after < 0 || after > MOST_TRAILING_BYTES) {
            return null;
        }
        Reading reading = task.result().orElse(null);
        return reading != null && reading.base == position && reading.yaml.equals(yaml) ? reading : null;
    }

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record BlockSearch(byte[] file, int base, ScalarTyping typing) implements Callable<Optional<Reading>> {
        @Override
        public Optional<Reading> call() {
            int closer = last(CLOSER, file.length, file.length - MOST_TRAILING_BYTES);
            int opener = last(OPENER, closer, 0);
            if (opener < 0) {
                return Optional.empty();
            }
            int start = opener + 1;
            while (start < closer && file[start - 1] != '\n') {
                start++;
            }
            int end = closer;
            while (end > start && file[end - 1] != '\n') {
                end--;
            }
            return start < end ? read(Bytes.wrap(file, start, end - start), base + start) : Optional.empty();
        }

        private Optional<Reading> read(Bytes yaml, int position) {
            Node document = null;
            try {
                document = YamlReader.read(yaml, position, typing, GIVING_UP);
                MetadataFormat format = MetadataFormat.MESSAGE_PACK;
                return Optional.of(
                        new Reading(yaml, position, document, format.pack(format.conform(document, GIVING_UP))));
            } catch (SourceError toldByTheAssembler) {
                return document == null ? Optional.empty() : Optional.of(new Reading(yaml, position, document, null));
            }
        }

        /** The offset of the last such word between two others, or -1. */
        private int last(String word, int end, int start) {
            for (int at = end - word.length(); at >= Math.max(0, start); at--) {
                if (file[at] == '.' && Bytes.wrap(file, at, word.length()).startsWith(word)) {
                    return at;
                }
            }
            return -1;
        }
    }
}
