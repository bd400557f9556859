package org.gfxas.flow.lane;

import org.gfxas.flow.graph.Edge;

/** Some waves leave their block by an edge of the graph of the code. */
public record Move(int waves, Edge edge) {}
