package org.gfxas.assemble.state;

import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;

/** Passes messages on, up to a limit, and remembers whether the object is damaged. */
public final class Messages implements Reporter {
    private final Reporter receiver;
    /** The count of plain warnings, then that of each check. */
    private final long[] findings = new long[Check.values().length + 1];

    private int errors;
    private boolean failed;

    public Messages(Reporter receiver) {
        this.receiver = receiver;
    }

    @Override
    public void report(Message message) {
        Check check = message.check();
        if (message.isFatal()) {
            Limit.MESSAGES.enforce(++errors, message.position());
        } else if (++findings[check == null ? 0 : check.ordinal() + 1] > Limit.MESSAGES.most()) {
            // The user may have turned these off, so they must not end the assembly.
            return;
        }
        reportLast(message);
    }

    /** Reports why the assembly ends, however many messages came before. */
    public void reportLast(Message message) {
        failed |= message.isFatal();
        receiver.report(message);
    }

    /** How many errors no flag can turn off, so far. */
    public int errors() {
        return errors;
    }

    /** Whether there was such an error. */
    public boolean failed() {
        return failed;
    }
}
