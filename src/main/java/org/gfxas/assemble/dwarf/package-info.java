/**
 * DWARF that the assembler makes: the line table of {@code .file} and {@code .loc}, the call frames of {@code .cfi_*},
 * and with {@code -g} a description of the source itself.
 *
 * <p>Directives only put nameless labels in the code. The sections are encoded when the source has ended, and every
 * label's offset is final.
 */
package org.gfxas.assemble.dwarf;
