/**
 * The GPUs that code can be assembled for, and how sources, flags and ELF headers name them.
 *
 * <p>A {@link org.gfxas.target.TargetRequest} gathers what the command line and the source ask for, and resolves to a
 * {@link org.gfxas.target.Target}: a {@link org.gfxas.target.Processor} with every setting decided.
 */
package org.gfxas.target;
