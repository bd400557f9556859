/**
 * Trees of mappings, sequences and scalars, read from YAML or MessagePack and packed as MessagePack, all as LLVM types
 * and orders them. Nothing here knows of kernels.
 *
 * <p>Strings hold bytes, one {@code char} for each, like the names in an ELF file.
 */
package org.gfxas.kernel.document;
