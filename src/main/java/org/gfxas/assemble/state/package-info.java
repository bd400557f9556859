/** What the families of directives share during one run, and the two seams by which they plug into it. */
package org.gfxas.assemble.state;
