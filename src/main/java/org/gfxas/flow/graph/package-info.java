/**
 * Blocks, the edges between them, and the solver that carries a pass's states along those edges or against them. Calls
 * are expanded as the graph is built, so several blocks may stand for the same instructions.
 */
package org.gfxas.flow.graph;
