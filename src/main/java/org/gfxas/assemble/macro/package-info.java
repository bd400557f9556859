/** Macros, loops and conditions: everything that decides which lines are read, and how often. */
package org.gfxas.assemble.macro;
