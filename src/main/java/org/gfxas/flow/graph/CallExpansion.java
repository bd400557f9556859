package org.gfxas.flow.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.collect.IntList;
import org.jspecify.annotations.Nullable;

/**
 * The one policy for calls: each call gets its own copy of the function's blocks, as if that were inlined. So a return
 * leads only to its own call, and no pass needs to know of functions.
 *
 * <pre>
 *       s_call_b64 s[8:9], sub      // leads to a first copy of sub, which returns to the next line
 *       s_call_b64 s[8:9], sub      // leads to a second
 *       s_endpgm
 * sub:  s_setpc_b64 s[8:9]
 * </pre>
 *
 * No instruction means "return". It is a jump to an unknown place, through the registers in which a call left its address.
 *
 * <p>Recursive calls, and all calls once the copies have grown too large, share one copy that returns nowhere. The caller
 * goes on by an {@link Edge.Kind#OVER_CALL}, as it does where a function leaves by some other jump.
 */
final class CallExpansion {
    /** The instructions that may be copied, beyond a multiple of those that there are. */
    private static final int ALLOWANCE = 1 << 20;

    private static final int ALLOWANCE_PER_INSTRUCTION = 16;

    /** Joining the states at a block costs about as much as this many instructions. */
    private static final int COST_OF_A_BLOCK = 8;

    private static final int DEEPEST = 256;

    /** By node, which is a copy of a block: the block in the skeleton. */
    final IntList blocks = new IntList();

    final BitSet unknown = new BitSet();
    final BitSet called = new BitSet();

    /** Between nodes, and for each in the order in which a search should take them. */
    final List<List<Edge>> edges = new ArrayList<>();

    /** The calls, as instructions, that share a copy because they are recursive. */
    final BitSet recursiveCalls = new BitSet();

    boolean hasCallsPastTheBound;

    /** The jumps, as instructions, that are the returns of a shared copy. */
    final BitSet sharedReturns = new BitSet();

    /** As {@link ComputedLinks} finds them. Such a jump returns, and also goes to an unknown place. */
    final BitSet computedLinks;

    private final Skeleton skeleton;
    private final BitSet mayReturn;
    private final Frame outermost = new Frame(0, null, Skeleton.NONE, Skeleton.NONE, Skeleton.NONE);
    private final int[] outermostNodes;
    /** By frame and block, but for the first block of each frame, which is all that most functions have. */
    private final Map<Long, Integer> calledNodes = new HashMap<>();

    private final Map<Integer, Frame> sharedFrames = new HashMap<>();

    /** By node. */
    private final List<Frame> frames = new ArrayList<>();

    private int frameCount = 1;
    private long allowance;

    /** One copy of a function. */
    private static final class Frame {
        final int number;
        /** Null for a shared copy, and for the code outside all calls. */
        final @Nullable Frame caller;
        /** The node that calls it. */
        final int call;
        /** The function's first block. */
        final int entry;

        final int link;
        int entryNode = Skeleton.NONE;

        Frame(int number, @Nullable Frame caller, int call, int entry, int link) {
            this.number = number;
            this.caller = caller;
            this.call = call;
            this.entry = entry;
            this.link = link;
        }
    }

    /** The entries are blocks of the skeleton, and become the first nodes. */
    CallExpansion(Skeleton skeleton, int[] entries) {
        this.skeleton = skeleton;
        mayReturn = skeleton.unknown.isEmpty() ? new BitSet() : skeleton.blocksThatMayReturn();
        computedLinks = ComputedLinks.find(skeleton, mayReturn);
        allowance = ALLOWANCE + (long) ALLOWANCE_PER_INSTRUCTION * skeleton.code.count();
        outermostNodes = new int[skeleton.count()];
        Arrays.fill(outermostNodes, Skeleton.NONE);
        for (int entry : entries) {
            node(outermost, entry);
        }
        for (int node = 0; node < blocks.size(); node++) {
            expand(node);
        }
    }

    /** The node of a block outside all calls. */
    int entryNode(int block) {
        return outermostNodes[block];
    }

    private void expand(int node) {
        int block = blocks.get(node);
        Frame frame = frames.get(node);
        if (skeleton.isCall(block)) {
            for (int callee : skeleton.targets[block]) {
                connect(Edge.Kind.CALL, node, node(frameFor(node, callee), callee));
            }
            if (skeleton.unknown.get(block)) {
                unknown.set(node);
                stepOver(node);
            }
            return;
        }
        for (int target : skeleton.targets[block]) {
            connect(Edge.Kind.TAKEN, node, node(frame, target));
        }
        if (skeleton.nexts[block] != Skeleton.NONE) {
            connect(Edge.Kind.NEXT, node, node(frame, skeleton.nexts[block]));
        }
        if (skeleton.unknown.get(block)) {
            leave(node, frame, skeleton.link(block));
        }
    }

    private Frame frameFor(int call, int callee) {
        Frame caller = frames.get(call);
        int link = skeleton.link(blocks.get(call));
        if (!mayReturn.get(callee)) {
            // Such a call is only a jump.
            return caller;
        }
        int depth = 0;
        boolean recursive = false;
        for (Frame open = caller; open != null; open = open.caller, depth++) {
            recursive |= open.entry == callee;
        }
        if (!recursive && allowance > 0 && depth < DEEPEST) {
            return new Frame(frameCount++, caller, call, callee, link);
        }
        if (recursive) {
            recursiveCalls.set(skeleton.last(blocks.get(call)));
        } else {
            hasCallsPastTheBound = true;
        }
        stepOver(call);
        return sharedFrames.computeIfAbsent(callee, entry -> new Frame(frameCount++, null, Skeleton.NONE, entry, link));
    }

    /** A jump to an unknown place returns from the innermost call that has its link. */
    private void leave(int node, Frame innermost, int link) {
        boolean computed = computedLinks.get(skeleton.last(blocks.get(node)));
        if (computed) {
            unknown.set(node);
        }
        Frame frame = innermost;
        while (frame.caller != null && (frame.link != link || link == Skeleton.NONE)) {
            frame = frame.caller;
        }
        if (frame.caller == null) {
            unknown.set(node);
            if (link != Skeleton.NONE && frame.link == link && !computed) {
                sharedReturns.set(skeleton.last(blocks.get(node)));
            }
            if (innermost.caller != null) {
                stepOver(innermost.call);
            }
        } else if (skeleton.nexts[blocks.get(frame.call)] != Skeleton.NONE) {
            connect(Edge.Kind.RETURN, node, node(frame.caller, skeleton.nexts[blocks.get(frame.call)]));
        }
    }

    private void stepOver(int call) {
        int next = skeleton.nexts[blocks.get(call)];
        for (Edge edge : edges.get(call)) {
            next = edge.kind() == Edge.Kind.OVER_CALL ? Skeleton.NONE : next;
        }
        if (next != Skeleton.NONE) {
            connect(Edge.Kind.OVER_CALL, call, node(frames.get(call), next));
        }
    }

    private void connect(Edge.Kind kind, int from, int to) {
        edges.get(from).add(new Edge(kind, from, to));
    }

    private int node(Frame frame, int block) {
        long key = (long) frame.number * skeleton.count() + block;
        int known = frame.number == 0
                ? outermostNodes[block]
                : block == frame.entry ? frame.entryNode : calledNodes.getOrDefault(key, Skeleton.NONE);
        if (known != Skeleton.NONE) {
            return known;
        }
        int node = blocks.size();
        blocks.add(block);
        frames.add(frame);
        edges.add(new ArrayList<>(2));
        if (frame.number == 0) {
            outermostNodes[block] = node;
            return node;
        } else if (block == frame.entry) {
            frame.entryNode = node;
        } else {
            calledNodes.put(key, node);
        }
        called.set(node);
        allowance -= skeleton.firsts[block + 1] - skeleton.firsts[block] + COST_OF_A_BLOCK;
        return node;
    }
}
