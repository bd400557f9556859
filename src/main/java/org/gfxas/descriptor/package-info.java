/**
 * What the hardware reads to launch a kernel: the 64-byte descriptor, and the 256-byte header that came before it in
 * code object v2. Each is one table of fields, which serves for writing and for reading.
 */
package org.gfxas.descriptor;
