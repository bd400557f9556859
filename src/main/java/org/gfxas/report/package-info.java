/**
 * What {@code gfxas inspect} shows. {@link org.gfxas.report.Inspection} works the facts out once, and has them printed
 * as text or as JSON.
 */
package org.gfxas.report;
