package org.gfxas.elf;

import java.util.Optional;

/**
 * The relocations of AMDGPU, and their arithmetic. A {@link Formula} gives a 64-bit value, and the field takes a {@link
 * Part} of it. So for {@code table@rel32@hi+12}, a field at {@code place} gets {@code
 * REL32_HI.field(table + 12, place)}: the upper half of {@code table + 12 - place}.
 */
public enum RelocationType {
    // The number in a file, the arithmetic, and what follows a symbol in a source to ask for it.
    NONE(0, Formula.NOTHING, Part.NONE, ""),
    GOTPCREL(7, Formula.GOT_RELATIVE, Part.NARROW, "@gotpcrel"),
    GOTPCREL32_LO(8, Formula.GOT_RELATIVE, Part.LOW, "@gotpcrel32@lo"),
    GOTPCREL32_HI(9, Formula.GOT_RELATIVE, Part.HIGH, "@gotpcrel32@hi"),
    REL32(4, Formula.RELATIVE, Part.NARROW, ""),
    REL32_LO(10, Formula.RELATIVE, Part.LOW, "@rel32@lo"),
    REL32_HI(11, Formula.RELATIVE, Part.HIGH, "@rel32@hi"),
    REL64(5, Formula.RELATIVE, Part.WIDE, "@rel64"),
    REL16(14, Formula.RELATIVE, Part.BRANCH, ""),
    ABS32_LO(1, Formula.ABSOLUTE, Part.LOW, "@abs32@lo"),
    ABS32_HI(2, Formula.ABSOLUTE, Part.HIGH, "@abs32@hi"),
    ABS64(3, Formula.ABSOLUTE, Part.WIDE, "@abs64"),
    ABS32(6, Formula.ABSOLUTE, Part.NARROW, ""),
    RELATIVE64(13, Formula.LOAD_TIME, Part.WIDE, "");

    /** What a relocation computes. */
    public enum Formula {
        NOTHING,
        /** The symbol plus the addend. */
        ABSOLUTE,
        /** The same, less the address of the field. */
        RELATIVE,
        /** The symbol's GOT slot plus the addend, less the address of the field. */
        GOT_RELATIVE,
        /** The load address plus the addend, which only a loader knows. */
        LOAD_TIME
    }

    /** Which part of the value a field takes. */
    public enum Part {
        NONE(0),
        LOW(4),
        HIGH(4),
        /** All of it, in 32 bits, signed or not. */
        NARROW(4),
        /** All of it, in 64 bits. */
        WIDE(8),
        /** A signed number of words, counted from the end of the branch. */
        BRANCH(2);

        private final int width;

        Part(int width) {
            this.width = width;
        }

        /** In bytes. */
        public int width() {
            return width;
        }
    }

    private static final RelocationType[] ALL = values();

    private final int code;
    private final Formula formula;
    private final Part part;
    private final String specifier;

    RelocationType(int code, Formula formula, Part part, String specifier) {
        this.code = code;
        this.formula = formula;
        this.part = part;
        this.specifier = specifier;
    }

    public static Optional<RelocationType> ofCode(int code) {
        for (RelocationType type : ALL) {
            if (type.code == code) {
                return Optional.of(type);
            }
        }
        return Optional.empty();
    }

    public static RelocationType of(Formula formula, Part part) {
        for (RelocationType type : ALL) {
            if (type.formula == formula && type.part == part) {
                return type;
            }
        }
        throw new IllegalArgumentException("no relocation is " + formula + " and " + part);
    }

    public int code() {
        return code;
    }

    public Formula formula() {
        return formula;
    }

    /** Empty if a source has no specifier for it. */
    public String specifier() {
        return specifier;
    }

    /** The number of bytes that the relocation replaces. */
    public int width() {
        return part.width;
    }

    /** The name in the ABI, such as {@code R_AMDGPU_ABS64}. */
    public String abiName() {
        return "R_AMDGPU_" + name();
    }

    public boolean countsFromField() {
        return formula == Formula.RELATIVE || formula == Formula.GOT_RELATIVE;
    }

    /**
     * The number for a field, which may not {@link #fits fit} it.
     *
     * @param target the address of the symbol, or of its GOT slot, plus the addend
     * @param place the address of the field
     */
    public long field(long target, long place) {
        long value = countsFromField() ? target - place : target;
        return switch (part) {
            case LOW -> (int) value;
            case HIGH -> value >>> Integer.SIZE;
            case BRANCH -> (value - Integer.BYTES) / Integer.BYTES;
            case NONE, NARROW, WIDE -> value;
        };
    }

    public boolean fits(long field) {
        return switch (part) {
            case NARROW -> field == (int) field || field >>> Integer.SIZE == 0;
            case BRANCH -> field == (short) field;
            case NONE, LOW, HIGH, WIDE -> true;
        };
    }
}
