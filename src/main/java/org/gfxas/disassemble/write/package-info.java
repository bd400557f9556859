/** Spells a program. Whatever no directive or instruction gives exactly is written as data. */
package org.gfxas.disassemble.write;
