package org.gfxas;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A diagnostic, and the other ways by which the source came to the same fault. A slip in a macro that is called sixteen
 * times is one message, with notes on the first few other calls.
 */
final class Recurrence {
    private static final int MOST_SHOWN = 3;

    private final Diagnostic fault;
    private final List<Diagnostic.Note> firstChain;

    /** By file, line and column. */
    private final Map<String, Optional<Place>> otherCalls = new LinkedHashMap<>();

    /** Takes a diagnostic without its chain: the notes on the macro calls and includes that led to it, innermost first. */
    Recurrence(Diagnostic fault, List<Diagnostic.Note> chain) {
        this.fault = fault;
        firstChain = chain;
    }

    /** Remembers the innermost call at which this chain parts from the first. The passes of a loop have none. */
    void add(List<Diagnostic.Note> chain) {
        for (int i = 0; i < chain.size(); i++) {
            String call = chain.get(i).place().toString();
            if (i == firstChain.size() || !call.equals(firstChain.get(i).place().toString())) {
                otherCalls.put(call, chain.get(i).place());
                return;
            }
        }
    }

    Diagnostic toDiagnostic() {
        List<Diagnostic.Note> notes = new ArrayList<>(firstChain);
        notes.addAll(fault.notes());
        int shown = 0;
        for (Optional<Place> call : otherCalls.values()) {
            boolean last = ++shown == MOST_SHOWN;
            int more = last ? otherCalls.size() - shown : 0;
            notes.add(new Diagnostic.Note(
                    call, "the same again from here" + (more > 0 ? ", and from " + more + " more" : "")));
            if (last) {
                break;
            }
        }
        return new Diagnostic(fault.severity(), fault.place(), fault.message(), fault.check(), notes);
    }
}
