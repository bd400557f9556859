package org.gfxas.flow.graph;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.gfxas.isa.decode.Access;

/**
 * Matches returns with calls. No instruction means "return": it is a jump to an unknown place, in code that a call
 * reaches, through the registers in which that call left its address.
 *
 * <pre>
 *       s_call_b64 s[8:9], sub
 *       ...
 * sub:  s_setpc_b64 s[8:9]
 * </pre>
 *
 * <p>Functions that share code, as after a tail call, count as one. That keeps the work in line with the size of the
 * code. The calls and returns of one function that use the same registers form a <em>group</em>.
 */
final class Returns {
    private final Skeleton skeleton;

    /** By block, another one of the same function, and so on up to one that names itself; or none. */
    private final int[] functions;

    /** By function and link register, the number of the group. */
    private final Map<Long, Integer> groups = new HashMap<>();

    Returns(Skeleton skeleton) {
        this.skeleton = skeleton;
        functions = new int[skeleton.count()];
        Arrays.fill(functions, Skeleton.NONE);
        for (int block = 0; block < functions.length; block++) {
            if (isKnownCall(block) && functions[skeleton.targets[block]] == Skeleton.NONE) {
                claim(skeleton.targets[block]);
            }
        }
        Set<Long> called = new HashSet<>();
        for (int block = 0; block < functions.length; block++) {
            if (isKnownCall(block)) {
                called.add(key(block));
            }
        }
        for (int block = 0; block < functions.length; block++) {
            if (mayBeReturn(block) && called.contains(key(block))) {
                groups.putIfAbsent(key(block), groups.size());
            }
        }
    }

    int groupCount() {
        return groups.size();
    }

    /** The group of the call or return that ends a block, or {@link Skeleton#NONE}. */
    int group(int block) {
        return isKnownCall(block) || mayBeReturn(block)
                ? groups.getOrDefault(key(block), Skeleton.NONE)
                : Skeleton.NONE;
    }

    private boolean isKnownCall(int block) {
        return skeleton.isCall(block)
                && skeleton.targets[block] != Skeleton.NONE
                && skeleton.link(block) != Skeleton.NONE;
    }

    private boolean mayBeReturn(int block) {
        return functions[block] != Skeleton.NONE
                && !skeleton.isCall(block)
                && skeleton.targets[block] == Skeleton.NONE
                && skeleton.link(block) != Skeleton.NONE;
    }

    private long key(int block) {
        int function = functionOf(skeleton.isCall(block) ? skeleton.targets[block] : block);
        return (long) function * Access.FIRST_VGPR + skeleton.link(block);
    }

    /** Gives a function the blocks that its entry leads to without a call. */
    private void claim(int entry) {
        ArrayDeque<Integer> pending = new ArrayDeque<>();
        pending.push(entry);
        while (!pending.isEmpty()) {
            int block = pending.pop();
            if (block != Skeleton.NONE && functions[block] != Skeleton.NONE) {
                functions[functionOf(block)] = entry;
            } else if (block != Skeleton.NONE) {
                functions[block] = entry;
                pending.push(skeleton.nexts[block]);
                pending.push(skeleton.isCall(block) ? Skeleton.NONE : skeleton.targets[block]);
            }
        }
    }

    private int functionOf(int block) {
        int at = block;
        while (functions[at] != at) {
            functions[at] = functions[functions[at]];
            at = functions[at];
        }
        return at;
    }
}
