/**
 * The instructions of each processor, as data. An {@link org.gfxas.isa.Instruction} has several {@link
 * org.gfxas.isa.Form}s, each of which puts {@link org.gfxas.isa.Operand}s and {@link org.gfxas.isa.Modifier}s into the
 * {@link org.gfxas.isa.Field}s of an {@link org.gfxas.isa.Encoding}. The sub-packages compile, encode and decode by this
 * one description, and none of them knows a generation by name.
 */
package org.gfxas.isa;
