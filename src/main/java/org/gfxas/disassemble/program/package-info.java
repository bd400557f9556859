/** A file as its source would hold it: sections of bytes, with labels at places and references between them. */
package org.gfxas.disassemble.program;
