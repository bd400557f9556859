package org.gfxas.driver;

/**
 * The options of the operations on binaries.
 *
 * @param kernel the one to look at, or "" for all
 * @param bundleNumber the one bundle of a container to look in, or 0 for all
 * @param showEncoding whether a disassembly has addresses and words
 * @param compress whether a new bundle is compressed
 */
public record BinaryOptions(String kernel, int bundleNumber, boolean showEncoding, boolean compress) {
    public static final BinaryOptions DEFAULT = new BinaryOptions("", 0, false, false);
}
