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
import org.gfxas.parallel.HelperTask;
import org.jspecify.annotations.Nullable;

/**
 * Reads a large metadata block on a second thread, while the code before it is assembled. In a file of a thousand kernels, the
 * block at the end takes longer than all the code.
 *
 * <p>A look at the text only guesses at the block: it may lie in an {@code .if 0}, or follow a directive that changes its
 * typing. So the result is taken only if the assembler asks for the very same reading, and that reading had no message.
 */
final class EarlyYaml {
    /** Less is read sooner than a thread helps. */
    private static final int LEAST_BYTES = 1 << 16;

    /** The block is looked for only if it closes this near to the end of the file. */
    private static final int MOST_TRAILING_BYTES = 1 << 12;

    private static final String OPENER = ".amdgpu_metadata";
    private static final String CLOSER = ".end_amdgpu_metadata";

    private final ScalarTyping typing;
    private final HelperTask<Optional<Reading>> task;

    private record Reading(Bytes yaml, int base, Node document) {}

    private EarlyYaml(Bytes file, int base, ScalarTyping typing) {
        this.typing = typing;
        task = new HelperTask<>(new BlockSearch(file, base, typing), true);
    }

    /** Null for a file that is too small to have such a block. */
    static @Nullable EarlyYaml start(Bytes file, int base, ScalarTyping typing) {
        return file.length() < LEAST_BYTES ? null : new EarlyYaml(file, base, typing);
    }

    /** What {@link YamlReader} makes of this text, or null if that is not at hand. */
    @Nullable
    Node document(Bytes yaml, int base, ScalarTyping wanted) {
        Reading reading =
                yaml.length() >= LEAST_BYTES && wanted == typing ? task.result().orElse(null) : null;
        return reading != null && reading.base() == base && reading.yaml().equals(yaml) ? reading.document() : null;
    }

    private static final class BlockSearch implements Callable<Optional<Reading>>, Reporter {
        private final Bytes file;
        private final int base;
        private final ScalarTyping typing;
        private boolean hadMessage;

        BlockSearch(Bytes file, int base, ScalarTyping typing) {
            this.file = file;
            this.base = base;
            this.typing = typing;
        }

        @Override
        public Optional<Reading> call() {
            int closer = last(CLOSER, file.length(), file.length() - MOST_TRAILING_BYTES);
            int opener = last(OPENER, closer, 0);
            if (opener < 0 || closer - opener < LEAST_BYTES) {
                return Optional.empty();
            }
            int start = opener + 1;
            while (start < closer && file.u8(start - 1) != '\n') {
                start++;
            }
            int end = closer;
            while (end > start && file.u8(end - 1) != '\n') {
                end--;
            }
            return start < end ? read(file.slice(start, end - start), base + start) : Optional.empty();
        }

        private Optional<Reading> read(Bytes yaml, int position) {
            try {
                Node document = YamlReader.read(yaml, position, typing, this);
                return hadMessage ? Optional.empty() : Optional.of(new Reading(yaml, position, document));
            } catch (SourceError toldByTheAssembler) {
                return Optional.empty();
            }
        }

        /** The offset of the last such word between two others, or -1. */
        private int last(String word, int end, int start) {
            for (int at = end - word.length(); at >= Math.max(0, start); at--) {
                if (file.u8(at) == '.' && file.slice(at, word.length()).startsWith(word)) {
                    return at;
                }
            }
            return -1;
        }

        @Override
        public void report(Message message) {
            hadMessage = true;
        }
    }
}
