package org.gfxas.diagnostic;

/**
 * Narrows a message from an instruction to one of its registers. Only instructions have positions, so the register is
 * found in the line by counting: in {@code v_add_f32 v1, s2, -v[N+1]} the last operand is number 1 of 2 with the prefix
 * {@code v}. If the line shows another count, as when a macro's argument stands for a register, the message stays put.
 */
public record RegisterFocus(char prefix, int index, int count) {}
