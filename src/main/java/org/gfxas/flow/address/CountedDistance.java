package org.gfxas.flow.address;

import java.util.OptionalLong;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;

/**
 * A constant that a sum, a load or {@code s_add_pc_i64} adds to an address of code.
 *
 * @param origin that address, in bytes from the first word of the image
 * @param distance what is added; empty if only a link can tell
 * @param operand the one of a sum or jump that gives the constant, or {@link DecodedCode#NONE} for a memory access
 * @param literal the word that the constant stems from, or {@link CodeImage#NOWHERE}
 * @param bytesRead for a load whose whole address is known, its size; else 0
 */
public record CountedDistance(
        int instruction, long origin, OptionalLong distance, int operand, int literal, int bytesRead) {}
