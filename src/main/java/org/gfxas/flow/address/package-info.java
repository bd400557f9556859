/** Which distances in the code a program relies on. Whatever moves code, repair or an edit, must keep those or stop. */
package org.gfxas.flow.address;
