/** Runs the files in {@code testdata/} in-process, as LLVM's lit and FileCheck would. See {@code docs/testing.md}. */
package org.gfxas.golden;
