package org.gfxas.disassemble.program;

/**
 * Code whose size no edit may change. The source asserts that size where the span ends.
 *
 * @param size in bytes, from the start
 * @param reason the error that such an edit gets
 */
public record FixedSpan(Label start, long size, String reason) {}
