package org.gfxas.target;

/**
 * The first field of a triple. {@code amdgcn} and {@code amdgpu} leave the processor open. With a version, the field
 * names a processor, as {@code amdgpu9.42} does gfx942, or a line of them, as {@code amdgpu9.4} does gfx942 and gfx950.
 *
 * @param version what follows {@code amdgpu}; empty if nothing does
 */
record Architecture(String version) {
    private static final String NAME = "amdgpu";
    private static final String OLDER_NAME = "amdgcn";

    /** Whether a target id begins with such a field. */
    static boolean begins(String id) {
        return id.startsWith(OLDER_NAME + "-") || (id.startsWith(NAME) && id.indexOf('-') >= 0);
    }

    static Architecture of(String field) {
        return new Architecture(field.equals(OLDER_NAME) ? "" : field.substring(NAME.length()));
    }

    boolean isOpen() {
        return version.isEmpty();
    }

    /** The processor that it names. For a line, that is the generic target, or the first member if there is none. */
    Processor processor() {
        String name =
                switch (version) {
                    case "6" -> "gfx600";
                    case "7" -> "gfx700";
                    case "8" -> "gfx801";
                    case "12.50s" -> "gfx1250-strict";
                    default ->
                        isLine() ? "gfx" + version.replace('.', '-') + "-generic" : "gfx" + version.replace(".", "");
                };
        return Processor.named(name);
    }

    /** Throws a {@link TargetException} unless the field and the processor can describe the same code. */
    void require(Processor other) {
        if (isOpen()) {
            return;
        }
        Processor own = processor();
        if (own != other && !((isLine() || other.isGeneric()) && line(own) == line(other))) {
            throw new TargetException("the triple's " + NAME + version + " stands for " + own
                    + ", but the processor is " + other + "; make them agree, or write " + OLDER_NAME);
        }
    }

    /** A processor's version has two digits after the dot. */
    private boolean isLine() {
        int dot = version.indexOf('.');
        return dot < 0 || dot == version.length() - 2;
    }

    private static Family line(Processor processor) {
        return processor.family() == Family.CDNA4 ? Family.CDNA3 : processor.family();
    }
}
