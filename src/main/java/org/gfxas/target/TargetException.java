package org.gfxas.target;

/** A target that does not exist or contradicts an earlier choice. The text is written for the user. */
public final class TargetException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String text;

    TargetException(String text) {
        super(text, null, false, false);
        this.text = text;
    }

    public String text() {
        return text;
    }
}
