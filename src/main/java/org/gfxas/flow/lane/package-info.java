/**
 * Runs one work-group of a kernel without its inputs, to learn where each lane reads and writes LDS.
 *
 * <ol>
 *   <li>The {@link org.gfxas.flow.lane.Slice} keeps the instructions that lead to an address, to {@code exec} or to a branch.
 *   <li>A {@link org.gfxas.flow.lane.LaneMachine} runs them for all lanes at once, by the formulas of a table.
 *   <li>The {@link org.gfxas.flow.lane.Unroller} follows the waves through branches and loops until the addresses repeat.
 * </ol>
 *
 * <p>The result is an {@link org.gfxas.flow.lane.UnrolledGraph}, in each block of which every address has one value.
 */
package org.gfxas.flow.lane;
