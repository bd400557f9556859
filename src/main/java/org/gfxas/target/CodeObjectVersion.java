package org.gfxas.target;

import java.util.Optional;
import java.util.OptionalInt;

/** A version of the HSA code object format, and how its ELF header records the target. */
public enum CodeObjectVersion {
    V2,
    V3,
    V4,
    V5,
    V6;

    public static final CodeObjectVersion DEFAULT = V6;

    static final int MACHINE_MASK = 0xff;

    private static final int FIRST_NUMBER = 2;
    private static final int V3_XNACK = 0x100;
    private static final int V3_SRAMECC = 0x200;
    private static final int SETTING_MASK = 3;
    private static final int XNACK_SHIFT = 8;
    private static final int SRAMECC_SHIFT = 10;
    private static final int GENERIC_VERSION_SHIFT = 24;

    public static Optional<CodeObjectVersion> ofNumber(long number) {
        return ofAbiVersion(number - FIRST_NUMBER);
    }

    /** The version that an ELF header's {@code EI_ABIVERSION} stands for. */
    public static Optional<CodeObjectVersion> ofAbiVersion(long abiVersion) {
        CodeObjectVersion[] all = values();
        return abiVersion >= 0 && abiVersion < all.length ? Optional.of(all[(int) abiVersion]) : Optional.empty();
    }

    /** The generic version in {@code e_flags}; 0 if there is none. */
    public static int genericVersionOf(int flags) {
        return flags >>> GENERIC_VERSION_SHIFT;
    }

    public int number() {
        return abiVersion() + FIRST_NUMBER;
    }

    public int abiVersion() {
        return ordinal();
    }

    public boolean isAtLeast(CodeObjectVersion other) {
        return compareTo(other) >= 0;
    }

    /** The {@code e_flags} of an object for this target. */
    public int flags(Target target) {
        int flags = target.processor().machine();
        if (!isAtLeast(V4)) {
            return flags
                    | (target.xnack().mayBeOn() ? V3_XNACK : 0)
                    | (target.sramecc().mayBeOn() ? V3_SRAMECC : 0);
        }
        flags |= target.xnack().ordinal() << XNACK_SHIFT | target.sramecc().ordinal() << SRAMECC_SHIFT;
        return isAtLeast(V6) ? flags | target.processor().genericVersion() << GENERIC_VERSION_SHIFT : flags;
    }

    /** The target that {@code e_flags} names, with the default wave size; empty for an unknown machine. */
    public Optional<Target> target(int flags) {
        Optional<Processor> processor = Processor.ofMachine(flags & MACHINE_MASK);
        if (processor.isEmpty()) {
            return Optional.empty();
        }
        if (!isAtLeast(V4)) {
            Setting xnack = Setting.of((flags & V3_XNACK) != 0);
            return Optional.of(Target.of(processor.get(), xnack, Setting.of((flags & V3_SRAMECC) != 0)));
        }
        return Optional.of(Target.of(processor.get(), setting(flags, XNACK_SHIFT), setting(flags, SRAMECC_SHIFT)));
    }

    /** The {@code e_flags} of two objects linked together, in whichever order; empty if no GPU suits both. */
    public OptionalInt mergeFlags(int one, int other) {
        if (one == other) {
            return OptionalInt.of(one);
        }
        if (!isAtLeast(V4) || ((one ^ other) & MACHINE_MASK) != 0 || genericVersionOf(one) != genericVersionOf(other)) {
            return OptionalInt.empty();
        }
        int merged = one | other;
        for (int shift : new int[] {XNACK_SHIFT, SRAMECC_SHIFT}) {
            Setting first = setting(one, shift);
            Setting second = setting(other, shift);
            if (!first.agreesWith(second)) {
                return OptionalInt.empty();
            }
            merged = (merged & ~(SETTING_MASK << shift)) | first.merge(second).ordinal() << shift;
        }
        return OptionalInt.of(merged);
    }

    private static Setting setting(int flags, int shift) {
        return Setting.values()[flags >> shift & SETTING_MASK];
    }

    @Override
    public String toString() {
        return "v" + number();
    }
}
