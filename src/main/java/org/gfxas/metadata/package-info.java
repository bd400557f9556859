/**
 * What a runtime is told about kernels and their arguments. {@link org.gfxas.metadata.Metadata} is the one model,
 * and has the keys of code object v3 and later; each {@link org.gfxas.metadata.MetadataFormat} is checked against
 * a table of its keys and translated to that model. The {@link org.gfxas.metadata.KeyValueStream} is read
 * straight into it.
 */
package org.gfxas.metadata;
