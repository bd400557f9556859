/**
 * The kernels of an ELF file. {@link org.gfxas.kernel.CodeObject} finds each one's descriptor, metadata and code in an
 * object or a linked file of any version, and {@link org.gfxas.kernel.Origins} leads back to the source.
 */
package org.gfxas.kernel;
