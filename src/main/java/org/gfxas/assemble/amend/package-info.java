/**
 * The assembler's side of repair: the {@link org.gfxas.assemble.amend.Plan} of lines that it is to add, the {@link
 * org.gfxas.assemble.amend.Transcript} of what it then wrote, and the directives that exempt code from repair or a check.
 */
package org.gfxas.assemble.amend;
