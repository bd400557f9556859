package org.gfxas.target;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tells a processor that came after this gfxas from a typo. Whoever asks for {@code gfx1170} must not be offered
 * {@code gfx1100}, whose instructions differ; whoever writes {@code gfx9422} should be offered {@code gfx942}.
 */
public final class NewerProcessors {
    /** Those that are published, by their machine in e_flags. */
    private static final Map<Integer, String> PUBLISHED = Map.of(
            0x50, "gfx1310",
            0x5c, "gfx1172",
            0x5d, "gfx1170",
            0x5e, "gfx1171",
            0x62, "gfx11-7-generic",
            0x63, "gfx13-generic",
            0xeb, "gfx1250-strict");

    /** From gfx11 on, since the generations before it get no new members. */
    private static final Pattern REAL = Pattern.compile("gfx(1[1-9])([0-9a-f])([0-9a-f])");

    private static final Pattern GENERIC = Pattern.compile("gfx(1[1-9])(?:-([0-9]))?-generic");
    private static final String IS_NEWER = " is newer than this gfxas; use a later gfxas, or LLVM";
    private static final int HEX = 16;
    /** The machines below this one are R600's. */
    private static final int FIRST_MACHINE = 0x20;

    private NewerProcessors() {}

    /** Why a file is refused whose {@code e_flags} names no {@link Processor}. */
    public static String refusal(int flags) {
        int machine = flags & CodeObjectVersion.MACHINE_MASK;
        String subject = "e_flags 0x" + Integer.toHexString(flags);
        if (machine < FIRST_MACHINE) {
            return subject + " names an R600 processor, which is out of scope";
        }
        return subject + " names " + PUBLISHED.getOrDefault(machine, "a processor") + ", which" + IS_NEWER;
    }

    static String refusal(String name) {
        return "the processor '" + name + "'" + IS_NEWER;
    }

    /** Whether a name that no {@link Processor} has is published, or follows all those of its generation. */
    static boolean include(String name) {
        Matcher real = REAL.matcher(name);
        if (real.matches()) {
            return followsAll(real.group(1), Integer.parseInt(real.group(2) + real.group(3), HEX));
        }
        Matcher generic = GENERIC.matcher(name);
        if (generic.matches()) {
            String minor = generic.group(2);
            return followsAll(generic.group(1), minor == null ? 0 : Integer.parseInt(minor) * HEX);
        }
        return PUBLISHED.containsValue(name);
    }

    /** A well-formed name may be a processor that came later, so only its own generation is offered for it. */
    static boolean mayStandFor(String name, Processor known) {
        Matcher real = REAL.matcher(name);
        Matcher wellFormed = real.matches() ? real : GENERIC.matcher(name);
        return !wellFormed.matches() || Integer.parseInt(wellFormed.group(1)) == known.major();
    }

    private static boolean followsAll(String major, int minorAndStepping) {
        for (Processor known : Processor.values()) {
            if (known.major() == Integer.parseInt(major)
                    && known.minor() * HEX + known.stepping() >= minorAndStepping) {
                return false;
            }
        }
        return true;
    }
}
