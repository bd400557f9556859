package org.gfxas.kernel.document;

/** A part of a document. */
public sealed interface Node permits Scalar, Sequence, Mapping {
    /** How deep mappings and sequences may nest. */
    int DEPTH_LIMIT = 200;

    /** Where the node starts in a source, or {@link org.gfxas.diagnostic.Message#NOWHERE}. */
    int position();
}
