package org.gfxas.target;

import static org.gfxas.target.Family.CDNA1;
import static org.gfxas.target.Family.CDNA2;
import static org.gfxas.target.Family.CDNA3;
import static org.gfxas.target.Family.CDNA4;
import static org.gfxas.target.Family.GCN1;
import static org.gfxas.target.Family.GCN2;
import static org.gfxas.target.Family.GCN3;
import static org.gfxas.target.Family.GCN5;
import static org.gfxas.target.Family.GFX125;
import static org.gfxas.target.Family.RDNA1;
import static org.gfxas.target.Family.RDNA2;
import static org.gfxas.target.Family.RDNA3;
import static org.gfxas.target.Family.RDNA4;
import static org.gfxas.target.Feature.FAST_F32_DENORMALS;
import static org.gfxas.target.Feature.LARGE_VGPR_FILE;
import static org.gfxas.target.Feature.RETIRED;
import static org.gfxas.target.Feature.SGPR_INIT_BUG;
import static org.gfxas.target.Feature.SRAMECC;
import static org.gfxas.target.Feature.UNIFIED_REGISTER_FILE;
import static org.gfxas.target.Feature.USER_SGPRS_32;
import static org.gfxas.target.Feature.USER_SGPR_INIT_BUG;
import static org.gfxas.target.Feature.V2_XNACK_TWIN;
import static org.gfxas.target.Feature.VGPRS_1024;
import static org.gfxas.target.Feature.WAVE32;
import static org.gfxas.target.Feature.WAVE64;
import static org.gfxas.target.Feature.XNACK;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.gfxas.diagnostic.Spelling;
import org.jspecify.annotations.Nullable;

/** Every GPU that code can be assembled for, one a row. */
public enum Processor {
    // Name, ISA version, machine in e_flags, generic version, family, older names, features beyond the family's.
    GFX600("gfx600", 6, 0, 0, 0x20, 0, GCN1, "tahiti"),
    GFX601("gfx601", 6, 0, 1, 0x21, 0, GCN1, "pitcairn verde"),
    GFX602("gfx602", 6, 0, 2, 0x3a, 0, GCN1, "hainan oland"),
    GFX700("gfx700", 7, 0, 0, 0x22, 0, GCN2, "kaveri"),
    GFX701("gfx701", 7, 0, 1, 0x23, 0, GCN2, "hawaii"),
    GFX702("gfx702", 7, 0, 2, 0x24, 0, GCN2, ""),
    GFX703("gfx703", 7, 0, 3, 0x25, 0, GCN2, "kabini mullins"),
    GFX704("gfx704", 7, 0, 4, 0x26, 0, GCN2, "bonaire"),
    GFX705("gfx705", 7, 0, 5, 0x3b, 0, GCN2, ""),
    GFX801("gfx801", 8, 0, 1, 0x28, 0, GCN3, "carrizo", XNACK, FAST_F32_DENORMALS),
    GFX802("gfx802", 8, 0, 2, 0x29, 0, GCN3, "iceland tonga", SGPR_INIT_BUG),
    GFX803("gfx803", 8, 0, 3, 0x2a, 0, GCN3, "fiji polaris10 polaris11"),
    GFX805("gfx805", 8, 0, 5, 0x3c, 0, GCN3, "tongapro", SGPR_INIT_BUG),
    GFX810("gfx810", 8, 1, 0, 0x2b, 0, GCN3, "stoney", XNACK),
    GFX900("gfx900", 9, 0, 0, 0x2c, 0, GCN5, "", V2_XNACK_TWIN),
    GFX902("gfx902", 9, 0, 2, 0x2d, 0, GCN5, "", V2_XNACK_TWIN),
    GFX904("gfx904", 9, 0, 4, 0x2e, 0, GCN5, "", V2_XNACK_TWIN),
    GFX906("gfx906", 9, 0, 6, 0x2f, 0, GCN5, "", V2_XNACK_TWIN, SRAMECC),
    GFX908("gfx908", 9, 0, 8, 0x30, 0, CDNA1, ""),
    GFX909("gfx909", 9, 0, 9, 0x31, 0, GCN5, ""),
    GFX90A("gfx90a", 9, 0, 10, 0x3f, 0, CDNA2, ""),
    GFX90C("gfx90c", 9, 0, 12, 0x32, 0, GCN5, ""),
    GFX940("gfx940", 9, 4, 0, 0x40, 0, CDNA3, "", RETIRED),
    GFX941("gfx941", 9, 4, 1, 0x4b, 0, CDNA3, "", RETIRED),
    GFX942("gfx942", 9, 4, 2, 0x4c, 0, CDNA3, ""),
    GFX950("gfx950", 9, 5, 0, 0x4f, 0, CDNA4, ""),
    GFX1010("gfx1010", 10, 1, 0, 0x33, 0, RDNA1, ""),
    GFX1011("gfx1011", 10, 1, 1, 0x34, 0, RDNA1, ""),
    GFX1012("gfx1012", 10, 1, 2, 0x35, 0, RDNA1, ""),
    GFX1013("gfx1013", 10, 1, 3, 0x42, 0, RDNA1, ""),
    GFX1030("gfx1030", 10, 3, 0, 0x36, 0, RDNA2, ""),
    GFX1031("gfx1031", 10, 3, 1, 0x37, 0, RDNA2, ""),
    GFX1032("gfx1032", 10, 3, 2, 0x38, 0, RDNA2, ""),
    GFX1033("gfx1033", 10, 3, 3, 0x39, 0, RDNA2, ""),
    GFX1034("gfx1034", 10, 3, 4, 0x3e, 0, RDNA2, ""),
    GFX1035("gfx1035", 10, 3, 5, 0x3d, 0, RDNA2, ""),
    GFX1036("gfx1036", 10, 3, 6, 0x45, 0, RDNA2, ""),
    GFX1100("gfx1100", 11, 0, 0, 0x41, 0, RDNA3, "", LARGE_VGPR_FILE, USER_SGPR_INIT_BUG),
    GFX1101("gfx1101", 11, 0, 1, 0x46, 0, RDNA3, "", LARGE_VGPR_FILE),
    GFX1102("gfx1102", 11, 0, 2, 0x47, 0, RDNA3, "", USER_SGPR_INIT_BUG),
    GFX1103("gfx1103", 11, 0, 3, 0x44, 0, RDNA3, ""),
    GFX1150("gfx1150", 11, 5, 0, 0x43, 0, RDNA3, ""),
    GFX1151("gfx1151", 11, 5, 1, 0x4a, 0, RDNA3, "", LARGE_VGPR_FILE),
    GFX1152("gfx1152", 11, 5, 2, 0x55, 0, RDNA3, ""),
    GFX1153("gfx1153", 11, 5, 3, 0x58, 0, RDNA3, ""),
    GFX1154("gfx1154", 11, 5, 4, 0x57, 0, RDNA3, ""),
    GFX1200("gfx1200", 12, 0, 0, 0x48, 0, RDNA4, ""),
    GFX1201("gfx1201", 12, 0, 1, 0x4e, 0, RDNA4, ""),
    GFX1250("gfx1250", 12, 5, 0, 0x49, 0, GFX125, ""),
    GFX1251("gfx1251", 12, 5, 1, 0x5a, 0, GFX125, ""),
    GFX9_GENERIC("gfx9-generic", 9, 0, 0, 0x51, 1, GCN5, ""),
    GFX9_4_GENERIC("gfx9-4-generic", 9, 4, 0, 0x5f, 1, CDNA3, ""),
    GFX10_1_GENERIC("gfx10-1-generic", 10, 1, 0, 0x52, 1, RDNA1, ""),
    GFX10_3_GENERIC("gfx10-3-generic", 10, 3, 0, 0x53, 1, RDNA2, ""),
    GFX11_GENERIC("gfx11-generic", 11, 0, 3, 0x54, 1, RDNA3, "", USER_SGPR_INIT_BUG),
    GFX12_GENERIC("gfx12-generic", 12, 0, 0, 0x59, 1, RDNA4, ""),
    GFX12_5_GENERIC("gfx12-5-generic", 12, 5, 0, 0x5b, 1, GFX125, ""),
    // LLVM's stand-ins for no processor in particular: the oldest instruction sets, with no machine in e_flags.
    GENERIC("gfx600", 6, 0, 0, 0x00, 0, GCN1, "generic"),
    GENERIC_HSA("gfx700", 7, 0, 0, 0x00, 0, GCN2, "generic-hsa");

    private static final int SGPRS_WITH_INIT_BUG = 96;

    private final String canonicalName;
    private final int major;
    private final int minor;
    private final int stepping;
    private final int machine;
    private final int genericVersion;
    private final Family family;

    @SuppressWarnings("ImmutableEnumChecker") // It is made by List.of.
    private final List<String> aliases;

    private final long features;

    Processor(
            String name,
            int major,
            int minor,
            int stepping,
            int machine,
            int genericVersion,
            Family family,
            String aliases,
            Feature... features) {
        this.canonicalName = name;
        this.major = major;
        this.minor = minor;
        this.stepping = stepping;
        this.machine = machine;
        this.genericVersion = genericVersion;
        this.family = family;
        this.aliases = aliases.isEmpty() ? List.of() : List.of(aliases.split(" ", -1));
        this.features = family.with(features);
    }

    /** The processor with this name or older name. */
    public static Optional<Processor> find(String name) {
        for (Processor processor : values()) {
            if (processor.canonicalName.equals(name) || processor.aliases().contains(name)) {
                return Optional.of(processor);
            }
        }
        return Optional.empty();
    }

    /** Like {@link #find}, but throws a {@link TargetException} that offers the nearest name for a typo. */
    public static Processor named(String name) {
        Optional<Processor> found = find(name);
        if (found.isPresent()) {
            return found.get();
        }
        if (NewerProcessors.include(name)) {
            throw new TargetException(NewerProcessors.refusal(name));
        }
        List<String> names = new ArrayList<>();
        for (Processor processor : values()) {
            if (NewerProcessors.mayStandFor(name, processor)) {
                names.add(processor.canonicalName);
                names.addAll(processor.aliases());
            }
        }
        throw new TargetException("unknown processor '" + name + "'" + Spelling.suggestion(name, names));
    }

    /** The processor that the low byte of {@code e_flags} names. */
    public static Optional<Processor> ofMachine(int machine) {
        for (Processor processor : values()) {
            if (processor.machine == machine) {
                return Optional.of(processor);
            }
        }
        return Optional.empty();
    }

    /** The real processors of a set in few words, such as "gfx90a and gfx940 to gfx950". */
    public static String describe(Set<Processor> processors) {
        List<String> runs = new ArrayList<>();
        Processor first = null;
        Processor last = null;
        for (Processor processor : EnumSet.range(GFX600, GFX9_GENERIC)) {
            if (!processor.isGeneric() && processors.contains(processor)) {
                first = first == null ? processor : first;
                last = processor;
            } else if (first != null) {
                runs.add(first == last ? first.canonicalName : first + " to " + last);
                first = null;
            }
        }
        int end = runs.size() - 1;
        return end < 1 ? String.join("", runs) : String.join(", ", runs.subList(0, end)) + " and " + runs.get(end);
    }

    /** The name in target ids and instruction tables, such as {@code gfx803}. */
    public String canonicalName() {
        return canonicalName;
    }

    public List<String> aliases() {
        return aliases;
    }

    public int major() {
        return major;
    }

    public int minor() {
        return minor;
    }

    public int stepping() {
        return stepping;
    }

    public int machine() {
        return machine;
    }

    /** The version of a target that stands for a whole family; 0 for a real processor. */
    public int genericVersion() {
        return genericVersion;
    }

    public boolean isGeneric() {
        return genericVersion != 0;
    }

    /** Whether this is a generic target whose code runs on the other. */
    public boolean standsFor(@Nullable Processor other) {
        return isGeneric() && other != null && (other.family == family || (family == CDNA3 && other.family == CDNA4));
    }

    public boolean has(Feature feature) {
        return (features >>> feature.ordinal() & 1) != 0;
    }

    /** The most LDS that one work-group can have, in bytes. */
    public int ldsBytes() {
        return family.ldsBytes;
    }

    /** The bytes of LDS that a work-group gets if it asks for these, which is a whole number of granules. */
    public long allocatedLds(long bytes) {
        return (bytes + family.ldsGranule - 1) / family.ldsGranule * family.ldsGranule;
    }

    public int wavesPerSimd() {
        return family.wavesPerSimd;
    }

    public int addressableSgprs() {
        return has(SGPR_INIT_BUG) ? SGPRS_WITH_INIT_BUG : family.addressableSgprs;
    }

    public int maxUserSgprs() {
        return has(USER_SGPRS_32) ? 32 : 16;
    }

    /** A descriptor counts VGPRs in blocks of this many. */
    public int vgprEncodingGranule(boolean wave32) {
        if (has(UNIFIED_REGISTER_FILE)) {
            return 8;
        }
        return (wave32 ? 8 : 4) * (has(VGPRS_1024) ? 2 : 1);
    }

    public int defaultWaveSize() {
        return has(WAVE32) ? 32 : 64;
    }

    public boolean supportsWaveSize(int waveSize) {
        return waveSize == 32 ? has(WAVE32) : waveSize == 64 && has(WAVE64);
    }

    Family family() {
        return family;
    }

    @Override
    public String toString() {
        return canonicalName;
    }
}
