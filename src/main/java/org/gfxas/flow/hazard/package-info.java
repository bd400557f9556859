/**
 * Finds instructions that come too soon after another, where no counter helps. The rules are the rows of hazards.tbl,
 * and {@link org.gfxas.flow.hazard.Hazards} is the entry.
 */
package org.gfxas.flow.hazard;
