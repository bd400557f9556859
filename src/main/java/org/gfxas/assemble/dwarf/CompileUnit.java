package org.gfxas.assemble.dwarf;

import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SourceSection;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.diagnostic.Message;
import org.gfxas.elf.ByteSink;

/** The sections through which a debugger finds the line table of {@code -g}: one unit, its address ranges and its labels. */
final class CompileUnit {
    static final int VERSION = 4;

    private static final String PRODUCER = "gfxas";

    /** {@code DW_LANG_Mips_Assembler}, which stands for any assembly language. */
    private static final int ASSEMBLY = 0x8001;

    private static final int UNIT_ABBREVIATION = 1;
    private static final int LABEL_ABBREVIATION = 2;
    private static final int TAG_UNIT = 0x11;
    private static final int TAG_LABEL = 0x0a;
    private static final int ADDRESS_RANGES_VERSION = 2;

    record Label(String name, int file, int line, SourceSymbol place) {}

    private enum Attribute {
        NAME(0x03, AttributeForm.STRING),
        LINE_TABLE(0x10, AttributeForm.SECTION_OFFSET),
        LOW_PC(0x11, AttributeForm.ADDRESS),
        HIGH_PC(0x12, AttributeForm.ADDRESS),
        LANGUAGE(0x13, AttributeForm.DATA2),
        DIRECTORY(0x1b, AttributeForm.STRING),
        PRODUCER(0x25, AttributeForm.STRING),
        FILE(0x3a, AttributeForm.DATA4),
        LINE(0x3b, AttributeForm.DATA4),
        RANGES(0x55, AttributeForm.SECTION_OFFSET);

        private final int code;
        private final AttributeForm form;

        Attribute(int code, AttributeForm form) {
            this.code = code;
            this.form = form;
        }
    }

    private final Output output;
    private final List<SourceSection> code;
    private final DebugSection info;
    private final DebugSection abbreviations;

    CompileUnit(Output output, List<SourceSection> code) {
        this.output = output;
        this.code = code;
        info = section(".debug_info");
        abbreviations = section(".debug_abbrev");
    }

    void write(String name, String directory, DebugSection lines, List<Label> labels) {
        int unit = info.beginLength();
        info.bytes().u16(VERSION);
        info.offsetIn(abbreviations, 0);
        info.bytes().u8(DebugSection.ADDRESS_SIZE);
        abbreviations.bytes().uleb128(UNIT_ABBREVIATION).uleb128(TAG_UNIT).u8(labels.isEmpty() ? 0 : 1);
        info.bytes().uleb128(UNIT_ABBREVIATION);
        attribute(Attribute.LINE_TABLE).offsetIn(lines, 0);
        writeExtent();
        attribute(Attribute.NAME).bytes().string(name);
        attribute(Attribute.DIRECTORY).bytes().string(directory);
        attribute(Attribute.PRODUCER).bytes().string(PRODUCER);
        attribute(Attribute.LANGUAGE).bytes().u16(ASSEMBLY);
        abbreviations.bytes().u8(0).u8(0);
        if (!labels.isEmpty()) {
            writeLabels(labels);
        }
        abbreviations.bytes().u8(0);
        info.endLength(unit);
        info.flush();
        abbreviations.flush();
        writeAddressIndex();
    }

    /** Declares the next attribute, and returns the section that takes its value. */
    private DebugSection attribute(Attribute attribute) {
        abbreviations.bytes().uleb128(attribute.code).uleb128(attribute.form.code());
        return info;
    }

    private void writeExtent() {
        if (code.size() == 1) {
            attribute(Attribute.LOW_PC).address(code.get(0).start());
            attribute(Attribute.HIGH_PC)
                    .address(code.get(0).start(), code.get(0).size());
        } else {
            writeRangePairs();
        }
    }

    /** A pair that begins with -1 sets the base of the pairs after it. */
    private void writeRangePairs() {
        DebugSection ranges = section(".debug_ranges");
        attribute(Attribute.RANGES).offsetIn(ranges, 0);
        for (SourceSection section : code) {
            ranges.bytes().u64(-1);
            ranges.address(section.start());
            ranges.bytes().u64(0).u64(section.size());
        }
        ranges.bytes().u64(0).u64(0);
        ranges.flush();
    }

    private void writeLabels(List<Label> labels) {
        abbreviations.bytes().uleb128(LABEL_ABBREVIATION).uleb128(TAG_LABEL).u8(0);
        for (Attribute attribute : List.of(Attribute.NAME, Attribute.FILE, Attribute.LINE, Attribute.LOW_PC)) {
            attribute(attribute);
        }
        abbreviations.bytes().u8(0).u8(0);
        for (Label label : labels) {
            info.bytes()
                    .uleb128(LABEL_ABBREVIATION)
                    .string(label.name())
                    .u32(label.file())
                    .u32(label.line());
            info.address(label.place());
        }
        info.bytes().u8(0);
    }

    private void writeAddressIndex() {
        DebugSection index = section(".debug_aranges");
        int unit = index.beginLength();
        ByteSink out = index.bytes().u16(ADDRESS_RANGES_VERSION);
        index.offsetIn(info, 0);
        out.u8(DebugSection.ADDRESS_SIZE).u8(0).align(2 * DebugSection.ADDRESS_SIZE);
        for (SourceSection section : code) {
            index.address(section.start());
            out.u64(section.size());
        }
        out.u64(0).u64(0);
        index.endLength(unit);
        index.flush();
    }

    private DebugSection section(String name) {
        return new DebugSection(output, name, Message.NOWHERE);
    }
}
