/** Finds the fields whose values follow from addresses, and the places that they mean. */
package org.gfxas.disassemble.recover;
