package org.gfxas.disassemble.program;

/** An operand that holds {@code target - origin} in the instruction's own word, as an inline or a 16-bit constant. */
public record InlineDistance(int operand, Label target, Label origin) {}
