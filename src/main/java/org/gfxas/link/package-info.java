/**
 * Links objects into a code object whose loaded image is the one that {@code ld.lld -O0 -shared} makes.
 *
 * <p>{@link org.gfxas.link.Linker} calls the passes in order. Input sections and the linker's own tables are all
 * <em>chunks</em>: each is sized first, then placed in an output section, and filled once every address is known.
 */
package org.gfxas.link;
