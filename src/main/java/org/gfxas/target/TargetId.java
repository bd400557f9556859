package org.gfxas.target;

import java.util.Optional;

/**
 * The text that names a target. Each code object version spells xnack and sramecc its own way: {@code gfx907} in v2,
 * {@code gfx906+xnack+sram-ecc} in v3, and {@code gfx906:sramecc+:xnack+} since.
 */
public final class TargetId {
    static final String PREFIX = "amdgcn-amd-amdhsa--";

    private static final String R600 = "r600-";
    private static final int TRIPLE_FIELDS = 4;

    private TargetId() {}

    /** Reads an id, with or without its triple, in that version's spelling. Throws a {@link TargetException}. */
    public static Target parse(String id, CodeObjectVersion version) {
        return Architecture.begins(id) || id.startsWith(R600)
                ? parseWithTriple(id, version)
                : parseWithoutTriple(id, version);
    }

    private static Target parseWithoutTriple(String text, CodeObjectVersion version) {
        if (text.indexOf(':') >= 0) {
            return parseWithColons(text);
        }
        if (version == CodeObjectVersion.V2) {
            return parseV2(text);
        }
        if (version == CodeObjectVersion.V3) {
            return parseV3(text);
        }
        if (text.indexOf('+') >= 0) {
            throw new TargetException("'" + text + "' is how code object v3 spells a target; write '"
                    + parseV3(text).shortId() + "', or assemble with -mcode-object-version=3");
        }
        return Target.of(Processor.named(text));
    }

    /** The ISA stepping in code object v2, where some processors took the next number when xnack was on. */
    public static int v2Stepping(Target target) {
        Processor processor = target.processor();
        return processor.stepping()
                + (processor.has(Feature.V2_XNACK_TWIN) && target.xnack().mayBeOn() ? 1 : 0);
    }

    /** The target that an ISA version stands for in code object v2. */
    public static Optional<Target> ofV2Version(long major, long minor, long stepping) {
        for (Processor processor : Processor.values()) {
            if (processor.major() != major || processor.minor() != minor) {
                continue;
            }
            boolean twin = processor.has(Feature.V2_XNACK_TWIN);
            if (processor.stepping() == stepping) {
                return Optional.of(Target.of(processor, twin ? Setting.OFF : Setting.ANY, Setting.ANY));
            }
            if (twin && processor.stepping() + 1 == stepping) {
                return Optional.of(Target.of(processor, Setting.ON, Setting.ANY));
            }
        }
        return Optional.empty();
    }

    static String print(Target target, CodeObjectVersion version) {
        Processor processor = target.processor();
        if (version == CodeObjectVersion.V2) {
            return processor.has(Feature.V2_XNACK_TWIN) ? "gfx90" + v2Stepping(target) : processor.canonicalName();
        }
        if (version == CodeObjectVersion.V3) {
            return processor
                    + (target.xnack().mayBeOn() ? "+xnack" : "")
                    + (target.sramecc().mayBeOn() ? "+sram-ecc" : "");
        }
        return processor + suffix(":sramecc", target.sramecc()) + suffix(":xnack", target.xnack());
    }

    private static String suffix(String feature, Setting setting) {
        if (setting == Setting.ON) {
            return feature + "+";
        }
        return setting == Setting.OFF ? feature + "-" : "";
    }

    private static Target parseWithTriple(String id, CodeObjectVersion version) {
        String[] fields = id.split("-", TRIPLE_FIELDS + 1);
        if (fields.length <= TRIPLE_FIELDS) {
            throw new TargetException("'" + id + "' is no target id; one looks like '" + PREFIX + "gfx942:xnack-'");
        }
        String os = fields[2];
        if (id.startsWith(R600) || !(os.equals("amdhsa") || os.equals("unknown") || os.isEmpty())) {
            throw new TargetException("'" + id + "' is no HSA target; PAL, Mesa and R600 objects are out of scope");
        }
        Architecture architecture = Architecture.of(fields[0]);
        String rest = fields[TRIPLE_FIELDS];
        if (rest.isEmpty() && !architecture.isOpen()) {
            return Target.of(architecture.processor());
        }
        Target target = parseWithoutTriple(rest, version);
        architecture.require(target.processor());
        return target;
    }

    private static Target parseWithColons(String text) {
        String[] parts = text.split(":", -1);
        Processor processor = Processor.named(parts[0]);
        Setting xnack = Setting.ANY;
        Setting sramecc = Setting.ANY;
        for (int i = 1; i < parts.length; i++) {
            switch (parts[i]) {
                case "xnack+", "xnack-" -> xnack = setting(processor, Feature.XNACK, parts[i], xnack);
                case "sramecc+", "sramecc-" -> sramecc = setting(processor, Feature.SRAMECC, parts[i], sramecc);
                default ->
                    throw new TargetException("unknown feature '" + parts[i]
                            + "' in a target id; the features are sramecc+, sramecc-, xnack+ and xnack-");
            }
        }
        return Target.of(processor, xnack, sramecc);
    }

    private static Setting setting(Processor processor, Feature feature, String word, Setting earlier) {
        String name = word.substring(0, word.length() - 1);
        if (!processor.has(feature)) {
            throw new TargetException(processor + " has no " + name + "; remove ':" + word + "'");
        }
        if (earlier != Setting.ANY) {
            throw new TargetException("the target id sets " + name + " twice");
        }
        return Setting.of(word.endsWith("+"));
    }

    private static Target parseV3(String text) {
        String[] parts = text.split("\\+", -1);
        Setting xnack = Setting.OFF;
        Setting sramecc = Setting.OFF;
        for (int i = 1; i < parts.length; i++) {
            switch (parts[i]) {
                case "xnack" -> xnack = Setting.ON;
                case "sram-ecc" -> sramecc = Setting.ON;
                default ->
                    throw new TargetException("unknown feature '" + parts[i]
                            + "' in a target id; code object v3 has +xnack and +sram-ecc");
            }
        }
        return Target.of(Processor.named(parts[0]), xnack, sramecc);
    }

    private static Target parseV2(String text) {
        String family = "gfx90";
        if (text.length() == family.length() + 1 && text.startsWith(family)) {
            Optional<Target> target = ofV2Version(9, 0, Character.digit(text.charAt(family.length()), 16));
            if (target.isPresent()) {
                return target.get();
            }
        }
        return Target.of(Processor.named(text));
    }
}
