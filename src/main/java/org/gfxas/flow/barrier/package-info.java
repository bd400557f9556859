/**
 * Barriers. {@link org.gfxas.flow.barrier.Pairing} finds signals and waits that do not pair up, and {@link
 * org.gfxas.flow.barrier.MissingHandOvers} what a barrier lacks to hand global memory from wave to wave.
 */
package org.gfxas.flow.barrier;
