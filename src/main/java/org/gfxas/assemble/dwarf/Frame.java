package org.gfxas.assemble.dwarf;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.elf.ByteSink;

/** What is said of one function between {@code .cfi_startproc} and {@code .cfi_endproc}. */
final class Frame {
    /** Stands for the program counter, and sorts after every register that a source can choose instead. */
    static final long DEFAULT_RETURN_COLUMN = Long.MAX_VALUE;

    /** Call frame instructions that hold from a place in the code on. */
    record Step(SourceSymbol place, ByteSink instructions) {}

    final SourceSymbol begin;
    final boolean simple;
    final List<Step> steps = new ArrayList<>();
    SourceSymbol end;
    EncodedPointer personality = EncodedPointer.ABSENT;
    EncodedPointer exceptionTable = EncodedPointer.ABSENT;
    boolean signal;
    long returnColumn = DEFAULT_RETURN_COLUMN;

    /** The distance of the canonical frame address from its register, which relative directives count from. */
    long cfaOffset;

    Frame(SourceSymbol begin, boolean simple) {
        this.begin = begin;
        this.simple = simple;
        end = begin;
    }
}
