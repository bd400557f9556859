package org.gfxas.disassemble.program;

/**
 * A stretch of code whose size no edit may change. The source asserts that where the stretch ends.
 *
 * @param size in bytes, from the start
 * @param reason the error that such an edit gets
 */
public record Guard(Label start, long size, String reason) {}
