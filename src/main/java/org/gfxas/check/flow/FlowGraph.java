package org.gfxas.check.flow;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of explored code. Tarjan's search for strongly connected components gives each the {@link Reach} of all
 * that it leads to, so code that many kernels share is summed up once.
 */
final class FlowGraph {
    private final Explorer explorer;
    private final Map<Integer, Block> blocks = new HashMap<>();
    private final ArrayDeque<Block> path = new ArrayDeque<>();
    private final ArrayDeque<Block> open = new ArrayDeque<>();
    private int visited;

    FlowGraph(Explorer explorer) {
        this.explorer = explorer;
    }

    /** The block at an entry, with its reach complete. Exploring must be over, since it can split blocks. */
    Block summarize(int entry) {
        Block root = blockAt(entry);
        if (root.order == 0) {
            enter(root);
        }
        while (!path.isEmpty()) {
            Block block = path.element();
            if (block.edgesTaken == 2) {
                leave(block);
                continue;
            }
            Block successor = block.edgesTaken++ == 0 ? linkTarget(block) : linkNext(block);
            if (successor != null && successor.order == 0) {
                enter(successor);
            } else if (successor != null) {
                absorb(block, successor);
            }
        }
        return root;
    }

    private void enter(Block block) {
        block.order = ++visited;
        block.lowestOrder = block.order;
        path.push(block);
        open.push(block);
    }

    private void leave(Block block) {
        path.pop();
        while (block.lowestOrder == block.order && !block.summarized) {
            Block member = open.pop();
            member.reach = block.reach;
            member.summarized = true;
        }
        if (!path.isEmpty()) {
            absorb(path.element(), block);
        }
    }

    private static void absorb(Block block, Block successor) {
        block.reach.add(successor.reach);
        if (!successor.summarized) {
            block.lowestOrder = Math.min(block.lowestOrder, successor.lowestOrder);
        }
    }

    private @Nullable Block linkTarget(Block block) {
        Role role = block.ending;
        int target = role.endsBlock() ? explorer.target(block.last) : CodeImage.NOWHERE;
        if (target != CodeImage.NOWHERE) {
            block.target = blockAt(target);
        } else if (role == Role.CALL) {
            block.reach.addUnknownWrites();
        } else if (role.endsBlock() && role != Role.END) {
            block.reach.addExit(role == Role.JUMP ? explorer.linkRegister(block.last) : Reach.ANY_EXIT);
        }
        return block.target;
    }

    private @Nullable Block linkNext(Block block) {
        Role role = block.ending;
        Block callee = role == Role.CALL ? block.target : null;
        boolean neverReturns = callee != null && callee.summarized && callee.reach.exit == Reach.NO_EXIT;
        if (role.fallsThrough() && explorer.continuesAt(block.end) && !neverReturns) {
            block.next = blockAt(block.end);
        }
        return block.next;
    }

    private Block blockAt(int start) {
        Block block = blocks.get(start);
        if (block == null) {
            block = build(start);
            blocks.put(start, block);
        }
        return block;
    }

    private Block build(int start) {
        Reach reach = new Reach();
        // What code writes matters only where it is called.
        long bound = Footprint.emptyBound(!explorer.anyCall());
        int word = start;
        while (true) {
            long footprint = explorer.footprint(word);
            reach.add(word, footprint);
            if (Footprint.role(footprint).endsBlock()) {
                return new Block(start, word, word + Footprint.words(footprint), Footprint.role(footprint), reach);
            }
            bound = Footprint.raise(bound, footprint);
            int next = explorer.skipWithin(word + Footprint.words(footprint), bound);
            if ((explorer.footprint(next) & (Footprint.LABEL | Footprint.BARRIER)) != 0) {
                return new Block(start, CodeImage.NOWHERE, next, Role.PLAIN, reach);
            }
            word = next;
        }
    }
}
