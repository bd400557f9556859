package org.gfxas.disassemble.program;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.kernel.metadata.Argument;
import org.gfxas.kernel.metadata.Keys;

/** What comments call a kernel's arguments. */
public final class ArgumentNames {
    private ArgumentNames() {}

    /** Its name, its kind if it is hidden, or else its index. */
    public static String of(Argument argument) {
        if (!argument.name().isEmpty()) {
            return argument.name();
        }
        return argument.isHidden() ? argument.keys().string(Keys.VALUE_KIND).orElse("") : "arg" + argument.index();
    }

    /** Those that a read of the segment touches, each with the offset into it if the read starts further on. */
    public static String within(List<Argument> arguments, long offset, long size) {
        List<String> names = new ArrayList<>();
        for (Argument argument : arguments) {
            if (argument.offset() < offset + size && offset < argument.end()) {
                names.add(of(argument) + Literals.addend(Math.max(0, offset - argument.offset())));
            }
        }
        return String.join(", ", names);
    }
}
