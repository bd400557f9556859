package org.gfxas.assemble.dwarf;

import org.gfxas.assemble.directive.DataDirectives;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SourceSection;
import org.gfxas.assemble.state.Listener;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * The line table that a source spells out. A {@code .loc} describes the next instruction or data, and not the padding
 * before it. It is forgotten if the section changes first.
 */
final class CompilerLines implements Listener {
    private final Output output;
    private final LineTable table;
    private @Nullable Row pending;
    private @Nullable SourceSection pendingIn;

    CompilerLines(Output output) {
        this.output = output;
        table = new LineTable(output);
    }

    LineTable table() {
        return table;
    }

    /** Takes the row for what comes next. One that still waits is placed here. */
    void expect(Row row, int position) {
        place(position);
        pending = row;
        pendingIn = output.section();
    }

    @Override
    public void instruction(MachineCode code, Tokens statement, int position) {
        place(position);
    }

    @Override
    public void statement(Tokens statement) {
        if (waiting() != null && DataDirectives.isAt(statement)) {
            place(statement.position());
        }
    }

    private void place(int position) {
        Row row = waiting();
        if (row != null) {
            table.add(row, position);
            pending = null;
        }
    }

    private @Nullable Row waiting() {
        if (!output.section().equals(pendingIn)) {
            pending = null;
        }
        return pending;
    }
}
