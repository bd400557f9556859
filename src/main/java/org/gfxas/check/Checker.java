package org.gfxas.check;

import java.util.List;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Spoilt;
import org.gfxas.kernel.TracedFile;

/**
 * Runs the rules. For a binary, messages have no position.
 *
 * <p>The object of a source with errors is checked too, and the rules keep to what its {@link Origins} leave certain. A
 * failed {@code s_mov_b64 s[4:5], ...} silences the rules on the code that reaches it, where a load through those registers
 * would look blind. The kernel's metadata and the other kernels are still checked.
 */
public final class Checker {
    private static final List<Rules> WITHIN_A_FILE = List.of(
            new TargetRules(),
            new SymbolRules(),
            new ArgumentLayoutRules(),
            new ArgumentKindRules(),
            new SegmentRules(),
            new LaunchSizeRules(),
            new CodeRules());

    /** What linking decides, or can break in objects that were sound. */
    private static final List<Rules> ACROSS_FILES = List.of(new AlignmentRules(), new MergeRules());

    private Checker() {}

    /** Runs every rule on an object or a linked file. */
    public static void check(TracedFile file, Reporter reporter) {
        run(file, List.of(WITHIN_A_FILE, ACROSS_FILES), reporter, reporter);
    }

    /** Runs the rules for an object that is about to be linked; {@link #checkLinked} runs the rest. */
    public static void checkInput(TracedFile object, Reporter reporter) {
        run(object, List.of(WITHIN_A_FILE), reporter, reporter);
    }

    /** Runs the rules that {@link #checkInput} leaves out. */
    public static void checkLinked(TracedFile linked, Reporter reporter) {
        run(linked, List.of(ACROSS_FILES), new AlreadyReported(), reporter);
    }

    private static void run(TracedFile file, List<List<Rules>> groups, Reporter ofSchema, Reporter reporter) {
        boolean incomplete = file.origins().spoilage().includes(Spoilt.DECLARATION);
        Reporter ofNotes = incomplete ? new AlreadyReported() : ofSchema;
        CodeObject object;
        try {
            object = CodeObject.read(file, ofNotes);
        } catch (SourceError unreadable) {
            ofNotes.report(unreadable.message());
            return;
        }
        for (List<Rules> group : groups) {
            for (Rules rules : group) {
                if (!incomplete || !rules.needsAllDeclarations()) {
                    rules.check(object, reporter);
                }
            }
        }
    }

    private static final class AlreadyReported implements Reporter {
        @Override
        public void report(Message message) {
            // Each note was held against its schema as part of an input, or an error in the source explains its damage.
        }
    }
}
