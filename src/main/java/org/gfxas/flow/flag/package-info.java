/** Finds the comparisons and carries that are replaced before the instruction that was meant to read them. */
package org.gfxas.flow.flag;
