/** Compiles the text tables in {@code src/main/tables} to one resource for each instruction set. It runs in the build. */
package org.gfxas.isa.table;
