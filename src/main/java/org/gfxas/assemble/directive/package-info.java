/** The directives that every ELF assembler has: sections, data, padding, symbols, files and messages. */
package org.gfxas.assemble.directive;
