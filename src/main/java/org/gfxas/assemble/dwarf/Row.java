package org.gfxas.assemble.dwarf;

/** What a line table says of one address. */
record Row(long file, long line, long column, int flags, long isa, long discriminator) {
    static final int STATEMENT = 1;
    static final int BASIC_BLOCK = 2;
    static final int PROLOGUE_END = 4;
    static final int EPILOGUE_BEGIN = 8;

    /** The registers of the line machine at the start of a sequence. */
    static final Row INITIAL = statement(1, 1);

    static Row statement(long file, long line) {
        return new Row(file, line, 0, STATEMENT, 0, 0);
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
