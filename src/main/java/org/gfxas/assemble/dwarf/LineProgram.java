package org.gfxas.assemble.dwarf;

import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.elf.ByteSink;

/** Encodes the rows of one section as instructions for DWARF's line machine. */
final class LineProgram {
    static final int LINE_BASE = -5;
    static final int LINE_RANGE = 14;
    static final int OPCODE_BASE = 13;

    private static final int LAST_OPCODE = 255;

    /** What {@code DW_LNS_const_add_pc} adds: the step of the last special opcode. */
    private static final int CONSTANT_STEP = (LAST_OPCODE - OPCODE_BASE) / LINE_RANGE;

    private static final int EXTENDED = 0;
    private static final int COPY = 1;
    private static final int ADVANCE_PC = 2;
    private static final int ADVANCE_LINE = 3;
    private static final int SET_FILE = 4;
    private static final int SET_COLUMN = 5;
    private static final int NEGATE_STMT = 6;
    private static final int SET_BASIC_BLOCK = 7;
    private static final int CONST_ADD_PC = 8;
    private static final int SET_PROLOGUE_END = 10;
    private static final int SET_EPILOGUE_BEGIN = 11;
    private static final int SET_ISA = 12;

    private static final int END_SEQUENCE = 1;
    private static final int SET_ADDRESS = 2;
    private static final int SET_DISCRIMINATOR = 4;

    private final DebugSection section;
    private final ByteSink out;
    private final boolean hasDiscriminators;
    private Row last = Row.INITIAL;
    private long address;
    private boolean begun;

    LineProgram(DebugSection section, int version) {
        this.section = section;
        out = section.bytes();
        hasDiscriminators = version >= 4;
    }

    void add(SourceSymbol place, Row row) {
        setRegisters(row);
        if (!begun) {
            out.u8(EXTENDED).uleb128(1 + DebugSection.ADDRESS_SIZE).u8(SET_ADDRESS);
            section.address(place);
            address = place.offset();
            begun = true;
        }
        advance(row.line() - last.line(), stepsTo(place.offset()));
        last = row;
    }

    void end(long sectionSize) {
        long steps = stepsTo(sectionSize);
        if (steps == CONSTANT_STEP) {
            out.u8(CONST_ADD_PC);
        } else if (steps != 0) {
            out.u8(ADVANCE_PC).uleb128(steps);
        }
        out.u8(EXTENDED).uleb128(1).u8(END_SEQUENCE);
    }

    private long stepsTo(long offset) {
        long steps = (offset - address) / DebugSection.INSTRUCTION_UNIT;
        address = offset;
        return steps;
    }

    private void setRegisters(Row row) {
        if (row.file() != last.file()) {
            out.u8(SET_FILE).uleb128(row.file());
        }
        if (row.column() != last.column()) {
            out.u8(SET_COLUMN).uleb128(row.column());
        }
        if (row.discriminator() != 0 && hasDiscriminators) {
            ByteSink operation = new ByteSink().u8(SET_DISCRIMINATOR).uleb128(row.discriminator());
            out.u8(EXTENDED).uleb128(operation.size()).bytes(operation.toBytes());
        }
        if (row.isa() != last.isa()) {
            out.u8(SET_ISA).uleb128(row.isa());
        }
        writeIf(row.has(Row.STATEMENT) != last.has(Row.STATEMENT), NEGATE_STMT);
        writeIf(row.has(Row.BASIC_BLOCK), SET_BASIC_BLOCK);
        writeIf(row.has(Row.PROLOGUE_END), SET_PROLOGUE_END);
        writeIf(row.has(Row.EPILOGUE_BEGIN), SET_EPILOGUE_BEGIN);
    }

    private void writeIf(boolean wanted, int opcode) {
        if (wanted) {
            out.u8(opcode);
        }
    }

    /** Moves line and address and adds the row: with one special opcode, if the steps are small enough. */
    private void advance(long lines, long steps) {
        boolean near = lines >= LINE_BASE && lines < LINE_BASE + LINE_RANGE;
        if (!near) {
            out.u8(ADVANCE_LINE).sleb128(lines);
        }
        long linesLeft = near ? lines : 0;
        int inPlace = (int) (linesLeft - LINE_BASE + OPCODE_BASE);
        int reach = (LAST_OPCODE - inPlace) / LINE_RANGE;
        if (linesLeft == 0 && steps == 0) {
            out.u8(COPY);
        } else if (steps <= reach) {
            out.u8(inPlace + (int) steps * LINE_RANGE);
        } else if (steps - CONSTANT_STEP <= reach) {
            out.u8(CONST_ADD_PC).u8(inPlace + (int) (steps - CONSTANT_STEP) * LINE_RANGE);
        } else {
            out.u8(ADVANCE_PC).uleb128(steps).u8(near ? inPlace : COPY);
        }
    }
}
