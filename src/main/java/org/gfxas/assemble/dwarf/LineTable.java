package org.gfxas.assemble.dwarf;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SectionKind;
import org.gfxas.assemble.object.SourceSection;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Section;
import org.gfxas.elf.StringTable;

/** {@code .debug_line}: a header that lists the files, then one sequence of rows for each section. */
final class LineTable {
    /** How many operands each standard opcode takes. */
    private static final byte[] OPERAND_COUNTS = {0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1};

    private static final int PATH = 1;
    private static final int DIRECTORY_INDEX = 2;
    private static final int MD5 = 5;
    private static final int LLVM_SOURCE = 0x2001;

    private record PlacedRow(SourceSymbol place, Row row) {}

    private final Output output;
    private final FileTable files = new FileTable();
    private final Map<SourceSection, List<PlacedRow>> sequences = new LinkedHashMap<>();

    LineTable(Output output) {
        this.output = output;
    }

    FileTable files() {
        return files;
    }

    /** The sections that have rows. */
    Collection<SourceSection> sections() {
        return sequences.keySet();
    }

    /** Adds a row for the current location. */
    void add(Row row, int position) {
        List<PlacedRow> rows = sequences.get(output.section());
        if (rows == null) {
            rows = new ArrayList<>();
            sequences.put(output.section(), rows);
        }
        rows.add(new PlacedRow(output.here(position), row));
    }

    DebugSection write(int version, String directory, int position) {
        files.checkComplete();
        DebugSection section = new DebugSection(output, ".debug_line", position);
        int unit = section.beginLength();
        writeHeader(section, version, directory, position);
        for (Map.Entry<SourceSection, List<PlacedRow>> sequence : sequences.entrySet()) {
            LineProgram program = new LineProgram(section, version);
            for (PlacedRow placed : inAddressOrder(sequence.getValue())) {
                program.add(placed.place(), placed.row());
            }
            program.end(sequence.getKey().size());
        }
        section.endLength(unit);
        section.flush();
        return section;
    }

    /** Subsections can put a later line at a lower address, and the line machine cannot step back. */
    private static List<PlacedRow> inAddressOrder(List<PlacedRow> rows) {
        rows.sort(
                (one, other) -> Long.compare(one.place().offset(), other.place().offset()));
        return rows;
    }

    private void writeHeader(DebugSection section, int version, String directory, int position) {
        ByteSink out = section.bytes().u16(version);
        if (version >= 5) {
            out.u8(DebugSection.ADDRESS_SIZE).u8(0);
        }
        int header = section.beginLength();
        out.u8(DebugSection.INSTRUCTION_UNIT);
        if (version >= 4) {
            int operationsPerInstruction = 1;
            out.u8(operationsPerInstruction);
        }
        out.u8(Row.STATEMENT).u8(LineProgram.LINE_BASE).u8(LineProgram.LINE_RANGE);
        out.u8(LineProgram.OPCODE_BASE).bytes(Bytes.wrap(OPERAND_COUNTS));
        if (version >= 5) {
            new DescribedFiles(section, position).write(directory);
        } else {
            writePlainFiles(out);
        }
        section.endLength(header);
    }

    private void writePlainFiles(ByteSink out) {
        for (String directory : files.directories()) {
            out.string(directory);
        }
        out.u8(0);
        for (FileTable.NamedFile file : files.numbered()) {
            int timeAndSize = 2;
            out.string(file.name()).uleb128(files.directoryNumber(file)).zeros(timeAndSize);
        }
        out.u8(0);
    }

    /** The lists of DWARF 5, which each begin with their columns, and keep their strings in {@code .debug_line_str}. */
    private final class DescribedFiles {
        private final DebugSection section;
        private final ByteSink out;
        private final DebugSection stringSection;
        private final StringTable strings = new StringTable();

        DescribedFiles(DebugSection section, int position) {
            this.section = section;
            out = section.bytes();
            SectionKind kind = SectionKind.of(".debug_line_str", Section.PROGBITS, Section.MERGE | Section.STRINGS, 1);
            stringSection = new DebugSection(output, kind, position);
        }

        void write(String workingDirectory) {
            out.u8(1).uleb128(PATH).uleb128(AttributeForm.LINE_STRING.code());
            out.uleb128(files.directories().size() + 1L);
            string(files.rootDirectory(workingDirectory));
            for (String directory : files.directories()) {
                string(directory);
            }
            writeColumns();
            List<FileTable.NamedFile> all = files.withRoot();
            out.uleb128(all.size());
            for (FileTable.NamedFile file : all) {
                writeFile(file);
            }
            stringSection.bytes().bytes(strings.toBytes());
            stringSection.flush();
        }

        private void writeColumns() {
            out.u8(2 + (files.allHaveMd5() ? 1 : 0) + (files.anyHasSource() ? 1 : 0));
            out.uleb128(PATH).uleb128(AttributeForm.LINE_STRING.code());
            out.uleb128(DIRECTORY_INDEX).uleb128(AttributeForm.UNSIGNED.code());
            if (files.allHaveMd5()) {
                out.uleb128(MD5).uleb128(AttributeForm.DATA16.code());
            }
            if (files.anyHasSource()) {
                out.uleb128(LLVM_SOURCE).uleb128(AttributeForm.LINE_STRING.code());
            }
        }

        private void writeFile(FileTable.NamedFile file) {
            string(file.name());
            out.uleb128(files.directoryNumber(file));
            if (files.allHaveMd5()) {
                out.bytes(Objects.requireNonNull(file.md5()));
            }
            if (files.anyHasSource()) {
                string(Objects.requireNonNullElse(file.source(), ""));
            }
        }

        private void string(String text) {
            section.offsetIn(stringSection, strings.add(text));
        }
    }
}
