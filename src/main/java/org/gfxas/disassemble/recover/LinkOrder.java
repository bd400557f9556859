package org.gfxas.disassemble.recover;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Program;
import org.gfxas.elf.Section;

/**
 * The order in which a linker met the global symbols, which a source must repeat to get the same tables. Both {@code
 * .dynstr} and {@code .got} keep a part of it: from the names {@code a, c} and the slots {@code b, c, d} follows the
 * order {@code a, b, c, d}.
 */
final class LinkOrder {
    private LinkOrder() {}

    static List<Label> of(Program program, List<Label> slots) {
        Set<Label> order = new LinkedHashSet<>();
        Set<Label> inGot = new HashSet<>(slots);
        Iterator<Label> nextSlot = slots.iterator();
        for (Label exported : exports(program)) {
            while (inGot.contains(exported) && !order.contains(exported)) {
                order.add(nextSlot.next());
            }
            order.add(exported);
        }
        order.addAll(slots);
        return new ArrayList<>(order);
    }

    private static List<Label> exports(Program program) {
        List<Label> exports = new ArrayList<>();
        Optional<Section> names = program.object().file().section(".dynstr");
        if (names.isPresent()) {
            for (String name : names.get().contents().text().split("\0", -1)) {
                Label label = program.labels().named(name);
                if (label != null && !label.symbol().isLocal()) {
                    exports.add(label);
                }
            }
        }
        return exports;
    }
}
