package org.gfxas.flow.pass;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Solver;
import org.gfxas.flow.scalar.ScalarLoads;
import org.gfxas.flow.scalar.ScalarState;
import org.gfxas.flow.scalar.ScalarValue;
import org.gfxas.isa.Operation;
import org.gfxas.isa.decode.Access;

/**
 * Finds the instructions that point into the code by adding to the result of an {@code s_getpc_b64}: sums, and scalar
 * loads. Of the sums that build an address in one register, only the last points anywhere.
 */
public final class CodeAddresses extends ScalarPass {
    /** By instruction, its distance from the first word of the image. */
    private final Map<Integer, Long> pointers = new TreeMap<>();

    /** By register, the sum in the block at hand that wrote it last. */
    private final Map<Integer, Integer> lastSums = new HashMap<>();

    private CodeAddresses(FlowGraph graph) {
        super(graph);
    }

    /** By instruction, the bytes from the first word of the image to where it points. */
    public static Map<Integer, Long> find(FlowGraph graph, List<Block> entries) {
        CodeAddresses pass = new CodeAddresses(graph);
        for (Block entry : entries) {
            if (entry.ahead().has(Operation.GET_PC)) {
                new Solver<>(graph, pass).solve(entries, ScalarState.UNKNOWN);
                break;
            }
        }
        return pass.pointers;
    }

    @Override
    void observe(int instruction) {
        Operation operation = code.operation(instruction);
        if (operation == Operation.SCALAR_LOAD) {
            ScalarValue base = machine.address(instruction, code.find(instruction, "sbase"), ScalarValue.Kind.CODE_LOW);
            put(
                    instruction,
                    base == null ? OptionalLong.empty() : new ScalarLoads(code, machine).offset(instruction, base));
        } else if (operation.isLowSum()) {
            ScalarValue sum = machine.lowSum(instruction);
            put(
                    instruction,
                    sum != null && sum.kind() == ScalarValue.Kind.CODE_LOW
                            ? OptionalLong.of(sum.number())
                            : OptionalLong.empty());
            Integer earlier = lastSums.put(Access.first(code.operand(instruction, 0)), instruction);
            if (earlier != null && continues(instruction, earlier)) {
                pointers.remove(earlier);
            }
        }
    }

    @Override
    boolean follows(Block block, Edge edge) {
        lastSums.clear();
        return true;
    }

    private void put(int instruction, OptionalLong distance) {
        if (distance.isPresent()) {
            pointers.put(instruction, distance.getAsLong());
        } else {
            pointers.remove(instruction);
        }
    }

    /** Whether a sum adds to the register that holds the result of an earlier one. */
    private boolean continues(int sum, int earlier) {
        for (int i = 0; i < code.operandCount(sum); i++) {
            int access = code.operand(sum, i);
            if (Access.reads(access) && Access.first(access) == Access.first(code.operand(sum, 0))) {
                ScalarValue value = machine.read(sum, i, 0);
                return value != null && value.number() == pointers.getOrDefault(earlier, Long.MIN_VALUE);
            }
        }
        return false;
    }
}
