package org.gfxas.flow.address;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.Routine;
import org.gfxas.flow.address.FixedCode.Cause;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.scalar.ScalarLoads;
import org.gfxas.flow.scalar.ScalarMachine;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Trait;

/**
 * Tells how far an index may reach. In general that is all of its section, or the rest of it if the index is not negative.
 * A jump does not enter another kernel. And a table of branches, at the base or directly after the jump, is taken to be
 * all that its index spans, unless the kernel has other code that only an index can lead to:
 *
 * <pre>
 *   s_lshl2_add_u32 s4, s2, s4
 *   s_addc_u32      s5, s5, 0
 *   s_setpc_b64     s[4:5]
 *   s_branch        first       // fixed
 *   s_branch        second      // fixed
 * first:                        // free
 * </pre>
 */
final class FixedCodeFinder {
    private final FlowGraph graph;
    private final DecodedCode code;
    private final CodeImage image;
    private final NavigableSet<Integer> kernelStarts = new TreeSet<>();

    /** Where code starts that no kernel is seen to reach. A jump by an index may go there. */
    private final NavigableSet<Integer> looseStarts = new TreeSet<>();

    FixedCodeFinder(CodeFlow flow) {
        graph = flow.graph();
        code = graph.code();
        image = code.image();
        for (Routine routine : flow.routines()) {
            if (routine.kernel() == null) {
                looseStarts.add(routine.word());
            } else if (image.startsKernel(routine.word())) {
                kernelStarts.add(routine.word());
            }
        }
    }

    List<FixedCode> find(PointerUses.InexactUse use) {
        CodePointer pointer = use.pointer();
        int instruction = use.instruction();
        int first = wordAt(pointer.first(), instruction);
        int last = wordAt(pointer.last(), instruction);
        if (use.cause() == Cause.SEVERAL_BASES) {
            return bySection(first, last + 1, use.cause(), instruction);
        } else if (pointer.isExact()) {
            // It reads instructions as data.
            int words = Math.max(new ScalarLoads(code, new ScalarMachine(code)).size(instruction) / Integer.BYTES, 1);
            return List.of(new FixedCode(first, Math.min(first + words, image.limit(first)), use.cause(), instruction));
        } else if (use.cause().isJump() && pointer.pointee() == CodePointer.Pointee.DATA) {
            // The index counts from a table to code, and nothing tells to which.
            return everything(instruction);
        }
        int start = use.cause().isJump() ? startOfReach(first) : image.sectionStart(first);
        int end = use.cause().isJump() ? endOfReach(last) : image.limit(last);
        if (use.cause().isJump()) {
            // The base may lie outside the kernel that jumps.
            start = Math.min(start, startOfReach(code.word(instruction)));
            end = Math.max(end, endOfReach(code.word(instruction)));
        }
        boolean backwards = pointer.index() == CodePointer.Index.ANY;
        if (use.cause().isJump() && pointer.hasOneBase() && !hasInlineCase(first, backwards)) {
            for (int table : new int[] {first, code.end(instruction)}) {
                int tableEnd = table >= first ? endOfBranchTable(table) : CodeImage.NOWHERE;
                if (tableEnd != CodeImage.NOWHERE && image.limit(first) >= tableEnd) {
                    return List.of(new FixedCode(first, tableEnd, Cause.BRANCH_TABLE, instruction));
                }
            }
        }
        return bySection(backwards ? start : first, end, use.cause(), instruction);
    }

    /** For a jump that may go anywhere. */
    List<FixedCode> everything(int jump) {
        return bySection(0, image.size(), Cause.COMPUTED_JUMP, jump);
    }

    private List<FixedCode> bySection(int start, int end, Cause cause, int instruction) {
        List<FixedCode> parts = new ArrayList<>();
        for (int from = start; from < end; from = image.limit(from) + 1) {
            parts.add(new FixedCode(from, Math.min(end, image.limit(from)), cause, instruction));
        }
        return parts;
    }

    /** A base outside the code counts as the nearest word of the instruction's section. */
    private int wordAt(long address, int instruction) {
        int word = image.wordAt(0, address & -Integer.BYTES);
        if (word != CodeImage.NOWHERE) {
            return word;
        }
        int own = code.word(instruction);
        return address < image.distanceTo(own) ? image.sectionStart(own) : image.limit(own) - 1;
    }

    private int startOfReach(int base) {
        int section = image.sectionStart(base);
        Integer loose = looseStarts.ceiling(section);
        Integer kernel = kernelStarts.floor(loose == null ? base : Math.min(base, loose));
        return kernel == null ? section : Math.max(kernel, section);
    }

    private int endOfReach(int base) {
        int limit = image.limit(base);
        Integer loose = looseStarts.lower(limit);
        Integer kernel = kernelStarts.higher(loose == null ? base : Math.max(base, loose));
        return kernel == null ? limit : Math.min(kernel, limit);
    }

    /** Whether the kernel around a base has code that nothing is seen to reach, other than functions and rows of tables. */
    private boolean hasInlineCase(int base, boolean backwards) {
        Integer kernel = kernelStarts.floor(base);
        Integer nextKernel = kernelStarts.higher(base);
        int from = backwards ? Math.max(kernel == null ? 0 : kernel, image.sectionStart(base)) : base;
        int to = Math.min(nextKernel == null ? Integer.MAX_VALUE : nextKernel, image.limit(base));
        // Where there is no kernel, the section's start is the way in.
        for (int start : looseStarts.subSet(from, from != image.sectionStart(base), to, false)) {
            int word = start;
            while (code.at(word) != DecodedCode.NONE && code.is(code.at(word), Trait.IDLES)) {
                word = code.end(code.at(word));
            }
            int instruction = code.at(word);
            if (word < to && instruction != DecodedCode.NONE && !isRow(instruction) && !isEntered(start, word)) {
                return true;
            }
        }
        return false;
    }

    private boolean isRow(int instruction) {
        Operation operation = code.operation(instruction);
        return operation == Operation.END || (operation == Operation.JUMP && code.hasLabel(instruction));
    }

    /**
     * A table has two or more {@code s_branch} or {@code s_endpgm}, perhaps padded with {@code s_nop}. It is only the start
     * of a longer one if the code after it can be entered by nothing but an index. Returns {@link CodeImage#NOWHERE} for none.
     */
    private int endOfBranchTable(int start) {
        int rows = 0;
        int end = start;
        int word = start;
        while (code.at(word) != DecodedCode.NONE && (word == start || !image.isBarrier(word))) {
            int instruction = code.at(word);
            if (isRow(instruction)) {
                rows++;
                end = code.end(instruction);
            } else if (!code.is(instruction, Trait.IDLES)) {
                if (!isEntered(end, word)) {
                    return CodeImage.NOWHERE;
                }
                break;
            }
            word = code.end(instruction);
        }
        return rows > 1 ? end : CodeImage.NOWHERE;
    }

    /** Whether a function starts at one of these words, both included, or a call or a branch forwards leads there. */
    private boolean isEntered(int first, int last) {
        for (int word = first; word <= last; word++) {
            int instruction = code.at(word);
            if (instruction != DecodedCode.NONE && (image.startsFunction(word) || isTarget(instruction))) {
                return true;
            }
        }
        return false;
    }

    /** A loop's own branch does not count, since something else must lead into the loop. */
    private boolean isTarget(int instruction) {
        return graph.branchesTo(code.word(instruction)).stream()
                .anyMatch(edge ->
                        edge.kind() == Edge.Kind.CALL || graph.source(edge).last() < instruction);
    }
}
