/**
 * What the analyses of waits and of hazards share. Each answers an {@link org.gfxas.flow.timing.Inquiry} with {@link
 * org.gfxas.flow.timing.Shortfall}s, which the checks turn into messages and repair turns into instructions.
 */
package org.gfxas.flow.timing;
