/**
 * Entry points for Jazzer, which {@code tools/fuzz/run} starts. Each passes its bytes to the public API, where bad input
 * must give diagnostics, so any exception is a finding.
 */
package org.gfxas.fuzz;
