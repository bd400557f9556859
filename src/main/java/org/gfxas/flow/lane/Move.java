package org.gfxas.flow.lane;

import org.gfxas.flow.graph.Edge;

/**
 * Some waves leave their block by an edge of the graph of the code.
 *
 * @param orByAnother whether they may as well take any other edge of the block
 */
public record Move(int waves, Edge edge, boolean orByAnother) {}
