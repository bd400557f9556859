package org.gfxas.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Text;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.isa.Form;
import org.gfxas.isa.IgnoredBits;
import org.gfxas.kernel.Kernel;

/** The check {@code ignored-bits} for a binary, and for words that a source writes as data. The assembler applies it to the rest. */
record IgnoredBitsRules(FlowGraph graph, CodeFindings findings) {
    void check(Reporter reporter) {
        DecodedCode code = graph.code();
        for (int word : reporter.wants(Check.IGNORED_BITS) ? suspects() : List.<Integer>of()) {
            int instruction = code.at(word);
            String text = IgnoredBits.find(Objects.requireNonNull(code.form(instruction)), code.words(instruction));
            if (text != null) {
                Kernel.SectionOffset place = code.image().locate(word);

                if (findings.origins().instruction(place.sectionIndex(), place.offset()) == Message.NOWHERE) {
                    reporter.report(findings.at(Check.IGNORED_BITS, code, instruction, Text.of(text)));
                }
            }
        }
    }

    /** The words, in their order, at which instructions start that such a rule is about. */
    private List<Integer> suspects() {
        DecodedCode code = graph.code();
        List<Integer> words = new ArrayList<>();
        for (Block block : graph.distinctBlocks()) {
            for (int instruction = block.first(); instruction < block.end(); instruction++) {
                Form form = code.form(instruction);
                if (form != null && (form.traits() & IgnoredBits.TRAITS) != 0) {
                    words.add(code.word(instruction));
                }
            }
        }
        Collections.sort(words);
        return words;
    }
}
