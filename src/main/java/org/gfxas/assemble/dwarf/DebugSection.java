package org.gfxas.assemble.dwarf;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SectionKind;
import org.gfxas.assemble.object.SourceSection;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Section;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Operator;

/** What the assembler adds to a debug section, after anything that the source put there: bytes, with pointers among them. */
final class DebugSection {
    static final int ADDRESS_SIZE = 8;
    static final int OFFSET_SIZE = 4;

    /** The bytes in which DWARF counts distances in code. */
    static final int INSTRUCTION_UNIT = 4;

    private record Pointer(int at, int width, Expression target, boolean relative) {}

    private final Output output;
    private final SourceSection section;
    private final int position;
    private final ByteSink bytes = new ByteSink();
    private final List<Pointer> pointers = new ArrayList<>();

    DebugSection(Output output, SectionKind kind, int position) {
        this.output = output;
        this.position = position;
        section = output.sections().get(kind, position);
    }

    DebugSection(Output output, String name, int position) {
        this(output, SectionKind.of(name, Section.PROGBITS, 0, 0), position);
    }

    ByteSink bytes() {
        return bytes;
    }

    void address(SourceSymbol label) {
        pointer(label.reference(position), ADDRESS_SIZE, false);
    }

    void address(SourceSymbol label, long beyond) {
        pointer(sum(label, beyond), ADDRESS_SIZE, false);
    }

    /** Refers to an offset in what is added to another section. */
    void offsetIn(DebugSection other, int offset) {
        pointer(sum(other.section.start(), other.section.size() + offset), OFFSET_SIZE, false);
    }

    /** A field for an address or, if it is relative, for the distance from the field to that address. */
    void pointer(Expression target, int width, boolean relative) {
        pointers.add(new Pointer(bytes.size(), width, target, relative));
        bytes.zeros(width);
    }

    /** Leaves room for the length of what follows; {@link #endLength} takes the result. */
    int beginLength() {
        return bytes.u32(0).size();
    }

    void endLength(int start) {
        bytes.patch(start - OFFSET_SIZE, bytes.size() - start, OFFSET_SIZE);
    }

    void align(int boundary) {
        section.requireAlignment(boundary);
        bytes.zeros(Math.floorMod(-section.size() - bytes.size(), boundary));
    }

    /** Appends it all to the section. */
    void flush() {
        output.moveTo(section.kind(), position);
        Bytes all = bytes.toBytes();
        int done = 0;
        for (Pointer pointer : pointers) {
            output.bytes(all.slice(done, pointer.at() - done).toArray(), position);
            Expression target = pointer.target();
            if (pointer.relative()) {
                Expression here = output.here(position).reference(position);
                target = new Expression.Binary(Operator.SUBTRACT, target, here, position);
            }
            output.expression(target, pointer.width(), position);
            done = pointer.at() + pointer.width();
        }
        output.bytes(all.slice(done, all.length() - done).toArray(), position);
    }

    private Expression sum(SourceSymbol label, long offset) {
        return new Expression.Binary(
                Operator.ADD, label.reference(position), new Expression.Constant(offset), position);
    }
}
