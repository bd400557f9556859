/**
 * Instruction lines to machine code, in three steps that allocate nothing: read the line into a {@code Statement},
 * select the form that fits it, and pack it. Only when no form fits does {@code MatchErrors} go back to find out why.
 */
package org.gfxas.isa.encode;
