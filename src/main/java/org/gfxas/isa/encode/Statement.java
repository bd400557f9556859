package org.gfxas.isa.encode;

import org.gfxas.isa.Form;

/** One instruction as it is written, or one half of a dual instruction. The reader refills it for each line. */
final class Statement {
    static final int MOST_OPERANDS = 8;
    static final int MOST_ADDRESSES = 16;

    /** A modifier as the line has it. */
    static final class WrittenModifier {
        int id;
        int position;
        long value;
        /** The keyword as it was written, for messages. */
        String keyword = "";
        /** Bits that do not fit are dropped by llvm-mc, not refused. */
        boolean wraps;

        boolean swizzle;
    }

    final WrittenOperand[] arguments = filled(MOST_OPERANDS);
    final WrittenOperand[] addresses = filled(MOST_ADDRESSES);
    final WrittenModifier[] settings = new WrittenModifier[Long.SIZE];

    Mnemonic mnemonic = Mnemonic.UNKNOWN;
    int position;
    /** Where the operands end. */
    int end;

    int argumentCount;
    int addressCount;
    int settingCount;
    /** The ids of the settings, as bits. */
    long present;
    /** Those of them that turn a flag off. */
    long negated;

    Statement() {
        for (int i = 0; i < settings.length; i++) {
            settings[i] = new WrittenModifier();
        }
    }

    void clear(Mnemonic newMnemonic, int newPosition) {
        mnemonic = newMnemonic;
        position = newPosition;
        argumentCount = 0;
        addressCount = 0;
        settingCount = 0;
        present = 0;
        negated = 0;
    }

    /** The modifiers that a form needs and that are not given; {@code noa16} does not give {@code a16}. */
    long missingFor(Form form) {
        return form.required() & ~(present & ~negated);
    }

    /** The modifiers that are given and that a form lacks. Memory instructions may turn off a flag that they lack. */
    long straysFor(Form form) {
        long strays = present & ~form.allowed();
        return strays != 0 && mnemonic.accessesMemory ? strays & ~negated : strays;
    }

    /** The setting of a modifier that is {@link #present}. */
    WrittenModifier setting(int id) {
        int index = 0;
        while (settings[index].id != id) {
            index++;
        }
        return settings[index];
    }

    private static WrittenOperand[] filled(int count) {
        WrittenOperand[] arguments = new WrittenOperand[count];
        for (int i = 0; i < count; i++) {
            arguments[i] = new WrittenOperand();
        }
        return arguments;
    }
}
