/** Blocks, the edges between them, and the solver that carries a pass's states along those edges. */
package org.gfxas.flow.graph;
