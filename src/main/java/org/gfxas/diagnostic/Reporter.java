package org.gfxas.diagnostic;

/** Takes messages. The receiver applies the {@code -W} flags, so a sender carries on the same way whatever they are. */
public interface Reporter {
    void report(Message message);
}
