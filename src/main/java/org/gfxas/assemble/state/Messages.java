package org.gfxas.assemble.state;

import java.util.HashSet;
import java.util.Set;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Severity;

/** Passes messages on, but a loop's repeated message only once, and remembers whether the object is spoilt. */
public final class Messages implements Reporter {
    private final Reporter receiver;
    private final Set<String> seen = new HashSet<>();
    private int count;
    private boolean failed;

    Messages(Reporter receiver) {
        this.receiver = receiver;
    }

    @Override
    public void report(Message message) {
        Limit.MESSAGES.enforce(++count, message.position());
        reportLast(message);
    }

    /** Reports why the assembly ends, however many messages came before. */
    public void reportLast(Message message) {
        failed |= message.severity() == Severity.ERROR && message.check() == null;
        if (seen.add(message.position() + " " + message.text())) {
            receiver.report(message);
        }
    }

    /** Whether there was an error that no flag can turn off. */
    public boolean failed() {
        return failed;
    }
}
