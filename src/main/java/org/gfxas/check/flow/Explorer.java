package org.gfxas.check.flow;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Property;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;
import org.jspecify.annotations.Nullable;

/** Finds the reachable instructions, and takes the footprint of each once, however many kernels reach it. */
final class Explorer {
    /** Less code than this is decoded sooner than a cache is set up. */
    private static final int FEWEST_WORDS_TO_CACHE = 2048;

    private final CodeImage image;
    private final InstructionDecoder decoder;
    private final int sgprLimit;
    /** By the word at which an instruction starts, with the marks for labels and barriers. */
    private final long[] footprints;

    private final @Nullable FootprintCache cache;
    private final Map<Integer, Integer> targets = new HashMap<>();
    private final ArrayDeque<Integer> pending = new ArrayDeque<>();
    /** Works out the address that a straight run of code builds for a call or a long jump. */
    private final ScalarMachine machine;

    private boolean anyCall;

    Explorer(CodeImage image, InstructionDecoder decoder) {
        this.image = image;
        this.decoder = decoder;
        sgprLimit = decoder.set().get(Property.SGPRS);
        footprints = new long[image.code().length];
        cache = footprints.length < FEWEST_WORDS_TO_CACHE ? null : new FootprintCache(image.code(), sgprLimit);
        for (int at = image.nextBarrier(0); at != CodeImage.NOWHERE; at = image.nextBarrier(at + 1)) {
            footprints[at] = Footprint.BARRIER;
        }
        machine = newMachine();
    }

    void explore(int entry) {
        enqueue(entry);
        while (!pending.isEmpty()) {
            run(pending.pop());
        }
    }

    long footprint(int word) {
        return footprints[word];
    }

    /** The first instruction from this one on that is not {@link Footprint#isWithin} a bound. */
    int skipWithin(int start, long bound) {
        long[] taken = footprints;
        int word = start;
        for (long footprint = taken[word]; Footprint.isWithin(footprint, bound); footprint = taken[word]) {
            word += Footprint.words(footprint);
        }
        return word;
    }

    /** Whether any call has a known target. */
    boolean anyCall() {
        return anyCall;
    }

    boolean isInsideAnInstruction(int word) {
        for (int start = Math.max(0, word - Encoding.MOST_WORDS); start < word; start++) {
            if (start + Footprint.words(footprints[start]) > word) {
                return true;
            }
        }
        return false;
    }

    /** Whether a path runs on to this word from the instruction before it. */
    boolean continuesAt(int word) {
        return (footprints[word] & Footprint.BARRIER) == 0;
    }

    /** Where the instruction at this word goes, if that is provable. */
    int target(int word) {
        return targets.getOrDefault(word, CodeImage.NOWHERE);
    }

    /** Decodes again an instruction whose footprint does not say enough. */
    Decoded decode(int word) {
        return Objects.requireNonNull(image.decode(decoder, word, word + Footprint.words(footprints[word])));
    }

    /** The words at which the instructions found so far start, of those that may have one of these encodings. */
    List<Integer> instructionsIn(List<Encoding> encodings) {
        List<Integer> found = new ArrayList<>();
        int[] code = image.code();
        for (Encoding encoding : encodings) {
            int mask = encoding.mask()[0];
            int match = encoding.match()[0];
            for (int word = 0; word < code.length; word++) {
                if ((code[word] & mask) == match
                        && Footprint.words(footprints[word]) != 0
                        && Footprint.role(footprints[word]) != Role.LOST) {
                    found.add(word);
                }
            }
        }
        return found;
    }

    ScalarMachine newMachine() {
        return new ScalarMachine(image, sgprLimit);
    }

    /** The SGPR through which the jump at this word goes, or in which the call leaves its return address. */
    int linkRegister(int word) {
        return machine.register(decode(word), 0);
    }

    private void enqueue(int word) {
        if (Footprint.words(footprints[word]) == 0) {
            pending.push(word);
        }
        footprints[word] |= Footprint.LABEL;
    }

    private void run(int start) {
        int limit = image.limit(start);
        boolean tracking = false;
        machine.state.forgetAll();
        int word = start;
        while (Footprint.words(footprints[word]) == 0) {
            long footprint = take(word, limit);
            footprints[word] |= footprint;
            Role role = Footprint.role(footprint);
            if (role == Role.BRANCH || role == Role.CALL || role == Role.JUMP) {
                follow(decode(word), word, role);
            }
            if (!role.fallsThrough()) {
                return;
            }
            tracking = (tracking || role == Role.GET_PC) && track(word, footprint);
            word += Footprint.words(footprint);
            word = tracking || cache == null ? word : skim(cache, word, limit);
            if (!continuesAt(word)) {
                return;
            }
        }
        footprints[word] |= Footprint.LABEL;
    }

    /** Takes the footprints of plain instructions that the cache knows, and returns where it stopped. */
    private int skim(FootprintCache known, int start, int limit) {
        long[] taken = footprints;
        int word = start;
        while (taken[word] == 0) {
            long footprint = known.find(word);
            int next = word + Footprint.words(footprint);
            if (next == word || next > limit || !Footprint.isPlain(footprint)) {
                break;
            }
            taken[word] = footprint;
            word = next;
        }
        return word;
    }

    private long take(int word, int limit) {
        long known = cache == null ? 0 : cache.find(word);
        if (known != 0 && word + Footprint.words(known) <= limit) {
            return known;
        }
        Decoded instruction = image.decode(decoder, word, limit);
        if (instruction == null) {
            return Footprint.undecodable();
        }
        if (cache != null) {
            cache.learn(instruction, word);
        }
        return Footprint.of(instruction, sgprLimit);
    }

    /** Returns whether the machine may still hold an address of code. */
    private boolean track(int word, long footprint) {
        Role role = Footprint.role(footprint);
        if (role == Role.CALL) {
            machine.state.forgetAll();
        } else if (role.computes()) {
            machine.run(decode(word), word, footprint);
        } else {
            machine.state.forget(footprint);
        }
        return role != Role.CALL;
    }

    private void follow(Decoded instruction, int word, Role role) {
        int target = machine.target(instruction, word);
        if (target == CodeImage.NOWHERE) {
            return;
        }
        // A label at the very end of a function stands for a path that never runs, not for the next function.
        boolean leaves = role != Role.CALL && image.isEnd(target) && instruction.kind(0) == 0;
        if (!leaves) {
            anyCall |= role == Role.CALL;
            targets.put(word, target);
            enqueue(target);
        }
    }
}
