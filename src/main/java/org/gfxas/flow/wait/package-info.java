/**
 * Finds the uses of registers that an unfinished operation still owns. {@link org.gfxas.flow.wait.MissingWaits} is the
 * pass; a {@code Scoreboard} plays the hardware's counters through one block.
 */
package org.gfxas.flow.wait;
