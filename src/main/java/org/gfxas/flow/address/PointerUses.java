package org.gfxas.flow.address;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a {@link PointerMachine} has seen done with addresses of code. */
final class PointerUses {
    /** An instruction that takes an address at which it cannot be said what lies. */
    record InexactUse(FixedCode.Cause cause, int instruction, CodePointer pointer) {}

    /** As in {@link CodeAddresses}. */
    final Map<Integer, Long> targets = new HashMap<>();

    final Map<Integer, Long> linkedTargets = new HashMap<>();
    final List<CountedDistance> counted = new ArrayList<>();
    final List<InexactUse> inexact = new ArrayList<>();

    /** The sums that give an exact address, and the jumps that add an index to a known one. */
    final BitSet traced = new BitSet();

    /** By register, results of {@code s_getpc_b64} to which code behind an unknown edge may still add. */
    final Map<Integer, CodePointer> leftAtUnknownEdges = new HashMap<>();
}
