package org.gfxas.document;

import org.gfxas.diagnostic.Limit;

/** A part of a document. */
public sealed interface Node permits Scalar, Sequence, Mapping {
    /** How deep mappings and sequences may nest. */
    int DEPTH_LIMIT = (int) Limit.YAML_DEPTH.most();

    /** Where the node starts in a source, or {@link org.gfxas.diagnostic.Message#NOWHERE}. */
    int position();
}
