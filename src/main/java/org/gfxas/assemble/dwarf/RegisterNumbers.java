package org.gfxas.assemble.dwarf;

import java.util.List;
import java.util.OptionalInt;

/** DWARF's numbers for registers. Like LLVM, it gives vector registers their wave64 numbers whatever the wave size. */
final class RegisterNumbers {
    static final int PROGRAM_COUNTER = 16;

    private record Named(String name, int number) {}

    private record Range(String prefix, int first, int count, int firstNumber) {}

    private static final List<Named> NAMED =
            List.of(new Named("exec_lo", 1), new Named("pc", PROGRAM_COUNTER), new Named("exec", 17));
    private static final List<Range> RUNS = List.of(
            new Range("s", 0, 64, 32),
            new Range("s", 64, 42, 1088),
            new Range("v", 0, 256, 2560),
            new Range("a", 0, 256, 3072));

    private RegisterNumbers() {}

    static OptionalInt of(String name) {
        for (Named named : NAMED) {
            if (named.name().equals(name)) {
                return OptionalInt.of(named.number());
            }
        }
        for (Range run : RUNS) {
            int index = name.startsWith(run.prefix()) ? index(name.substring(1)) - run.first() : -1;
            if (index >= 0 && index < run.count()) {
                return OptionalInt.of(run.firstNumber() + index);
            }
        }
        return OptionalInt.empty();
    }

    private static int index(String digits) {
        try {
            return Integer.parseInt(digits);
        } catch (NumberFormatException notANumber) {
            return -1;
        }
    }
}
