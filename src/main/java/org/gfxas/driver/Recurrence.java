package org.gfxas.driver;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.driver.PlacedMessage.Remark;

/**
 * A message, and the other ways by which the source came to the same fault. A slip in a macro that is called sixteen
 * times is one message, with notes on the first few other calls.
 */
final class Recurrence {
    private static final int MOST_SHOWN = 3;

    private final PlacedMessage fault;
    private final List<Remark> firstChain;

    /** By their places. They are kept whole, since they may part elsewhere from the first chain of an earlier input. */
    private final Map<String, List<Remark>> otherChains = new LinkedHashMap<>();

    /** Takes a message without its chain: the notes on the macro calls and includes that led to it, innermost first. */
    Recurrence(PlacedMessage fault, List<Remark> chain) {
        this.fault = fault;
        firstChain = chain;
    }

    /** The same for messages that tell the same fault. */
    static String key(PlacedMessage fault) {
        StringBuilder key = new StringBuilder(
                fault.severity() + fault.remark().place() + fault.remark().text());
        for (Remark note : fault.notes()) {
            key.append('\n').append(note.place()).append(note.text());
        }
        return key.toString();
    }

    void add(List<Remark> chain) {
        StringBuilder places = new StringBuilder();
        for (Remark call : chain) {
            places.append(call.place()).append('\n');
        }
        otherChains.putIfAbsent(places.toString(), chain);
    }

    /** Adds the ways by which another input came to the same fault. */
    void addAll(Recurrence later) {
        add(later.firstChain);
        otherChains.putAll(later.otherChains);
    }

    PlacedMessage toMessage() {
        List<Remark> notes = new ArrayList<>(firstChain);
        notes.addAll(fault.notes());
        Collection<Remark> otherCalls = otherCalls();
        int shown = 0;
        for (Remark call : otherCalls) {
            boolean last = ++shown == MOST_SHOWN;
            int more = last ? otherCalls.size() - shown : 0;
            notes.add(new Remark(
                    call.file(),
                    call.location(),
                    "the same again from here" + (more > 0 ? ", and from " + more + " more" : "")));
            if (last) {
                break;
            }
        }
        return new PlacedMessage(fault.severity(), fault.check(), fault.remark(), notes, fault.edits());
    }

    /** The innermost call at which each chain parts from the first. The passes of a loop have none. */
    private Collection<Remark> otherCalls() {
        Map<String, Remark> byPlace = new LinkedHashMap<>();
        for (List<Remark> chain : otherChains.values()) {
            for (int i = 0; i < chain.size(); i++) {
                String call = chain.get(i).place();
                if (i == firstChain.size() || !call.equals(firstChain.get(i).place())) {
                    byPlace.put(call, chain.get(i));
                    break;
                }
            }
        }
        return byPlace.values();
    }
}
