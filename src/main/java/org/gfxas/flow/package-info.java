/**
 * What the code of a file does, learned from its bytes alone. The checks and the disassembler both build on it.
 *
 * <ul>
 *   <li>{@code code} decodes each instruction once, into flat arrays
 *   <li>{@code scalar} runs the scalar instructions that make addresses
 *   <li>{@code graph} finds the reachable code and its blocks, matches calls with returns, and has the solver
 *   <li>{@code pass} has the analyses that the solver runs, one a file
 *   <li>{@code address} tells which distances in the code the program relies on
 *   <li>{@code wait} finds missing waits, and says so in the terms of {@code timing}
 * </ul>
 *
 * <p>{@link org.gfxas.flow.FileFlow} puts them together.
 */
package org.gfxas.flow;
