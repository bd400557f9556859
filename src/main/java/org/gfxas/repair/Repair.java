package org.gfxas.repair;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.gfxas.assemble.Assembler;
import org.gfxas.assemble.AssemblyResult;
import org.gfxas.assemble.Settings;
import org.gfxas.assemble.amend.Plan;
import org.gfxas.assemble.amend.Transcript;
import org.gfxas.assemble.source.FileLoader;
import org.gfxas.assemble.state.Listener;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.kernel.Launch;
import org.gfxas.kernel.TracedFile;

/**
 * Assembles one source, with repair if the caller or the source asks for it.
 *
 * <p>Repair never patches bytes, since a distance between labels may have been folded into any of them. It analyses the
 * object, adds to a {@link Plan}, and assembles the source again with that plan, until nothing is lacking. Alignment,
 * sizes and line tables then follow by themselves. A usual source takes three assemblies:
 *
 * <pre>
 * 1  as written            lacks waits
 * 2  with the waits        lacks padding, but less than before, since each wait takes a cycle
 * 3  with the padding      lacks nothing
 * </pre>
 *
 * Messages, printed lines and the text of listeners are those of the last assembly.
 */
public final class Repair {
    private final String name;
    private final byte[] source;
    private final FileLoader files;
    private final SourceMap sources;
    private final int mark;
    private final Listener[] listeners;
    private final HeldMessages messages = new HeldMessages();

    /** The arguments are those of {@link Assembler#assemble}. */
    public Repair(String name, byte[] source, FileLoader files, SourceMap sources, Listener... listeners) {
        this.name = name;
        this.source = source;
        this.files = new FilesReadOnce(files);
        this.sources = sources;
        this.listeners = listeners;
        mark = sources.mark();
    }

    /** A source that repair refuses gives an error and no object. */
    public AssemblyResult assemble(Settings settings, boolean onAtStart, Launch launch, Reporter reporter) {
        AssemblyResult result = onAtStart ? null : assembleOnce(settings);
        if (result == null || result.wantsPlan()) {
            result = repair(settings, new Plan(onAtStart), launch, new Insertions(reporter.wantsRemarks()));
        }
        for (Message message : messages.all) {
            reporter.report(message);
        }
        return result;
    }

    private AssemblyResult repair(Settings settings, Plan plan, Launch launch, Insertions insertions) {
        Planner planner = new Planner(plan, insertions);
        long[] original = null;
        for (int assemblies = 1; ; assemblies++) {
            AssemblyResult result = assembleOnce(settings.withPlan(plan));
            Transcript transcript = Objects.requireNonNull(result.transcript());
            TracedFile object = result.object();
            boolean failed = object == null || object.origins().damage().exists();
            try {
                if (original == null) {
                    plan.setInstructions(transcript.count());
                } else if (object != null) {
                    // An assembly that was cut short lacks instructions for another reason.
                    requireSame(original, transcript.positions());
                }
                if (object == null || failed) {
                    messages.blameRepair(plan.size());
                    return result;
                } else if (!planner.extend(new Attempt(object, transcript, launch))) {
                    insertions.report(transcript.positions(), messages);
                    return result;
                }
                original = original != null ? original : sources.fingerprints(transcript.positions());
                // Each step can give work to the others, as padding puts a label out of reach.
                Limit.ASSEMBLIES.require(assemblies + 1, Message.NOWHERE);
            } catch (SourceError refusal) {
                messages.report(refusal.message());
                return new AssemblyResult(null, result.filesRead(), result.printed(), null, false);
            }
        }
    }

    private AssemblyResult assembleOnce(Settings settings) {
        sources.rewind(mark);
        messages.all.clear();
        return Assembler.assemble(name, source, settings, files, sources, messages, listeners);
    }

    /** The plan knows an instruction only by its ordinal, so each must come from the same text as at first. */
    private void requireSame(long[] original, int[] positions) {
        int ordinal = Arrays.mismatch(original, sources.fingerprints(positions));
        if (ordinal >= 0) {
            // Its other errors may come of lines that were put in the wrong place.
            messages.all.clear();
            throw new SourceError(
                    positions.length == 0 ? Message.NOWHERE : positions[Math.min(ordinal, positions.length - 1)],
                    "the source's instructions change here once repair has inserted its own, since a condition or a count"
                            + " depends on the size of the code; pad with .p2align or .fill, or turn repair off for the"
                            + " code that is measured");
        }
    }

    private static final class HeldMessages implements Reporter {
        final List<Message> all = new ArrayList<>();

        @Override
        public void report(Message message) {
            all.add(message);
        }

        /** An error that the source did not have as written would be a riddle. */
        void blameRepair(int lines) {
            String note = "this error arises only with the " + (lines == 1 ? "line" : lines + " lines")
                    + " that repair inserts";
            for (int i = 0; lines > 0 && i < all.size(); i++) {
                if (all.get(i).isFatal()) {
                    all.set(i, all.get(i).withNote(Message.NOWHERE, note));
                }
            }
        }
    }

    /** A pipe can be read only once, and a file may change. */
    private static final class FilesReadOnce implements FileLoader {
        private final FileLoader loader;
        private final Map<String, Optional<byte[]>> byPath = new HashMap<>();

        FilesReadOnce(FileLoader loader) {
            this.loader = loader;
        }

        @Override
        public Optional<byte[]> load(String path) throws IOException {
            if (!byPath.containsKey(path)) {
                byPath.put(path, loader.load(path));
            }
            return byPath.getOrDefault(path, Optional.empty());
        }
    }
}
