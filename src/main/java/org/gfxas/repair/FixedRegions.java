package org.gfxas.repair;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.gfxas.diagnostic.Message;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.address.FixedCode;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Operation;

/** The {@link FixedCode} of an attempt. Nothing is inserted there, and a {@link FixedLayout} sees that it keeps its padding. */
final class FixedRegions {
    private final Attempt attempt;
    private final List<Region> regions = new ArrayList<>();
    private final BitSet words = new BitSet();

    /** @param position that of the instruction that is the cause */
    record Region(FixedCode code, int position) {
        /** Why nothing can move, and the cure. */
        String obstacle() {
            return switch (code.cause()) {
                case BRANCH_TABLE ->
                    "the index into a table of branches counts the bytes here; add that line yourself, or add the table's"
                            + " distance to the address before the index";
                case INDEXED_JUMP -> "a jump enters the code around it by an index; make the table one of s_branch";
                case COMPUTED_JUMP ->
                    "a jump goes to a computed address whose base is not known; take the base from s_getpc_b64, or jump"
                            + " through a table of pointers";
                case MEMORY_ACCESS ->
                    "a memory access may count the bytes here; add the data's distance to the address first, as the"
                            + " difference of two labels";
                case SEVERAL_BASES ->
                    "a function counts bytes from an address that its callers give it; let them pass the sum, made with"
                            + " labels";
                case ESCAPE ->
                    "an address in this code leaves the SGPRs, and anything may be added to it; hand on only the"
                            + " address of a function or of data";
            };
        }

        Message withCause(Message message) {
            return message.withNote(position, code.cause().isJump() ? "the jump is here" : "the address is used here");
        }
    }

    FixedRegions(Attempt attempt) {
        this.attempt = attempt;
        for (CodeFlow flow : attempt.graphs()) {
            for (FixedCode code : attempt.addresses(flow).fixed()) {
                regions.add(
                        new Region(code, attempt.position(flow.graph().code().word(code.instruction()))));
                words.set(code.start(), code.end());
            }
        }
    }

    List<Region> all() {
        return regions;
    }

    /** Whether an insertion before this word would move fixed code. */
    boolean contains(int word) {
        return words.get(word);
    }

    /** For a word that is fixed. */
    Region around(int word) {
        return regions.stream()
                .filter(region -> region.code.start() <= word && word < region.code.end())
                .findFirst()
                .orElseThrow();
    }

    /** The {@code s_getpc_b64} from which straight, fixed code runs to a word; else that word. */
    int hoistFrom(int word) {
        for (int start = word; contains(start) && start > 0; ) {
            start--;
            CodeFlow flow = attempt.flowAt(start);
            DecodedCode code = flow == null ? null : flow.graph().code();
            if (code != null && code.operation(code.at(start)).endsBlock()) {
                break;
            } else if (code != null && code.operation(code.at(start)) == Operation.GET_PC && !contains(start)) {
                return start;
            }
        }
        return word;
    }
}
