/**
 * Turns a source into a relocatable object, in one pass. {@link org.gfxas.assemble.Assembler} is the entry point.
 *
 * <p>Statements come from {@code source}, which {@code macro} steers. Each is a label, an assignment, a macro call, an
 * instruction, or a directive of some family. All of them write to {@code object}, and share the parts in {@code state}.
 */
package org.gfxas.assemble;
