package org.gfxas.driver;

import java.util.Map;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Severity;
import org.jspecify.annotations.Nullable;

/**
 * Decides how much each message matters.
 *
 * @param warnings what becomes of warnings that have no level of their own
 */
public record Policy(boolean checks, Map<Check, Level> levels, Level warnings) {
    /** What becomes of a kind of message. */
    public enum Level {
        DEFAULT,
        OFF,
        WARNING,
        ERROR
    }

    public Policy {
        levels = Map.copyOf(levels);
    }

    /** Null for a message that is dropped. */
    @Nullable
    Severity severityOf(Message message) {
        Check check = message.check();
        Level level = Level.DEFAULT;
        if (check != null) {
            level = checks ? levels.getOrDefault(check, check.isOptional() ? Level.OFF : Level.DEFAULT) : Level.OFF;
        }
        if (level == Level.DEFAULT) {
            level = message.severity() == Severity.ERROR ? Level.ERROR : warnings;
        }
        if (level == Level.ERROR) {
            return Severity.ERROR;
        }
        return level == Level.OFF || warnings == Level.OFF ? null : Severity.WARNING;
    }
}
