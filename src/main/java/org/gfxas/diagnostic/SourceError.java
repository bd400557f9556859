package org.gfxas.diagnostic;

/** Abandons a statement that cannot be assembled. Whoever reads statements reports it and goes on with the next. */
public final class SourceError extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Message message;

    public SourceError(int position, String text) {
        this(Message.error(position, text));
    }

    public SourceError(Message message) {
        super(message.text(), null, false, false);
        this.message = message;
    }

    public Message message() {
        return message;
    }
}
