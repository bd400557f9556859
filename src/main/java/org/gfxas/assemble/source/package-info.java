/**
 * Where statements come from. {@link org.gfxas.assemble.source.SourceStack} keeps a stack of texts, which are files, macro
 * expansions and loop bodies, and scans the next statement from the top one.
 */
package org.gfxas.assemble.source;
