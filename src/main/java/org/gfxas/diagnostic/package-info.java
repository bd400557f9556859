/**
 * Places in the input, and messages about them.
 *
 * <p>A <em>position</em> is an {@code int}: every text that is read gets a range of its own in one address space, and
 * {@link org.gfxas.diagnostic.SourceMap} turns a position into a file and line only when a message needs it.
 */
package org.gfxas.diagnostic;
