package org.gfxas;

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
record Policy(boolean checks, Map<Check, CheckLevel> levels, CheckLevel warnings) {
    Policy {
        levels = Map.copyOf(levels);
    }

    /** Null for a message that is dropped. */
    Diagnostic.@Nullable Severity severityOf(Message message) {
        Check check = message.check();
        CheckLevel level = CheckLevel.DEFAULT;
        if (check != null) {
            level = checks ? levels.getOrDefault(check, CheckLevel.DEFAULT) : CheckLevel.OFF;
        }
        if (level == CheckLevel.DEFAULT) {
            level = message.severity() == Severity.ERROR ? CheckLevel.ERROR : warnings;
        }
        if (level == CheckLevel.ERROR) {
            return Diagnostic.Severity.ERROR;
        }
        return level == CheckLevel.OFF || warnings == CheckLevel.OFF ? null : Diagnostic.Severity.WARNING;
    }
}
