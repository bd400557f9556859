/**
 * What follows from a kernel's signature and code: the layout of its arguments as clang makes it, its hidden arguments,
 * and the values of its descriptor and metadata. It knows nothing of sources, sections or symbols.
 */
package org.gfxas.signature;
