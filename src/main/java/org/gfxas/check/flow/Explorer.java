package org.gfxas.check.flow;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Property;
import org.gfxas.isa.decode.Decoded;
import org.gfxas.isa.decode.InstructionDecoder;

/** Finds the reachable instructions, and decodes each of them once however many kernels reach it. */
final class Explorer {
    private final CodeImage image;
    private final InstructionDecoder decoder;
    private final int sgprLimit;
    /** By the word at which an instruction starts; 0 elsewhere. */
    private final long[] footprints;
    /** The words at which paths join or enter. */
    private final BitSet labels = new BitSet();

    private final Map<Integer, Integer> targets = new HashMap<>();
    private final ArrayDeque<Integer> pending = new ArrayDeque<>();
    /** Works out the address that a straight run of code builds for a call or a long jump. */
    private final ScalarMachine machine;

    Explorer(CodeImage image, InstructionDecoder decoder) {
        this.image = image;
        this.decoder = decoder;
        sgprLimit = decoder.set().get(Property.SGPRS);
        footprints = new long[image.words()];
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
        return !image.isEnd(word);
    }

    boolean isLabel(int word) {
        return labels.get(word);
    }

    /** Where the instruction at this word goes, if that is provable. */
    int target(int word) {
        return targets.getOrDefault(word, CodeImage.NOWHERE);
    }

    /** Decodes again an instruction whose footprint does not say enough. */
    Decoded decode(int word) {
        return Objects.requireNonNull(image.decode(decoder, word, word + Footprint.words(footprints[word])));
    }

    ScalarMachine newMachine() {
        return new ScalarMachine(image, sgprLimit);
    }

    /** The SGPR through which the jump at this word goes, or in which the call leaves its return address. */
    int linkRegister(int word) {
        return machine.register(decode(word), 0);
    }

    private void enqueue(int word) {
        labels.set(word);
        if (footprints[word] == 0) {
            pending.push(word);
        }
    }

    private void run(int start) {
        int limit = image.limit(start);
        boolean tracking = false;
        machine.state.forgetAll();
        int word = start;
        while (footprints[word] == 0) {
            Decoded instruction = image.decode(decoder, word, limit);
            if (instruction == null) {
                footprints[word] = Footprint.UNDECODABLE;
                return;
            }
            long footprint = Footprint.of(instruction, sgprLimit);
            footprints[word] = footprint;
            Role role = Footprint.role(footprint);
            if (role == Role.BRANCH || role == Role.CALL || role == Role.JUMP) {
                follow(instruction, word, role);
            }
            tracking |= role == Role.GET_PC;
            if (tracking) {
                tracking = track(instruction, word, footprint);
            }
            word += Footprint.words(footprint);
            if (!role.fallsThrough() || !continuesAt(word)) {
                return;
            }
        }
        labels.set(word);
    }

    /** Returns whether the machine may still hold an address. */
    private boolean track(Decoded instruction, int word, long footprint) {
        Role role = Footprint.role(footprint);
        if (role == Role.CALL) {
            machine.state.forgetAll();
        } else if (role.computes()) {
            machine.run(instruction, word, footprint);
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
            targets.put(word, target);
            enqueue(target);
        }
    }
}
