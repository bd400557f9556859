package org.gfxas.disassemble.recover;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.InlineDistance;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Labels;
import org.gfxas.disassemble.program.Program;
import org.gfxas.disassemble.program.Reference;
import org.gfxas.elf.RelocationType.Part;
import org.gfxas.elf.Section;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.address.CodeAddresses;
import org.gfxas.flow.address.CountedDistance;
import org.gfxas.flow.address.FixedCode;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.isa.Operation;
import org.gfxas.isa.decode.Access;
import org.jspecify.annotations.Nullable;

/**
 * Makes each distance that {@link CodeAddresses} finds either follow an edit or stop the build:
 *
 * <pre>
 * s_getpc_b64  s[4:5]
 * s_add_u32    s4, s4, 16        // becomes inline(.L1718-.Lpc1708)
 * s_load_dword s0, s[4:5], 8     // has no such spelling, so the 8 bytes after .L1718 get an assertion
 * s_add_u32    s4, s4, s0        // an index: so does all that it may span, once a jump takes it
 * </pre>
 */
final class CountedDistances {
    private static final int WORD = Integer.BYTES;

    /** A constant that is no reference yet. Its literal may become one, or be one that counts from elsewhere. */
    private record Pending(
            AreaOffset origin, AreaOffset target, @Nullable AreaOffset literal, String reason) {}

    private final Program program;
    private final Labels labels;
    private final Addresses addresses;
    private final Assertions assertions;
    private final DataInCode data;
    private final List<Pending> pending = new ArrayList<>();
    private final Set<List<Integer>> keptRows = new HashSet<>();

    CountedDistances(Program program, Addresses addresses, Assertions assertions, DataInCode data) {
        this.program = program;
        this.labels = program.labels();
        this.addresses = addresses;
        this.assertions = assertions;
        this.data = data;
    }

    /** Before {@link Addresses#finish}, which must know what each relocation counts from. */
    void follow(CodeFlow flow) {
        DecodedCode code = flow.graph().code();
        CodeAddresses found = CodeAddresses.find(flow);
        Map<Integer, Set<CountedDistance>> byInstruction = new LinkedHashMap<>();
        for (CountedDistance count : found.counted()) {
            byInstruction
                    .computeIfAbsent(count.instruction(), fresh -> new LinkedHashSet<>())
                    .add(count);
        }
        for (Set<CountedDistance> counts : byInstruction.values()) {
            // In a function, one constant may count from another place for each caller.
            for (CountedDistance count : counts) {
                follow(flow.graph(), count, counts.size() == 1);
            }
        }
        for (FixedCode fixed : found.fixed()) {
            if (keptRows.add(List.of(fixed.start(), fixed.end()))) {
                keep(code, fixed);
            }
        }
    }

    /** After {@link Addresses#finish}. */
    void keepTheRest() {
        for (Pending count : pending) {
            AreaOffset literal = count.literal;
            Reference reference =
                    literal == null ? null : literal.area().references().get(literal.offset());
            if (countsFrom(reference, count.origin)) {
                continue;
            }
            boolean isRelocated = literal != null && addresses.isRelocated(literal.area(), literal.offset());
            // A relocation counts from its own field.
            assertions.keepDistance(
                    count.origin, literal != null && isRelocated ? literal : count.target, count.reason);
            if (literal != null && reference instanceof Reference.Distance other) {
                Area area = literal.area();
                assertions.keepDistance(
                        new AreaOffset(area, other.origin().offset()),
                        new AreaOffset(area, other.target().offset()),
                        count.reason);
            }
        }
    }

    private void follow(FlowGraph graph, CountedDistance count, boolean isOnlyUse) {
        DecodedCode code = graph.code();
        int instruction = count.instruction();
        CodeImage image = code.image();
        AreaOffset at = AreaOffset.of(program, image, code.word(instruction));
        int originWord = image.wordAt(0, count.origin());
        AreaOffset origin = at.plus(count.origin() - image.distanceTo(code.word(instruction)), program);
        if (!origin.isInside() && originWord != CodeImage.NOWHERE) {
            origin = AreaOffset.of(program, image, originWord);
        }
        AreaOffset target = origin.plus(count.distance().orElse(0), program);
        AreaOffset literal =
                count.literal() == CodeImage.NOWHERE ? null : AreaOffset.of(program, image, count.literal());
        int targetWord = image.wordIn(target.area().index(), target.offset());
        if (count.bytesRead() > 0
                || targetWord == CodeImage.NOWHERE
                || graph.branchesTo(targetWord).isEmpty()) {
            data.noteUse(target, count.bytesRead());
        }
        boolean isOwn = isOnlyUse
                && count.operand() != DecodedCode.NONE
                && !Access.isUsed(code.operand(instruction, count.operand()))
                && at.area().startsInstruction(at.offset())
                && origin.sharesAreaWith(at)
                && !isReturnAddress(code, originWord);
        Operation operation = code.operation(instruction);
        boolean subtracts = operation == Operation.SUBTRACT || operation == Operation.SUBTRACT_LOW;
        if (isOwn && literal == null && origin.sharesAreaWith(target)) {
            if (Assertions.spansCode(origin, target)) {
                Label from = labels.origin(at.area(), origin.offset());
                Label to = labels.local(at.area(), target.offset());
                at.area()
                        .inlineDistances()
                        .put(
                                at.offset(),
                                new InlineDistance(count.operand(), subtracts ? from : to, subtracts ? to : from));
            }
            return;
        }
        boolean isNarrow = Access.count(code.operand(instruction, 0)) == 1;
        if (isOwn && literal != null && isNarrow && !subtracts && at.area().isFree(literal.offset(), WORD)) {
            addresses.relative(
                    at.area(),
                    literal.offset(),
                    Part.LOW,
                    origin.offset(),
                    count.distance().orElse(0));
        }
        String reason = describe(code, instruction) + " counts across this code, which must therefore keep its size";
        pending.add(new Pending(origin, target, literal, reason));
    }

    /** A function that adds to its return address may have callers that are out of sight, so its constant must stay. */
    private static boolean isReturnAddress(DecodedCode code, int word) {
        int before = word > 0 ? code.at(word - 1) : DecodedCode.NONE;
        return before != DecodedCode.NONE && code.operation(before) == Operation.CALL;
    }

    private static boolean countsFrom(@Nullable Reference reference, AreaOffset origin) {
        if (reference instanceof Reference.Distance distance) {
            return isAt(distance.origin(), origin) || isAt(distance.target(), origin);
        }
        return reference instanceof Reference.Relocated relocated && isAt(relocated.origin(), origin);
    }

    private static boolean isAt(@Nullable Label label, AreaOffset place) {
        return label != null && place.area().equals(label.area()) && label.offset() == place.offset();
    }

    private void keep(DecodedCode code, FixedCode fixed) {
        if (fixed.start() >= fixed.end()) {
            return;
        }
        AreaOffset start = AreaOffset.of(program, code.image(), fixed.start());
        Area area = start.area();
        long end = start.offset() + (long) (fixed.end() - fixed.start()) * WORD;
        String reason = describe(code, fixed.instruction()) + " " + explain(fixed.cause())
                + ", so this code must keep its size";
        assertions.keepRows(area, start.offset(), end, reason);
        if (fixed.cause() == FixedCode.Cause.MEMORY_ACCESS) {
            data.keepBranches(area, start.offset(), end, reason);
        } else if (fixed.cause() == FixedCode.Cause.COMPUTED_JUMP
                && program.object().isLinked()) {
            // The base may be a table in any section.
            assertions.keepOffset(start, reason);
            for (Area other : program.areas()) {
                if (other.isLoaded() && other.section().type() == Section.PROGBITS) {
                    assertions.keepSections(area, other.section());
                }
            }
        }
    }

    private static String explain(FixedCode.Cause cause) {
        return switch (cause) {
            case SEVERAL_BASES -> "counts across this code";
            case BRANCH_TABLE -> "enters a table of branches by an index";
            case INDEXED_JUMP -> "jumps by an index";
            case COMPUTED_JUMP -> "jumps to an address that is computed at run time";
            case MEMORY_ACCESS -> "takes code as data";
            case ESCAPE -> "hands on an address from which anything may count";
        };
    }

    /** By the address that {@code --show-encoding} shows. */
    private String describe(DecodedCode code, int instruction) {
        AreaOffset at = AreaOffset.of(program, code.image(), code.word(instruction));
        return "the " + code.mnemonic(instruction) + " at " + labels.tag(at.area(), at.offset());
    }
}
