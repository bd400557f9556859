package org.gfxas.flow.timing;

import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Text;

/**
 * An instruction that comes too soon after another.
 *
 * @param problem a sentence that names the register, the rule and both distances, but not the remedy
 * @param origin the instruction that began it, or {@link org.gfxas.flow.code.DecodedCode#NONE}
 * @param beginning what a note at the origin says
 * @param remedy the least that suffices directly before the instruction; if it is empty, the problem names a cure
 */
public record Shortfall(
        Check check, String rule, int instruction, Text problem, int origin, Text beginning, Remedy remedy) {}
