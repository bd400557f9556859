package org.gfxas.flow.graph;

import java.util.BitSet;

/** A pass whose state is the registers of which something may hold on some path. */
public interface UnionPass extends Pass<BitSet> {
    /** The function may have kept them. */
    @Override
    default BitSet overUnseenCall(BitSet state) {
        return state;
    }

    @Override
    default BitSet join(BitSet known, BitSet arriving) {
        BitSet either = (BitSet) known.clone();
        either.or(arriving);
        return either.equals(known) ? known : either;
    }
}
