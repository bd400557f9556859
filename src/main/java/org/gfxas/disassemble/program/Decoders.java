package org.gfxas.disassemble.program;

import java.util.HashMap;
import java.util.Map;
import org.gfxas.flow.code.CodeDecoder;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.decode.InstructionDecoder;
import org.gfxas.target.Processor;
import org.jspecify.annotations.Nullable;

/** A processor's decoder for each wave size. The tables load at the first use. */
public final class Decoders {
    private final Processor processor;
    private final Map<Integer, InstructionDecoder> byWaveSize = new HashMap<>();
    private final Map<Integer, CodeDecoder> caching = new HashMap<>();
    private @Nullable InstructionSet set;

    public Decoders(Processor processor) {
        this.processor = processor;
    }

    public InstructionSet set() {
        if (set == null) {
            set = InstructionSet.of(processor.canonicalName());
        }
        return set;
    }

    /** One that fills a {@link org.gfxas.flow.code.DecodedCode}. */
    public CodeDecoder caching(int waveSize) {
        return caching.computeIfAbsent(waveSize, size -> new CodeDecoder(set(), size, Short.MAX_VALUE));
    }

    public InstructionDecoder of(int waveSize) {
        InstructionDecoder decoder = byWaveSize.get(waveSize);
        if (decoder == null) {
            decoder = new InstructionDecoder(set(), waveSize);
            byWaveSize.put(waveSize, decoder);
        }
        return decoder;
    }
}
