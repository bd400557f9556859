package org.gfxas.disassemble.write;

import java.util.List;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Program;
import org.gfxas.kernel.CodeObject;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Processor;
import org.gfxas.target.Target;
import org.gfxas.target.TargetId;

/** The first lines of a source. Some depend on the order in which the rest names its symbols. */
final class Preamble {
    private final Program program;

    Preamble(Program program) {
        this.program = program;
    }

    String targetLines() {
        CodeObject object = program.object();
        return ".amdhsa_code_object_version " + object.version().number() + "\n.amdgcn_target "
                + Literals.string(targetId(object.target(), object.version())) + "\n";
    }

    /** The whole source. */
    String before(SourceText body, String flags) {
        StringBuilder text = new StringBuilder("// Assemble with: gfxas " + flags + "FILE -o OUTPUT\n");
        text.append(targetLines());
        List<Label> early = outOfOrder(body);
        if (!early.isEmpty()) {
            text.append(
                    "\n// The linker lists symbols, and gives them GOT slots, in the order in which they are first named.\n");
            for (Label label : early) {
                text.append(SymbolWriter.bindingDirective(label.symbol()))
                        .append(label.spelling())
                        .append('\n');
            }
            text.append('\n');
        }
        return text.append(body.text()).toString();
    }

    /** Neither the ids of v2, nor that of the stand-in for no processor, can say all that {@code e_flags} can. */
    private static String targetId(Target target, CodeObjectVersion version) {
        if (target.processor() == Processor.GENERIC) {
            return Processor.GENERIC.aliases().get(0);
        }
        String id = target.id(version);
        return version.flags(TargetId.parse(id, version)) == version.flags(target)
                ? id
                : target.id(CodeObjectVersion.DEFAULT);
    }

    /** The fewest symbols to name at the top, for the body to name the others in the right order. */
    private List<Label> outOfOrder(SourceText body) {
        List<Label> order = program.linkOrder();
        int count = Math.max(0, order.size() - 1);
        while (count > 0 && body.rank(order.get(count - 1)) < body.rank(order.get(count))) {
            count--;
        }
        return order.subList(0, count);
    }
}
