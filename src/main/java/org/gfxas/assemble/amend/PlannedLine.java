package org.gfxas.assemble.amend;

import org.jspecify.annotations.Nullable;

/** One line in the group that a {@link Plan} puts in the place of an instruction of the source. */
public final class PlannedLine {
    public enum Kind {
        /** The source's instruction itself. */
        OWN,
        INSTRUCTION,
        LABEL
    }

    private final Kind kind;
    private String text;
    private @Nullable String target;
    private @Nullable String alias;

    @Nullable
    PlannedLine next;

    PlannedLine(Kind kind, String text) {
        this.kind = kind;
        this.text = text;
    }

    public static PlannedLine instruction(String text) {
        return new PlannedLine(Kind.INSTRUCTION, text);
    }

    public static PlannedLine label(String name) {
        return new PlannedLine(Kind.LABEL, name);
    }

    public static PlannedLine jumpTo(String label) {
        PlannedLine jump = instruction("s_branch");
        jump.target = label;
        return jump;
    }

    public Kind kind() {
        return kind;
    }

    /** The instruction, or the name of the label. Empty for the source's own instruction. */
    public String text() {
        return kind == Kind.INSTRUCTION && target != null ? text + " " + target : text;
    }

    public void reword(String other) {
        text = other;
    }

    /** The label to which a branch goes; null if that is still the one in the source. */
    public @Nullable String target() {
        return target;
    }

    public void redirect(String label) {
        target = label;
    }

    /** A name for the target that the source gave its branch. Unlike {@code 1f}, it means the same on every line. */
    public @Nullable String alias() {
        return alias;
    }

    public void nameTarget(String name) {
        alias = name;
    }

    public @Nullable PlannedLine next() {
        return next;
    }
}
