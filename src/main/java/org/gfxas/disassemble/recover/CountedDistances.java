package org.gfxas.disassemble.recover;

import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.InlineDistance;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Program;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.address.CodeAddresses;
import org.gfxas.flow.address.CountedDistance;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Operation;
import org.gfxas.isa.decode.Access;

/** Writes the constants that code adds to an address of code with labels, so that they follow an edit. */
final class CountedDistances {
    private CountedDistances() {}

    static void follow(Program program) {
        for (CodeFlow flow : WholeFlow.of(program)) {
            for (CountedDistance count : CodeAddresses.find(flow).counted()) {
                follow(program, flow.graph().code(), count);
            }
        }
    }

    private static void follow(Program program, DecodedCode code, CountedDistance count) {
        int sum = count.instruction();
        Area area = program.area(code.locate(sum).sectionIndex());
        if (area == null
                || count.operand() == DecodedCode.NONE
                || count.distance().orElse(0) == 0) {
            return;
        }
        long at = code.locate(sum).offset();
        long origin = at + count.origin() - code.image().distanceTo(code.word(sum));
        long target = origin + count.distance().getAsLong();
        if (Access.isUsed(code.operand(sum, count.operand()))
                || code.isLiteral(sum, count.operand())
                || !area.holds(origin, 0)
                || !area.holds(target, 0)) {
            return;
        }
        Label from = program.labels().origin(area, origin);
        Label to = program.labels().local(area, target);
        boolean subtracts = code.operation(sum) == Operation.SUBTRACT || code.operation(sum) == Operation.SUBTRACT_LOW;
        area.inlineDistances()
                .put(at, new InlineDistance(count.operand(), subtracts ? from : to, subtracts ? to : from));
        area.forgetRemark(origin - Integer.BYTES);
    }
}
