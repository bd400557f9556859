package org.gfxas.isa.decode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Form;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Operand;
import org.gfxas.isa.Trait;

/**
 * The candidates of one encoding, made once for all decoders of a processor and a wave size. Threads fill their memos
 * with no lock, since each would write the same.
 */
final class SharedCandidates {
    private static final Map<List<Object>, SharedCandidates> ALL = new HashMap<>();

    private final InstructionSet set;
    private final Encoding encoding;
    private final int waveSize;
    private final IdentityHashMap<Operand, OperandMemo> memos = new IdentityHashMap<>();
    private final Map<Integer, Candidate[]> byOpcode = new HashMap<>();

    private SharedCandidates(InstructionSet set, Encoding encoding, int waveSize) {
        this.set = set;
        this.encoding = encoding;
        this.waveSize = waveSize;
    }

    static synchronized SharedCandidates of(InstructionSet set, Encoding encoding, int waveSize) {
        List<Object> key = List.of(set, encoding.name(), waveSize);
        SharedCandidates known = ALL.get(key);
        if (known == null) {
            known = new SharedCandidates(set, encoding, waveSize);
            ALL.put(key, known);
        }
        return known;
    }

    synchronized Candidate of(Form form) {
        return new Candidate(form, memos);
    }

    synchronized Candidate[] withOpcode(int opcode) {
        Candidate[] known = byOpcode.get(opcode);
        if (known == null) {
            List<Candidate> found = new ArrayList<>();
            int strict = 0;
            for (Form form : set.forms(encoding, opcode)) {
                if (form.existsIn(waveSize) && !form.is(Trait.SHORTHAND)) {
                    // Forms that require a modifier go first: an atomic with the hint to return does so even into v0,
                    // though the form without a result fits those words too.
                    found.add(form.required() != 0 ? strict++ : found.size(), of(form));
                }
            }
            known = found.toArray(OpcodeTable.NONE);
            byOpcode.put(opcode, known);
        }
        return known;
    }
}
