package org.gfxas.isa.encode;

import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Keyword;
import org.gfxas.isa.NameGroup;
import org.gfxas.isa.NamedRegister;
import org.gfxas.isa.RegisterFile;
import org.jspecify.annotations.Nullable;

/** What a name means among an instruction's operands. It is worked out once for each name. */
final class Word {
    enum Role {
        /** A symbol, unless it is a keyword. */
        OTHER(""),
        /** Such as {@code v5} or {@code v5.l}. */
        NUMBERED_REGISTER(""),
        /** Such as {@code v}, if a bracket follows. */
        REGISTER_FILE(""),
        NAMED_REGISTER(""),
        NEG("neg"),
        ABS("abs"),
        SEXT("sext"),
        LIT("lit"),
        LIT64("lit64"),
        INLINE("inline"),
        OFF("off"),
        LOW_HALF(".l"),
        HIGH_HALF(".h");

        private final String text;

        Role(String text) {
            this.text = text;
        }
    }

    private static final Role[] ROLES = Role.values();

    final String text;
    final @Nullable Keyword keyword;
    final @Nullable NamedRegister register;
    Role role = Role.OTHER;
    RegisterFile file = RegisterFile.VGPR;
    int number;
    /** {@code LOW_HALF} or {@code HIGH_HALF} for a half register. */
    Role half = Role.OTHER;

    private @Nullable NameGroup lastGroup;
    private int lastValue;

    Word(String text, InstructionSet set) {
        this.text = text;
        boolean plainRegister = readAsRegister();
        // a16 is both an AGPR and a modifier.
        keyword = plainRegister && file != RegisterFile.AGPR ? null : set.keyword(text);
        register = plainRegister ? null : set.register(text);
        for (Role candidate : ROLES) {
            role = candidate.text.equals(text) ? candidate : role;
        }
        role = register != null ? Role.NAMED_REGISTER : role;
    }

    /** The word's value in a group, or {@link NameGroup#ABSENT}. */
    @SuppressWarnings("ReferenceEquality") // A set has one object for each group.
    int valueIn(NameGroup group) {
        if (group != lastGroup) {
            lastGroup = group;
            lastValue = group.value(text);
        }
        return lastValue;
    }

    private boolean readAsRegister() {
        Role suffix = text.endsWith(".l") ? Role.LOW_HALF : text.endsWith(".h") ? Role.HIGH_HALF : Role.OTHER;
        String whole = text.substring(0, text.length() - suffix.text.length());
        int end = whole.length();
        int digits = RegisterFile.startOfNumber(whole);
        RegisterFile named = RegisterFile.withPrefix(text.substring(0, digits));
        if (named == null || (digits == end && suffix != Role.OTHER)) {
            return false;
        }
        file = named;
        half = suffix;
        role = digits == end ? Role.REGISTER_FILE : Role.NUMBERED_REGISTER;
        number = RegisterFile.numberIn(whole, digits);
        return true;
    }
}
