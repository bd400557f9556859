/** What directives read and change during one run, and the seams by which they plug into it. */
package org.gfxas.assemble.state;
