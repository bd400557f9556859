package org.gfxas.flow;

import static org.gfxas.flow.Kernels.follow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.graph.Block;
import org.gfxas.flow.graph.Edge;
import org.gfxas.flow.graph.FlowGraph;
import org.gfxas.flow.graph.Loops;
import org.gfxas.isa.decode.Access;
import org.junit.jupiter.api.Test;

/** A graph is spelled with a line for each block: the word where it starts, its edges, and ? for an unknown one. */
class FlowGraphTest {
    @Test
    void aLoopSplitsTheCodeThatWasDecodedBefore() throws ElfFormatException {
        FlowGraph graph = graph("gfx900", """
                        s_nop 0
                again:  s_cbranch_scc0 done
                        s_branch again
                        .long -1
                done:   s_endpgm
                """);
        assertEquals("""
                0: NEXT 1
                1: TAKEN 4, NEXT 2
                2: TAKEN 1
                4:
                """, spell(graph));
        assertEquals(
                List.of("0", "1", "2", "4"),
                graph.blocks().stream().map(block -> name(graph, block)).toList());
    }

    @Test
    void aFunctionMayLoopToItsStartWhereAnotherEnds() throws ElfFormatException {
        assertEquals("0: CALL 2\n1:\n2: TAKEN 2, NEXT 3\n3: RETURN 1\n", spell(graph("gfx900", """
                        s_call_b64 s[2:3], next
                        s_endpgm
                .size k, . - k
                next:   s_cbranch_scc0 next
                        s_setpc_b64 s[2:3]
                """)));
    }

    @Test
    void eachCallHasItsOwnCopyOfTheFunction() throws ElfFormatException {
        assertEquals("""
                0: CALL 4
                1: CALL 4
                2: CALL 8
                3:
                4: TAKEN 6, NEXT 5
                4: TAKEN 6, NEXT 5
                5: RETURN 1
                5: RETURN 2
                6: CALL 8
                6: CALL 8
                7: RETURN 1
                7: RETURN 2
                8: RETURN 3
                8: RETURN 7
                8: RETURN 7
                """, spell(graph("gfx900", """
                        s_call_b64 s[2:3], outer
                        s_call_b64 s[2:3], outer
                        s_call_b64 s[4:5], inner
                        s_endpgm
                outer:  s_cbranch_scc0 1
                        s_setpc_b64 s[2:3]
                        s_call_b64 s[4:5], inner
                        s_setpc_b64 s[2:3]
                inner:  s_setpc_b64 s[4:5]
                """)));
    }

    @Test
    void onlyAJumpThroughTheLinkIsAReturn() throws ElfFormatException {
        assertEquals("""
                0: CALL 4, OVER_CALL 1
                1: OVER_CALL 2 ?
                2: CALL 5
                4: ?
                5:
                """, spell(graph("gfx900", """
                        s_call_b64 s[2:3], lost
                        s_swappc_b64 s[2:3], s[6:7]
                        s_call_b64 s[2:3], ends
                        s_endpgm
                lost:   s_setpc_b64 s[4:5]
                ends:   s_endpgm
                """)));
    }

    @Test
    void aCallGoesToEachAddressThatAPathBrings() throws ElfFormatException {
        assertEquals("""
                0: CALL 10
                4: CALL 10
                5: TAKEN 8, NEXT 6
                6: NEXT 8
                8: CALL 10, CALL 11
                9:
                10: RETURN 4
                10: RETURN 5
                10: RETURN 9
                11: RETURN 9
                """, spell(graph("gfx900", """
                        s_getpc_b64 s[4:5]
                        s_add_u32 s4, s4, 36
                        s_addc_u32 s5, s5, 0
                        s_swappc_b64 s[2:3], s[4:5]
                        s_swappc_b64 s[2:3], s[4:5]
                        s_cbranch_vccz 2
                        s_add_u32 s4, s4, 4
                        s_addc_u32 s5, s5, 0
                        s_swappc_b64 s[2:3], s[4:5]
                        s_endpgm
                        s_setpc_b64 s[2:3]
                        s_setpc_b64 s[2:3]
                """)));
    }

    @Test
    void aJumpThatTwoPathsAimDifferentlyHasBothTargets() throws ElfFormatException {
        assertTrue(spell(graph("gfx900", """
                s_getpc_b64 s[4:5]
                s_add_u32 s4, s4, 24
                s_addc_u32 s5, s5, 0
                s_cbranch_vccz 2
                s_add_u32 s4, s4, 4
                s_addc_u32 s5, s5, 0
                s_setpc_b64 s[4:5]
                s_endpgm
                s_endpgm
                """)).contains("6: TAKEN 7, TAKEN 8\n"));
    }

    @Test
    void recursiveCallsShareOneCopy() throws ElfFormatException {
        assertEquals("""
                0: CALL 2
                1:
                2: TAKEN 4, NEXT 3
                2: TAKEN 4, NEXT 3
                3: OVER_CALL 4, CALL 2
                3: OVER_CALL 4, CALL 2
                4: ?
                4: RETURN 1
                """, spell(graph("gfx900", """
                        s_call_b64 s[2:3], self
                        s_endpgm
                self:   s_cbranch_scc0 1
                        s_call_b64 s[2:3], self
                        s_setpc_b64 s[2:3]
                """)));
    }

    @Test
    void loopsNest() throws ElfFormatException {
        FlowGraph graph = graph("gfx900", """
                        s_nop 0
                outer:  s_cbranch_scc0 after
                first:  s_cbranch_scc0 first
                second: s_cbranch_scc0 second
                        s_branch outer
                after:  s_endpgm
                """);
        List<String> nests = new ArrayList<>();
        for (Block block : graph.distinctBlocks()) {
            String heads = "";
            for (Loops.Loop loop = graph.loops().around(block); loop != null; loop = loop.parent()) {
                heads += " " + name(graph, loop.head());
            }
            nests.add(name(graph, block) + ":" + heads);
        }
        assertEquals(
                List.of("0:", "1: 1", "2: 2 1", "3: 3 1", "4: 1", "5:"),
                nests.stream().sorted().toList());
    }

    @Test
    void banksHoldUntilPathsDisagree() throws ElfFormatException {
        assertEquals("257 2 | 259 4 | 5? 6 | 7 520 265", vgprs(graph("gfx1250", """
                s_set_vgpr_msb 0x40
                v_mov_b32 v1, v2
                s_cbranch_vccz 2
                v_mov_b32 v3, v4
                s_set_vgpr_msb 0
                v_mov_b32 v5, v6
                s_call_i64 s[2:3], sub
                v_add_f32 v7, v8, v9
                s_endpgm
                sub: s_set_vgpr_msb 6
                s_set_pc_i64 s[2:3]
                """)));
    }

    @Test
    void anIndexDisplacesOnlyItsSlots() throws ElfFormatException {
        assertEquals("1 2? | 3 4", vgprs(graph("gfx900", """
                s_set_gpr_idx_on s0, gpr_idx(SRC0)
                v_mov_b32 v1, v2
                s_set_gpr_idx_off
                v_mov_b32 v3, v4
                s_endpgm
                """)));
    }

    private static FlowGraph graph(String processor, String code) throws ElfFormatException {
        FlowGraph graph = follow(processor, "kernel k\n" + code).get(0).graph();
        for (Block block : graph.blocks()) {
            List<Edge> arriving = graph.blocks().stream()
                    .flatMap(other -> other.out().stream())
                    .filter(edge -> edge.to() == block.number())
                    .toList();
            assertTrue(arriving.size() == block.in().size() && arriving.containsAll(block.in()), block.toString());
        }
        return graph;
    }

    private static String spell(FlowGraph graph) {
        Comparator<String> byName = Comparator.comparing((String line) -> line.split(":")[0].length())
                .thenComparing(line -> line);
        return graph.blocks().stream()
                .map(block -> name(graph, block) + ":"
                        + block.out().stream()
                                .map(edge -> " " + edge.kind() + " " + name(graph, graph.target(edge)))
                                .collect(Collectors.joining(","))
                        + (block.hasUnknownEdge() ? " ?\n" : "\n"))
                .sorted(byName)
                .collect(Collectors.joining());
    }

    private static String name(FlowGraph graph, Block block) {
        return "" + graph.code().word(block.first());
    }

    /** The VGPRs of each instruction that has any, with ? after a displaced one. */
    private static String vgprs(FlowGraph graph) {
        DecodedCode code = graph.code();
        return IntStream.range(0, code.image().words().length)
                .map(code::at)
                .filter(instruction -> instruction != DecodedCode.NONE)
                .mapToObj(instruction -> IntStream.range(0, code.operandCount(instruction))
                        .map(i -> code.operand(instruction, i))
                        .filter(Access::isVgprs)
                        .mapToObj(access ->
                                Access.first(access) - Access.FIRST_VGPR + (Access.isDisplaced(access) ? "?" : ""))
                        .collect(Collectors.joining(" ")))
                .filter(text -> !text.isEmpty())
                .collect(Collectors.joining(" | "));
    }
}
