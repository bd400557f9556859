package org.gfxas.flow.graph;

import java.util.List;

/**
 * Orders the nodes of a graph so that each comes before those it leads to. In a loop that cannot hold, so the nodes that
 * all lead to each other stand together, with the head of the loop first. This is Tarjan's search for such components,
 * without recursion.
 */
public final class BlockOrder {
    private final List<List<Edge>> edges;

    /** By node, its place in the order. */
    private final int[] places;

    private final boolean[] placed;

    /** By node: when the search first met it, from 1, and the earliest open node that it is known to lead to. */
    private final int[] met;

    private final int[] lowest;
    private final int[] edgesTaken;

    /** The nodes that the search has left but whose component is still open, in the order of leaving. */
    private final int[] left;

    private int leftCount;
    private int metCount;
    private int unplaced;

    private BlockOrder(List<List<Edge>> edges) {
        this.edges = edges;
        unplaced = edges.size();
        places = new int[unplaced];
        placed = new boolean[unplaced];
        met = new int[unplaced];
        lowest = new int[unplaced];
        edgesTaken = new int[unplaced];
        left = new int[unplaced];
    }

    /** Takes the edges that leave each node, and gives each node's place. */
    public static int[] of(List<List<Edge>> edges) {
        BlockOrder order = new BlockOrder(edges);
        int[] path = new int[edges.size()];
        for (int node = 0; node < path.length; node++) {
            if (order.met[node] == 0) {
                order.search(node, path);
            }
        }
        return order.places;
    }

    private void search(int root, int[] path) {
        int depth = 0;
        path[depth++] = enter(root);
        while (depth > 0) {
            int node = path[depth - 1];
            List<Edge> out = edges.get(node);
            if (edgesTaken[node] == out.size()) {
                leave(node);
                if (--depth > 0) {
                    absorb(path[depth - 1], node);
                }
            } else {
                int successor = out.get(edgesTaken[node]++).to();
                if (met[successor] == 0) {
                    path[depth++] = enter(successor);
                } else {
                    absorb(node, successor);
                }
            }
        }
    }

    private int enter(int node) {
        met[node] = ++metCount;
        lowest[node] = metCount;
        return node;
    }

    private void absorb(int node, int successor) {
        if (!placed[successor]) {
            lowest[node] = Math.min(lowest[node], lowest[successor]);
        }
    }

    /** If the node is the first of its component that was met, the component is whole, and gets its place. */
    private void leave(int node) {
        left[leftCount++] = node;
        if (lowest[node] != met[node]) {
            return;
        }
        int members = 0;
        while (members < leftCount && met[left[leftCount - 1 - members]] >= met[node]) {
            members++;
        }
        unplaced -= members;
        for (int i = 0; i < members; i++) {
            int member = left[--leftCount];
            places[member] = unplaced + i;
            placed[member] = true;
        }
    }
}
