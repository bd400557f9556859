package org.gfxas.driver;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.CodeLocation;
import org.gfxas.diagnostic.Edit;
import org.gfxas.diagnostic.Fix;
import org.gfxas.diagnostic.Location;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.RegisterFocus;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Severity;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.diagnostic.Text;
import org.gfxas.driver.PlacedMessage.Note;
import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/** Collects a run's messages, applying the policy, turning positions into places and folding repeats. */
final class Diagnostics implements Reporter {
    private final Policy policy;
    private final List<SourceMap> maps = new ArrayList<>();
    private final Map<String, Recurrence> found = new LinkedHashMap<>();
    private @Nullable String subject;
    private boolean anyError;

    Diagnostics(Policy policy, SourceMap sources) {
        this.policy = policy;
        maps.add(sources);
    }

    /** From now on, a message with no position is about this input. */
    void turnTo(String input) {
        subject = input;
    }

    void turnToAllInputs() {
        subject = null;
    }

    void error(String text) {
        report(Message.error(Message.NOWHERE, text));
    }

    void cannotRead(IOException cause) {
        error("cannot read the file: " + cause.getMessage());
    }

    @Override
    public void report(Message message) {
        Severity severity = policy.apply(message.severity(), message.check(), message.rule());
        SourceMap sources = mapOf(message.position());
        if (severity == null || sources.allows(message)) {
            return;
        }
        PlacedMessage fault = new PlacedMessage(
                severity,
                message.check(),
                message.rule(),
                locate(message.position(), message.focus()),
                message.code(),
                spell(message.position(), message.wording(), message.code()),
                place(message.notes()),
                edits(message));
        List<Note> chain = message.position() == Message.NOWHERE ? List.of() : place(sources.chain(message.position()));
        Recurrence first = found.putIfAbsent(Recurrence.key(fault), new Recurrence(fault, chain));
        if (first != null) {
            first.add(chain);
        }
        anyError |= severity == Severity.ERROR;
    }

    /** Takes over the messages on one input of a link, and from now on knows its positions. */
    void append(Diagnostics later) {
        for (Map.Entry<String, Recurrence> fault : later.found.entrySet()) {
            Recurrence first = found.putIfAbsent(fault.getKey(), fault.getValue());
            if (first != null) {
                first.addAll(fault.getValue());
            }
        }
        maps.addAll(later.maps);
        subject = later.subject;
        anyError |= later.anyError;
    }

    @Override
    public boolean wants(Check check) {
        return policy.wantsAnyRule(check);
    }

    @Override
    public boolean wants(Check check, String rule) {
        return policy.wants(check, rule);
    }

    @Override
    public @Nullable Location locate(int position) {
        return locate(position, null);
    }

    boolean anyError() {
        return anyError;
    }

    /** An edit comes only with the first message that needs it, so that the fixes of all can be applied. */
    List<PlacedMessage> all() {
        List<PlacedMessage> all = new ArrayList<>();
        Set<Edit> given = new HashSet<>();
        for (Recurrence recurrence : found.values()) {
            PlacedMessage message = recurrence.toMessage();
            all.add(message.with(
                    message.notes(), message.edits().stream().filter(given::add).toList()));
        }
        return all;
    }

    /** None, unless every fix fits the source. */
    private List<Edit> edits(Message message) {
        List<Edit> edits = new ArrayList<>();
        for (Fix fix : message.fixes()) {
            Edit edit = mapOf(fix.position()).edit(fix);
            if (edit == null) {
                return List.of();
            }
            edits.add(edit);
        }
        return edits;
    }

    private List<Note> place(List<Message.Note> notes) {
        List<Note> placed = new ArrayList<>();
        for (Message.Note note : notes) {
            placed.add(new Note(locate(note.position(), null), spell(note.position(), note.wording(), note.code())));
        }
        return placed;
    }

    private @Nullable Location locate(int position, @Nullable RegisterFocus focus) {
        if (position == Message.NOWHERE) {
            return subject == null ? null : Location.wholeFile(subject);
        }
        return focus == null
                ? mapOf(position).locate(position)
                : mapOf(position).locate(position, focus);
    }

    private String spell(int position, Text text, @Nullable CodeLocation code) {
        return Printable.whole(mapOf(position).aliases().spell(position, text) + (code == null ? "" : code.suffix()));
    }

    /** The map that handed out a position. For {@link Message#NOWHERE} it is the first, though any would do. */
    private SourceMap mapOf(int position) {
        int map = position == Message.NOWHERE ? 0 : maps.size() - 1;
        while (map > 0 && !maps.get(map).holds(position)) {
            map--;
        }
        return maps.get(map);
    }
}
