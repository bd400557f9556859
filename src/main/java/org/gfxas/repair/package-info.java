/**
 * Gives a source the waits and the padding that its code lacks, and relaxes its far branches. {@link
 * org.gfxas.repair.Repair} is the entry, and explains the method.
 */
package org.gfxas.repair;
