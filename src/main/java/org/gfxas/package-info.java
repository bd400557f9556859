/**
 * Assembles, checks and links AMDGPU kernels in memory. {@link org.gfxas.Gfxas} does the work, under {@link
 * org.gfxas.Options}, on {@link org.gfxas.Input}s, and returns a {@link org.gfxas.Result}.
 *
 * <p>No method takes or returns null. Every type but {@link org.gfxas.Options.Builder} is immutable and thread-safe.
 */
package org.gfxas;
