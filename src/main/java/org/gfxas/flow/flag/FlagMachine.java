package org.gfxas.flow.flag;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.code.ImplicitAccesses;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.BlockResults;
import org.gfxas.isa.Implicit;
import org.gfxas.isa.Trait;
import org.gfxas.isa.Use;
import org.gfxas.isa.decode.Access;

/** Runs a block on a list of flags: each instruction may read some, then replace some, and then make one. */
final class FlagMachine {
    /** The oldest flag makes room for a new one. */
    static final int MOST_FLAGS = 16;

    private static final int SEVERAL = -2;

    private final DecodedCode code;
    private final FlagOperands operands;
    private final Intent intent;
    private final Candidates candidates;
    private final BlockResults<Loss> suspects;
    private final int scc;
    private final int vcc;

    /** By producer, the instruction that reads its flag on some path; or none, or {@link #SEVERAL}. */
    private final int[] readers;

    /** The state, while a block runs. */
    private final List<Flag> flags = new ArrayList<>();

    /** False if all of them are in {@code scc}, which most instructions leave alone. */
    private boolean mayHaveMask;

    FlagMachine(FlagOperands operands, Candidates candidates, int waveSize, BlockResults<Loss> suspects) {
        this.operands = operands;
        this.candidates = candidates;
        this.suspects = suspects;
        code = operands.code();
        intent = new Intent(operands);
        ImplicitAccesses implicit = new ImplicitAccesses(code, waveSize);
        scc = implicit.of(Implicit.SCC, Use.WRITE);
        vcc = implicit.of(Implicit.VCC, Use.WRITE);
        readers = new int[code.count()];
        Arrays.fill(readers, DecodedCode.NONE);
    }

    /** Whether, on some path, a flag has come to another reader than this. */
    boolean servesAnother(Flag flag, int reader) {
        return readers[flag.producer()] != DecodedCode.NONE && readers[flag.producer()] != reader;
    }

    List<Flag> run(Block block, List<Flag> before) {
        flags.clear();
        for (int i = 0; i < before.size(); i++) {
            flags.add(before.get(i));
        }
        mayHaveMask = hasMask();
        for (int instruction = block.first(); instruction < block.end(); instruction++) {
            boolean changes = code.changesScalars(instruction);
            if (!flags.isEmpty() && (changes || mayHaveMask || code.reads(instruction, Implicit.SCC))) {
                follow(block, instruction);
                mayHaveMask = mayHaveMask && hasMask();
            }
            if (changes && code.writesAnyScalar(instruction)) {
                flags.clear();
            } else if (changes) {
                produce(instruction);
            }
        }
        // A comparison that has served is suspected of a second reader only nearby.
        for (int i = flags.size() - 1; i >= 0; i--) {
            if (flags.get(i).wasRead() && flags.get(i).firstReader() != block.last()) {
                flags.remove(i);
            }
        }
        return flags.isEmpty() ? List.of() : new ArrayList<>(flags);
    }

    private boolean hasMask() {
        for (int i = 0; i < flags.size(); i++) {
            if (flags.get(i).register() != Access.SCC) {
                return true;
            }
        }
        return false;
    }

    private void produce(int instruction) {
        boolean compares = code.is(instruction, Trait.COMPARES);
        if (!compares
                && !(code.is(instruction, Trait.SUMS)
                        && (candidates.isLowHalf(instruction) || operands.countsDown(instruction)))) {
            return;
        }
        int access = code.writes(instruction, Implicit.SCC)
                ? scc
                : code.operand(instruction, compares ? 0 : FlagOperands.CARRY_OUT);
        if (access == scc
                || (Access.writes(access)
                        && Access.first(access) <= Access.VCC + 1
                        && candidates.mayBeReplaced(access))) {
            if (flags.size() >= MOST_FLAGS) {
                flags.remove(0);
            }
            flags.add(Flag.of(access, instruction));
            mayHaveMask |= access != scc;
        }
    }

    private void follow(Block block, int instruction) {
        int first = code.firstAccess(instruction);
        int end = code.firstAccess(instruction + 1);
        for (int at = first; at < end; at++) {
            int access = code.access(at);
            if (Access.first(access) < Access.FIRST_VGPR && Access.reads(access)) {
                read(block, instruction, Access.first(access) == Access.VCCZ ? vcc : access);
            }
        }
        if (code.reads(instruction, Implicit.SCC)) {
            read(block, instruction, scc);
        }
        if (code.reads(instruction, Implicit.VCC)) {
            read(block, instruction, vcc);
        }
        for (int at = first, results = code.endOfResults(instruction); at < results; at++) {
            if (Access.writes(code.access(at))) {
                write(instruction, code.access(at), operands.isResult(instruction, at - first));
            }
        }
        if (code.writes(instruction, Implicit.SCC)) {
            write(instruction, scc, false);
        }
    }

    /** The newest flag is judged first, since a reader keeps its first finding. */
    private void read(Block block, int reader, int access) {
        for (int i = flags.size() - 1; i >= 0; i--) {
            Flag flag = flags.get(i);
            if (!overlap(access, flag.access())) {
                continue;
            }
            Intent.Verdict verdict = flag.isReplaced() ? intent.of(flag, reader) : serve(flag, reader);
            if (verdict == Intent.Verdict.MEANT || verdict == Intent.Verdict.MEANT_IF_ADDRESS) {
                suspects.add(block, new Loss(flag, reader, verdict != Intent.Verdict.MEANT));
            }
            if (verdict != Intent.Verdict.OPEN) {
                flags.remove(i);
            } else if (code.is(flag.writer(), Trait.COMPARES) && code.is(flag.producer(), Trait.COMPARES)) {
                flags.set(i, flag.readBy(reader));
            }
        }
    }

    /** For a reader that gets the flag. A carry has one reader, and a comparison may have more. */
    private Intent.Verdict serve(Flag flag, int reader) {
        int producer = flag.producer();
        readers[producer] = readers[producer] == DecodedCode.NONE || readers[producer] == reader ? reader : SEVERAL;
        if (operands.overflows(producer) && operands.takesCarry(reader, flag.register())) {
            return Intent.Verdict.MEANT;
        }
        boolean isContended = flag.register() == Access.SCC || flag.register() == Access.VCC;
        return code.is(producer, Trait.COMPARES) && isContended ? Intent.Verdict.OPEN : Intent.Verdict.SUPERSEDED;
    }

    /** Takes whether the registers are what the instruction is for, and not a flag that comes with that. */
    private void write(int instruction, int access, boolean isResult) {
        for (int i = flags.size() - 1; i >= 0; i--) {
            Flag flag = flags.get(i);
            boolean isComparison = code.is(flag.producer(), Trait.COMPARES);
            if (!isComparison && overlap(access, code.operand(flag.producer(), 0))) {
                flags.remove(i);
            } else if (overlap(access, flag.access())) {
                if (isComparison
                        ? !isResult && comparisonOutlives(flag, instruction)
                        : carryOutlives(flag, instruction)) {
                    flags.set(i, flag.writtenBy(instruction));
                } else {
                    flags.remove(i);
                }
            }
        }
    }

    /** Whether a later reader may still be meant for it. Among several comparisons only the last two are suspected. */
    private boolean comparisonOutlives(Flag flag, int writer) {
        return code.is(writer, Trait.COMPARES)
                ? !flag.wasRead() && !flag.isReplaced()
                : !flag.isReplaced() || !code.is(flag.writer(), Trait.COMPARES);
    }

    private boolean carryOutlives(Flag flag, int writer) {
        return candidates.isLowHalf(flag.producer()) || !code.is(writer, Trait.COMPARES);
    }

    private static boolean overlap(int one, int other) {
        return Access.first(one) < Access.first(other) + Access.count(other)
                && Access.first(other) < Access.first(one) + Access.count(one);
    }
}
