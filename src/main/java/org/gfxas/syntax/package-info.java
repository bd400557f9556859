/** Bytes to tokens, and tokens to expressions. Nothing here allocates for a statement whose values are all known. */
package org.gfxas.syntax;
