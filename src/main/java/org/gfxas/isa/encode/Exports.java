package org.gfxas.isa.encode;

import org.gfxas.isa.Encoding;
import org.gfxas.isa.Form;

/** With {@code compr}, an export's four operands are two registers of two halves each, written twice. */
final class Exports {
    private Exports() {}

    static void compress(Form form, int[] words) {
        Encoding encoding = form.encoding();
        if (encoding.read("compr", words) == 0) {
            return;
        }
        encoding.require("src1").put(words, encoding.read("src2", words));
        encoding.require("src2").put(words, 0);
        encoding.require("src3").put(words, 0);
        encoding.require("src1.on").put(words, encoding.read("src0.on", words));
        encoding.require("src3.on").put(words, encoding.read("src2.on", words));
    }
}
