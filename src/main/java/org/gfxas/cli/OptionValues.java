package org.gfxas.cli;

import java.util.List;
import java.util.Locale;
import org.gfxas.cli.PreprocessorOptions.SourceLanguage;
import org.gfxas.cli.files.Failure;

/** Reads and checks the values that options take. */
final class OptionValues {
    private static final String AMDGPU = "amdgpu";
    private static final List<String> HSA_PARTS =
            List.of("", "amd", "unknown", "none", "amdhsa", "opencl", "hcc", "elf");

    private OptionValues() {}

    /** An integer as llvm-mc reads it: decimal, or after 0x, 0b, 0o or 0, perhaps negative. */
    static long integer(String name, String text) throws Failure {
        boolean negative = text.startsWith("-");
        String digits = text.substring(negative ? 1 : 0).toLowerCase(Locale.ROOT);
        int radix = digits.startsWith("0") ? 8 : 10;
        if (digits.startsWith("0x") || digits.startsWith("0b") || digits.startsWith("0o")) {
            radix = digits.charAt(1) == 'x' ? 16 : digits.charAt(1) == 'b' ? 2 : 8;
            digits = digits.substring(2);
        }
        try {
            long value = Long.parseUnsignedLong(digits, radix);
            return negative ? -value : value;
        } catch (NumberFormatException e) {
            throw new Failure(name + " needs an integer of at most 64 bits, not '" + text + "'");
        }
    }

    static int count(String name, String text) throws Failure {
        long value = integer(name, text);
        if (value < 1 || value > Integer.MAX_VALUE) {
            throw new Failure(name + " needs a number above 0, not '" + text + "'");
        }
        return (int) value;
    }

    /** Tells whether the value is the second of two choices. */
    static boolean isSecond(String name, String value, String first, String second) throws Failure {
        if (!value.equals(first) && !value.equals(second)) {
            throw new Failure(name + " takes " + first + " or " + second + ", not '" + value + "'");
        }
        return value.equals(second);
    }

    /** Checks a triple, and returns its first field if that names a processor, as {@code amdgpu9.42} does; else "". */
    static String versionedArchitecture(String triple) throws Failure {
        List<String> parts = List.of(triple.split("-", -1));
        if (parts.contains("r600") || parts.contains("amdpal") || parts.contains("mesa3d")) {
            throw new Failure(
                    "cannot assemble for '" + triple
                            + "': PAL, Mesa and R600 objects are out of scope; gfxas writes HSA code objects, for amdgcn-amd-amdhsa");
        }
        String architecture = parts.get(0);
        boolean open = architecture.equals("amdgcn") || architecture.equals(AMDGPU);
        boolean versioned =
                !open && architecture.startsWith(AMDGPU) && Character.isDigit(architecture.charAt(AMDGPU.length()));
        if (!(open || versioned) || !HSA_PARTS.containsAll(parts.subList(1, parts.size()))) {
            throw new Failure("unknown target '" + triple + "'; gfxas assembles for amdgcn-amd-amdhsa");
        }
        return versioned ? architecture : "";
    }

    static SourceLanguage language(String language) throws Failure {
        return switch (language) {
            case "none" -> SourceLanguage.NONE;
            case "assembler" -> SourceLanguage.ASSEMBLER;
            case "assembler-with-cpp" -> SourceLanguage.ASSEMBLER_WITH_CPP;
            default ->
                throw new Failure(
                        "gfxas reads only '-x assembler' and '-x assembler-with-cpp', not '" + language + "'");
        };
    }
}
