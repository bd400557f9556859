package org.gfxas.assemble.dwarf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.state.Listener;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/** What {@code -g} records: the line of each instruction and label in code. Inside a macro that is the line of the call. */
public final class SourceDescription implements Listener {
    private final SourceMap sources;
    private final Names names;
    private final Output output;
    private final String sourceName;
    private final LineTable table;
    private final Map<String, Integer> fileNumbers = new HashMap<>();
    private final List<CompileUnit.Label> labels = new ArrayList<>();
    private boolean stopped;

    public SourceDescription(String sourceName, SourceMap sources, Names names, Output output) {
        this.sources = sources;
        this.names = names;
        this.output = output;
        this.sourceName = sourceName;
        table = new LineTable(output);
        numberOf(sourceName);
    }

    void stop() {
        stopped = true;
    }

    @Override
    public void instruction(MachineCode code, Tokens statement, int position) {
        if (isRecording()) {
            int written = sources.outermostCall(position);
            table.add(Row.statement(numberOf(sources.file(written)), sources.line(written)), position);
        }
    }

    @Override
    public void label(Tokens statement, int position) {
        String name = statement.kind() == Token.INTEGER ? ".L" : names.text(statement.name());
        if (isRecording() && !name.startsWith(".L")) {
            int written = sources.outermostCall(position);
            int file = numberOf(sources.file(written));
            labels.add(new CompileUnit.Label(name, file, sources.line(written), output.here(position)));
        }
    }

    private boolean isRecording() {
        return !stopped && output.section().isExecutable();
    }

    private int numberOf(String file) {
        Integer known = fileNumbers.get(file);
        if (known != null) {
            return known;
        }
        int number = fileNumbers.size() + 1;
        fileNumbers.put(file, number);
        table.files().define(number, FileTable.NamedFile.ofPath(file, Message.NOWHERE));
        return number;
    }

    void write(String directory) {
        DebugSection lines = table.write(CompileUnit.VERSION, directory, Message.NOWHERE);
        if (!table.sections().isEmpty()) {
            CompileUnit unit = new CompileUnit(output, List.copyOf(table.sections()));
            unit.write(sourceName, directory, lines, labels);
        }
    }
}
