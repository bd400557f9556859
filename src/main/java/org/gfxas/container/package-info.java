/**
 * The files that hold code objects: offload bundles, and the host programs, libraries, objects and archives that hold
 * those. Such a file may be larger than the heap, so it is read a piece at a time.
 */
package org.gfxas.container;
