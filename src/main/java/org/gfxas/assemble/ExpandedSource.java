package org.gfxas.assemble;

import java.nio.charset.StandardCharsets;
import org.gfxas.assemble.state.Listener;
import org.gfxas.diagnostic.Limit;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.Tokens;

/** Collects the source as it is assembled: with no macros, loops, conditions or includes, and in need of no other file. */
public final class ExpandedSource implements Listener {
    private final StringBuilder text = new StringBuilder();

    /** The source so far, in the encoding that it was read in. */
    public byte[] bytes() {
        return text.toString().getBytes(StandardCharsets.ISO_8859_1);
    }

    @Override
    public void instruction(MachineCode code, Tokens statement, int position) {
        statement(statement);
    }

    @Override
    public void label(Tokens statement, int position) {
        int length = statement.end() - statement.start();
        text.append(new String(statement.source(), statement.start(), length, StandardCharsets.ISO_8859_1));
        text.append(":\n");
    }

    @Override
    public void statement(Tokens statement) {
        Limit.CONTENTS.enforce(text.length(), statement.position());
        text.append('\t').append(statement.rest()).append('\n');
    }

    @Override
    public void lines(String lines) {
        text.append(lines);
    }
}
