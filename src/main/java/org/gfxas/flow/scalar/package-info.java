/** What is known of the scalar registers, and the one interpreter of the instructions that change it. */
package org.gfxas.flow.scalar;
