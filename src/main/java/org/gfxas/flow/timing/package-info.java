/**
 * What the analyses of waits and of hazards share. Each answers a {@link org.gfxas.flow.timing.TimingQuery} with {@link
 * org.gfxas.flow.timing.TimingFault}s, which the checks turn into messages and repair turns into instructions. The
 * query's {@link org.gfxas.flow.timing.Assumptions} say what it may take for granted.
 */
package org.gfxas.flow.timing;
