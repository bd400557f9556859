/**
 * The rules that a kernel must keep to launch as its author meant, one class a family. They read a finished file, so
 * they serve sources and binaries alike, and they claim nothing that they cannot prove.
 */
package org.gfxas.check;
