package org.gfxas.syntax;

/** Why some text is no token. */
enum LexicalError {
    CHARACTER("cannot stand outside a string or a comment"),
    NUMBER("is not a number"),
    TOO_LARGE("does not fit in 64 bits"),
    OPEN_STRING("has no closing quote"),
    CHARACTER_CONSTANT("is not a character constant"),
    OPEN_COMMENT("starts a comment that never ends");

    private final String explanation;

    LexicalError(String explanation) {
        this.explanation = explanation;
    }

    String explanation() {
        return explanation;
    }
}
