/** The words of a file's code, and the instructions that were decoded from them. */
package org.gfxas.flow.code;
