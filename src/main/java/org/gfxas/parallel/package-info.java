/** Gives work to a core that would be idle. No result depends on whether there is one. */
package org.gfxas.parallel;
