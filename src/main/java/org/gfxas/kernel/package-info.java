/**
 * The kernels of an ELF file. {@link org.gfxas.kernel.CodeObject} finds each one's descriptor, metadata and code in an
 * object or a linked file of any version; the sub-packages hold the formats, and the syntax in which sources give them.
 */
package org.gfxas.kernel;
