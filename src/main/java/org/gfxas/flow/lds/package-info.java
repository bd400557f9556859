/**
 * Finds races through LDS, and accesses past its end, in the {@link org.gfxas.flow.lane.UnrolledGraph} of a work-group. {@link
 * org.gfxas.flow.lds.LdsAnalysis} does so for the checks, and {@link org.gfxas.flow.lds.LdsWaits} for repair.
 */
package org.gfxas.flow.lds;
