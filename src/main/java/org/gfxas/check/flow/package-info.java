/**
 * Follows each kernel's code from its entry, to learn which registers it reaches and what it loads through the kernarg
 * pointer. {@link org.gfxas.check.flow.CodeFlow} is the way in.
 *
 * <p>The {@code Explorer} visits what is reachable, once for all kernels, and leaves a {@code Footprint} for each
 * instruction. The {@code FlowGraph} groups those into blocks and sums up what each block can reach. The {@code
 * PointerTracker} then carries the values of the SGPRs through the blocks that lead to a load.
 */
package org.gfxas.check.flow;
