/** Machine code to forms and operands, and those to text, by the same tables that the encoder reads. */
package org.gfxas.isa.decode;
