package org.gfxas.disassemble.write;

/**
 * What some lines of a source are about.
 *
 * @param title such as {@code function 'f'}
 * @param kernel the kernel that they belong to, or ""
 */
public record Topic(String title, String kernel) {
    /** Takes what goes before the kernel in the title, such as "the descriptor of ". */
    public static Topic ofKernel(String part, String kernel) {
        return new Topic(part + "kernel '" + kernel + "'", kernel);
    }
}
