/**
 * Trees of mappings, sequences and scalars, read from YAML or MessagePack and packed as MessagePack, all as LLVM types
 * and orders them. Nothing here knows of kernels.
 */
package org.gfxas.document;
