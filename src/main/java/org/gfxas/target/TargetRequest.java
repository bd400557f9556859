package org.gfxas.target;

import java.util.List;
import org.gfxas.diagnostic.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * What has been asked for so far. A null processor, a setting of {@code ANY} and a wave size of 0 are still open.
 * Methods throw a {@link TargetException} for what cannot be had.
 */
public record TargetRequest(
        @Nullable Processor processor, Setting xnack, Setting sramecc, int waveSize, boolean cuMode, boolean tgSplit) {
    /** Nothing asked for. */
    public static final TargetRequest OPEN = new TargetRequest(null, Setting.ANY, Setting.ANY, 0, false, false);

    private static final List<String> FEATURES =
            List.of("xnack", "sramecc", "wavefrontsize32", "wavefrontsize64", "cumode", "tgsplit");

    /** The request that resolves to exactly this target. */
    public static TargetRequest of(Target target) {
        return new TargetRequest(
                target.processor(),
                target.xnack(),
                target.sramecc(),
                target.waveSize(),
                target.cuMode(),
                target.tgSplit());
    }

    /** Applies {@code -mcpu} or {@code --offload-arch}: a processor, perhaps with features as in {@code gfx90a:xnack-}. */
    public TargetRequest withProcessor(String id) {
        Target named = TargetId.parse(id, CodeObjectVersion.DEFAULT);
        return new TargetRequest(
                named.processor(),
                either(named.xnack(), xnack),
                either(named.sramecc(), sramecc),
                waveSize,
                cuMode,
                tgSplit);
    }

    /** Applies {@code -mattr}, such as {@code +xnack,-wavefrontsize32}. */
    public TargetRequest withAttributes(String attributes) {
        TargetRequest request = this;
        for (String attribute : attributes.split(",", -1)) {
            if (!attribute.isEmpty()) {
                boolean off = attribute.startsWith("-");
                request = request.withFeature(
                        off || attribute.startsWith("+") ? attribute.substring(1) : attribute, !off);
            }
        }
        return request;
    }

    /** Turns one of LLVM's features on or off. Those that cannot change what is assembled are accepted and ignored. */
    public TargetRequest withFeature(String name, boolean on) {
        return switch (name) {
            case "xnack" -> new TargetRequest(processor, Setting.of(on), sramecc, waveSize, cuMode, tgSplit);
            case "sramecc", "sram-ecc" ->
                new TargetRequest(processor, xnack, Setting.of(on), waveSize, cuMode, tgSplit);
            case "wavefrontsize32" -> withWaveFeature(32, on);
            case "wavefrontsize64" -> withWaveFeature(64, on);
            case "cumode" -> new TargetRequest(processor, xnack, sramecc, waveSize, on, tgSplit);
            case "tgsplit" -> new TargetRequest(processor, xnack, sramecc, waveSize, cuMode, on);
            case "real-true16",
                    "flat-for-global",
                    "promote-alloca",
                    "load-store-opt",
                    "enable-ds128",
                    "enable-flat-scratch",
                    "trap-handler",
                    "precise-memory",
                    "unaligned-access-mode",
                    "dumpcode",
                    "DumpCode" -> this;
            case "code-object-v3" ->
                throw new TargetException(
                        "the feature 'code-object-v3' is gone; use -mcode-object-version=" + (on ? 3 : 2));
            default -> {
                String nearest = Spelling.suggestion(name, FEATURES);
                throw new TargetException("unknown target feature '" + name + "'"
                        + (nearest.isEmpty() ? "; the features are " + String.join(", ", FEATURES) : nearest));
            }
        };
    }

    public TargetRequest withWaveSize(int size) {
        return new TargetRequest(processor, xnack, sramecc, size, cuMode, tgSplit);
    }

    /** Fills in what is open from the id of {@code .amdgcn_target}, which must agree with the rest. */
    public TargetRequest completedBy(String id, CodeObjectVersion version) {
        Target named = TargetId.parse(id, version);
        TargetRequest completed = new TargetRequest(
                processor != null ? processor : named.processor(),
                either(xnack, named.xnack()),
                either(sramecc, named.sramecc()),
                waveSize,
                cuMode,
                tgSplit);
        String chosen = TargetId.print(completed.withWaveSize(0).resolve(), version);
        if (!chosen.equals(TargetId.print(named, version))) {
            throw new TargetException("the source is for " + TargetId.print(named, version)
                    + ", but the target is already "
                    + TargetId.print(processor != null ? withWaveSize(0).resolve() : completed.resolve(), version)
                    + "; make this line agree with -mcpu and -mattr");
        }
        return completed;
    }

    public boolean hasProcessor() {
        return processor != null;
    }

    /** The target, with defaults for what is still open. */
    public Target resolve() {
        if (processor == null) {
            throw new TargetException(
                    "no target processor; pass one, as in -mcpu=gfx942, or start the source with .amdgcn_target");
        }
        return new Target(
                processor, xnack, sramecc, waveSize != 0 ? waveSize : processor.defaultWaveSize(), cuMode, tgSplit);
    }

    private TargetRequest withWaveFeature(int size, boolean on) {
        if (on) {
            return withWaveSize(size);
        }
        return waveSize == size ? withWaveSize(0) : this;
    }

    private static Setting either(Setting preferred, Setting otherwise) {
        return preferred == Setting.ON || preferred == Setting.OFF ? preferred : otherwise;
    }
}
