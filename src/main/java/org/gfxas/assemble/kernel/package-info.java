/** Carries out the directives that describe kernels and code objects: writes descriptors, headers and notes. */
package org.gfxas.assemble.kernel;
