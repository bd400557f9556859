/**
 * The object while it is being written: symbols, sections, and the values that wait for them.
 *
 * <p>{@link org.gfxas.assemble.object.Output} appends bytes to fragments. A fragment ends only where a size is not
 * known yet, so most sections are one fragment, and one array from the first instruction to the ELF file. At the end of
 * the source, {@link org.gfxas.assemble.object.ObjectBuilder} settles the sizes, fills in the waiting values or turns
 * them into relocations, and lists the symbols.
 */
package org.gfxas.assemble.object;
