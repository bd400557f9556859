package org.gfxas.disassemble.recover;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.program.Mark;
import org.gfxas.disassemble.program.Program;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Explorer;
import org.gfxas.isa.Encoding;
import org.gfxas.kernel.Kernel;

/**
 * The instructions that control flow leads to. Words do not show where an instruction starts: a literal reads as one, and a
 * word of data can read as the first half of one, whose second half is then the start of real code.
 *
 * <p>What a kernel or a function reaches is certain. What only a plain label or the start of a section leads to is likely,
 * since those may stand before data.
 */
final class Reachability {
    private static final int WORD = Integer.BYTES;
    private static final int LONGEST = Encoding.MOST_WORDS * WORD;

    /** By word, the size in bytes of the instruction that starts there, or 0. */
    private final byte[] sizes;

    private final BitSet certain = new BitSet();
    private final BitSet fallenInto = new BitSet();

    private Reachability(Area area) {
        sizes = new byte[area.contents().length() / WORD];
    }

    /** For each area of code. */
    static Map<Area, Reachability> of(Program program, List<CodeFlow> flows, Decoders decoders) {
        Map<Area, Reachability> found = new HashMap<>();
        for (Area area : program.areas()) {
            if (area.isCode()) {
                found.put(area, new Reachability(area));
            }
        }
        for (CodeFlow graph : flows) {
            add(graph.graph().code(), true, program, found);
        }
        if (!found.isEmpty()) {
            add(exploreLabels(program, decoders, found), false, program, found);
        }
        return found;
    }

    /** The size in bytes of the instruction that control reaches at an offset; 0 if it reaches none. */
    int size(long offset) {
        return isWord(offset) ? sizes[(int) (offset / WORD)] : 0;
    }

    boolean isCertain(long offset) {
        return isWord(offset) && certain.get((int) (offset / WORD));
    }

    /** The first offset after this one at which an instruction is reached, if one that starts here could cover it; else the limit. */
    int nextStart(int offset, int limit) {
        for (int next = offset + WORD; next < Math.min(limit, offset + LONGEST); next += WORD) {
            if (size(next) > 0) {
                return next;
            }
        }
        return limit;
    }

    /** Whether the instruction before an offset is reached, and runs on. */
    boolean fallsInto(long offset) {
        return isWord(offset) && fallenInto.get((int) (offset / WORD));
    }

    /** Whether some bytes are part of one certain instruction, and not all of it. */
    boolean isWithinInstruction(long offset, long count) {
        long word = offset - offset % WORD;
        for (long start = word; start > word - LONGEST; start -= WORD) {
            if (isCertain(start) && count < size(start) && offset + count <= start + size(start)) {
                return true;
            }
        }
        return false;
    }

    private boolean isWord(long offset) {
        return offset >= 0 && offset % WORD == 0 && offset / WORD < sizes.length;
    }

    private static DecodedCode exploreLabels(Program program, Decoders decoders, Map<Area, Reachability> found) {
        DecodedCode code = new DecodedCode(CodeImage.asLinked(program.object()), decoders.set(), 0);
        Explorer explorer = new Explorer(code, decoders.caching(program.usualWaveSize()), Explorer.Reach.ALL);
        for (Area area : program.areas()) {
            Reachability known = found.get(area);
            if (known == null) {
                continue;
            }
            for (long offset : known.looseStarts(area)) {
                int word = code.image().wordIn(area.index(), offset);
                if (word != CodeImage.NOWHERE) {
                    explorer.explore(word);
                }
            }
        }
        return code;
    }

    /** The start of the area and its labels, unless they are known as data or as part of certain code. */
    private List<Long> looseStarts(Area area) {
        List<Long> starts = new ArrayList<>();
        long dataEnd = 0;
        for (Map.Entry<Long, Mark> place : area.marks().entrySet()) {
            long offset = place.getKey();
            dataEnd = Math.max(dataEnd, offset + place.getValue().dataSize());
            boolean named = offset == 0 || !place.getValue().starting().isEmpty();
            if (named && offset >= dataEnd && !isWithinInstruction(offset, 1)) {
                starts.add(offset);
            }
        }
        return starts;
    }

    private static void add(DecodedCode code, boolean certain, Program program, Map<Area, Reachability> found) {
        for (int instruction = 0; instruction < code.count(); instruction++) {
            Kernel.SectionOffset place = code.locate(instruction);
            Reachability home = found.get(program.area(place.sectionIndex()));
            if (home != null && code.form(instruction) != null) {
                int word = place.offset() / WORD;
                int words = code.end(instruction) - code.word(instruction);
                home.sizes[word] = (byte) (words * WORD);
                if (certain) {
                    home.certain.set(word);
                }
                if (code.operation(instruction).runsOn()) {
                    home.fallenInto.set(word + words);
                }
            }
        }
    }
}
