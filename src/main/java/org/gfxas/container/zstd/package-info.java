/**
 * Zstandard, as RFC 8878 defines it. aircompressor inflates it, but its compressor looks back only 1 MiB, and so misses
 * most of what a bundle's targets have in common: it makes rocRAND's bundle twice as large as clang does. A patched bundle
 * must fit where clang's lay, so the compressor is gfxas's own.
 */
package org.gfxas.container.zstd;
