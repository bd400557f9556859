/**
 * What the code of a file does, learned from its bytes alone. The checks, repair and the disassembler build on it.
 *
 * <ul>
 *   <li>{@code code} decodes instructions into flat arrays
 *   <li>{@code scalar} runs the scalar instructions that make addresses and decide branches
 *   <li>{@code graph} finds the reachable code and its blocks, copies a function for each call, and has the solver
 *   <li>{@code pass} has the smaller analyses that the solver runs
 *   <li>{@code address} tells which distances in the code the program relies on
 *   <li>{@code wait} and {@code hazard} find missing waits and padding, and say so in the terms of {@code timing}
 * </ul>
 *
 * <p>{@link org.gfxas.flow.FileFlow} builds a {@link org.gfxas.flow.CodeFlow} for each kernel or function, which is the
 * unit of work.
 */
package org.gfxas.flow;
