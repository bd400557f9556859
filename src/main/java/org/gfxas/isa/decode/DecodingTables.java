package org.gfxas.isa.decode;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.InstructionSet;
import org.jspecify.annotations.Nullable;

/**
 * The opcode tables of a processor and a wave size, each made when it is first needed. All decoders share them, so a batch
 * makes them once. Threads read them with no lock, which is safe because what they find is held in final fields.
 */
final class DecodingTables {
    /** These top bits of the first word leave a handful of encodings to try. */
    private static final int PREFIX_BITS = 9;

    private static final int PREFIX_SHIFT = Integer.SIZE - PREFIX_BITS;
    private static final Map<List<Object>, DecodingTables> ALL = new HashMap<>();

    private final InstructionSet set;
    private final int waveSize;
    private final Map<String, OpcodeTable> byEncoding = new HashMap<>();
    private final @Nullable Prefix[] prefixes = new Prefix[1 << PREFIX_BITS];

    @SuppressWarnings("ArrayRecordComponent") // Never compared, and read for every instruction.
    private record Prefix(OpcodeTable[] tables) {}

    private DecodingTables(InstructionSet set, int waveSize) {
        this.set = set;
        this.waveSize = waveSize;
    }

    static synchronized DecodingTables of(InstructionSet set, int waveSize) {
        List<Object> key = List.of(set, waveSize);
        DecodingTables known = ALL.get(key);
        if (known == null) {
            known = new DecodingTables(set, waveSize);
            ALL.put(key, known);
        }
        return known;
    }

    /** The tables that an instruction with this first word may be in. The most specific encodings come first. */
    OpcodeTable[] startingWith(int firstWord) {
        Prefix known = prefixes[firstWord >>> PREFIX_SHIFT];
        return known != null ? known.tables : gather(firstWord);
    }

    synchronized OpcodeTable of(Encoding encoding) {
        OpcodeTable table = byEncoding.get(encoding.name());
        if (table == null) {
            table = new OpcodeTable(set, encoding, waveSize);
            byEncoding.put(encoding.name(), table);
        }
        return table;
    }

    private OpcodeTable[] gather(int firstWord) {
        List<OpcodeTable> fitting = new ArrayList<>();
        for (Encoding encoding : set.encodings(firstWord, -1 << PREFIX_SHIFT)) {
            OpcodeTable table = of(encoding);
            int place = 0;
            while (place < fitting.size() && fitting.get(place).specificity >= table.specificity) {
                place++;
            }
            fitting.add(place, table);
        }
        Prefix prefix = new Prefix(fitting.toArray(new OpcodeTable[0]));
        prefixes[firstWord >>> PREFIX_SHIFT] = prefix;
        return prefix.tables;
    }
}
