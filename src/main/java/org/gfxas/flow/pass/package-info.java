/** The analyses that run over the graph. */
package org.gfxas.flow.pass;
