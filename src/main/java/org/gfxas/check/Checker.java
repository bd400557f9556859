package org.gfxas.check;

import java.util.List;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ElfFile;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.KernelSources;

/** Runs the rules. For a binary the sources are {@link KernelSources#NONE}, and messages have no position. */
public final class Checker {
    private static final List<Rules> WITHIN_A_FILE = List.of(
            new TargetRules(),
            new SymbolRules(),
            new ArgumentLayoutRules(),
            new ArgumentKindRules(),
            new SegmentRules(),
            new LaunchSizeRules());

    /** What linking decides, or can break in objects that were sound. */
    private static final List<Rules> ACROSS_FILES = List.of(new AlignmentRules(), new MergeRules());

    private Checker() {}

    /** Runs every rule on an object or a linked file. */
    public static void check(ElfFile file, KernelSources sources, Reporter reporter) {
        run(file, sources, List.of(WITHIN_A_FILE, onCode(sources), ACROSS_FILES), reporter, reporter);
    }

    /** Runs the rules for an object that is about to be linked; {@link #checkLinked} runs the rest. */
    public static void checkInput(ElfFile object, KernelSources sources, Reporter reporter) {
        run(object, sources, List.of(WITHIN_A_FILE, onCode(sources)), reporter, reporter);
    }

    /** Runs the rules that {@link #checkInput} leaves out. */
    public static void checkLinked(ElfFile linked, KernelSources sources, Reporter reporter) {
        run(linked, sources, List.of(ACROSS_FILES), new AlreadyReported(), reporter);
    }

    private static List<Rules> onCode(KernelSources sources) {
        return List.of(new CodeRules(sources.instructions()));
    }

    private static void run(
            ElfFile file, KernelSources sources, List<List<Rules>> groups, Reporter ofSchema, Reporter reporter) {
        CodeObject object;
        try {
            object = CodeObject.read(file, sources, ofSchema);
        } catch (SourceError unreadable) {
            ofSchema.report(unreadable.message());
            return;
        }
        for (List<Rules> group : groups) {
            for (Rules rules : group) {
                rules.check(object, reporter);
            }
        }
    }

    private static final class AlreadyReported implements Reporter {
        @Override
        public void report(Message message) {
            // Each note and stream was read, and held against its schema, as part of an input.
        }
    }
}
