package org.gfxas.document;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Bytes;
import org.gfxas.text.Lookalikes;
import org.gfxas.text.Printable;
import org.gfxas.text.Utf8;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.ScalarStyle;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.NodeEvent;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.parser.Parser;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** Reads any YAML: it composes the events of SnakeYAML's parser to nodes, and words the errors. */
final class FullYamlReader {
    /** The parser copies what it has of a token each time that it reads on, so its buffer must grow with the text. */
    private static final int MOST_READS = 8;

    private static final int LEAST_BUFFER = 1 << 12;
    private static final LoadSettings FOR_SHORT_TEXTS = withBuffer(LEAST_BUFFER);
    private static final String STANDARD_STRING_TAG = "tag:yaml.org,2002:str";

    private final Parser parser;
    private final YamlText source;
    private final int base;
    private final ScalarTyping typing;
    private final Map<String, Anchored> anchors = new HashMap<>();

    /** By what the parser gives for it, the first of each plain scalar. Nearly all keys and values come many times. */
    private final Map<String, Scalar> plainScalars = new HashMap<>();

    private long size;
    private int nodes;
    private long aliasedSize;
    private int deepest;

    private record Anchored(Node node, long size, int height) {}

    private FullYamlReader(YamlText source, int base, ScalarTyping typing) {
        String text = source.prepared();
        int buffer = text.length() / MOST_READS;
        LoadSettings settings = buffer <= LEAST_BUFFER ? FOR_SHORT_TEXTS : withBuffer(buffer);
        this.source = source;
        this.parser = new ParserImpl(settings, new StreamReader(settings, text));
        this.base = base;
        this.typing = typing;
    }

    private static LoadSettings withBuffer(int characters) {
        return LoadSettings.builder()
                .setCodePointLimit(Integer.MAX_VALUE)
                .setBufferSize(characters)
                .build();
    }

    static Node read(Bytes text, int base, ScalarTyping typing, Reporter reporter) {
        YamlText source = new YamlText(text);
        for (int cut : source.cuts()) {
            reporter.report(Message.warning(
                    base + cut,
                    "this starts a comment even in a block scalar, so the rest of the line is lost;"
                            + " to keep it, write the string in double quotes"));
        }
        return new FullYamlReader(source, base, typing).read();
    }

    private Node read() {
        try {
            return document();
        } catch (MarkedYamlEngineException e) {
            if (e.getProblemMark().isPresent()) {
                int end = e.getProblemMark().get().getIndex();
                refuseLookalikesInLines(
                        e.getContextMark().isPresent()
                                ? e.getContextMark().get().getIndex()
                                : end,
                        end);
            }
            throw new SourceError(describe(e));
        } catch (YamlEngineException | IllegalArgumentException e) {
            throw new SourceError(base, "invalid YAML: " + e.getMessage());
        }
    }

    private Node document() {
        parser.next();
        if (parser.next().getEventId() == Event.ID.StreamEnd) {
            return new Sequence(List.of(), base);
        }
        Node root = node(0);
        // What follows "..." is ignored. Without that line, parsing one event further finds stray text.
        if (parser.next() instanceof DocumentEndEvent end && !end.isExplicit()) {
            parser.peekEvent();
        }
        return root;
    }

    private Node node(int depth) {
        NodeEvent event = (NodeEvent) parser.next();
        int position = position(event.getStartMark());
        if (event instanceof AliasEvent alias) {
            return aliased(alias.getAlias().getValue(), depth, position);
        }
        long sizeBefore = size++;
        Limit.YAML_NODES.require(++nodes, position);
        int deepestBefore = deepest;
        deepest = withinLimit(depth, position);
        Node node =
                switch (event.getEventId()) {
                    case MappingStart -> mapping(depth, position);
                    case SequenceStart -> sequence(depth, position);
                    default -> scalar((ScalarEvent) event, position);
                };
        if (event.getAnchor().isPresent()) {
            anchors.put(event.getAnchor().get().getValue(), new Anchored(node, size - sizeBefore, deepest - depth));
        }
        deepest = Math.max(deepest, deepestBefore);
        return node;
    }

    private Node aliased(String name, int depth, int position) {
        Anchored anchored = anchors.get(name);
        if (anchored == null) {
            throw new SourceError(
                    position,
                    "the YAML alias " + Printable.quote("*" + YamlText.restore(name))
                            + " has no anchor before it; a string that starts with '*' needs quotes");
        }
        deepest = Math.max(deepest, withinLimit(depth + anchored.height(), position));
        size += anchored.size();
        aliasedSize += anchored.size();
        Limit.YAML_ALIASES.require(aliasedSize, position);
        return anchored.node();
    }

    private static int withinLimit(int depth, int position) {
        Limit.YAML_DEPTH.require(depth, position);
        return depth;
    }

    private Mapping mapping(int depth, int position) {
        List<Mapping.Entry> entries = new ArrayList<>();
        Map<String, Scalar> keys = new HashMap<>();
        while (!parser.checkEvent(Event.ID.MappingEnd)) {
            Node key = node(depth + 1);
            if (!(key instanceof Scalar scalar)) {
                throw new SourceError(key.position(), "a YAML key must be a word or a number");
            }
            Scalar earlier = keys.put(scalar.text(), scalar);
            if (earlier != null) {
                throw new SourceError(
                        Message.error(key.position(), "the key " + Printable.quote(scalar.text()) + " is given twice")
                                .withNote(earlier.position(), "it is first given here"));
            }
            entries.add(new Mapping.Entry(scalar, node(depth + 1)));
        }
        parser.next();
        return new Mapping(entries, position);
    }

    private Sequence sequence(int depth, int position) {
        List<Node> items = new ArrayList<>();
        while (!parser.checkEvent(Event.ID.SequenceEnd)) {
            items.add(node(depth + 1));
        }
        parser.next();
        return new Sequence(items, position);
    }

    private Node scalar(ScalarEvent event, int position) {
        boolean plain = event.isPlain() && event.getTag().isEmpty();
        Scalar same = plain ? plainScalars.get(event.getValue()) : null;
        if (same == null && event.isPlain()) {
            refuseLookalikes(
                    event.getStartMark().orElseThrow().getIndex(),
                    event.getEndMark().orElseThrow().getIndex());
        }
        Node node = same != null ? new Scalar(same.type(), same.bits(), same.text(), position) : typed(event, position);
        if (plain && same == null && node instanceof Scalar first) {
            plainScalars.put(event.getValue(), first);
        }
        size += node instanceof Scalar scalar ? scalar.text().length() : 0;
        return node;
    }

    /** YAML takes them for letters, so a key with a no-break space before it would be another key. */
    private void refuseLookalikes(int start, int end) {
        String text = base == Message.NOWHERE
                ? ""
                : YamlText.restore(source.prepared().substring(start, end));
        int at = Lookalikes.indexIn(text);
        if (at >= 0) {
            throw new SourceError(
                    base + source.offset(start + Utf8.encode(text.substring(0, at)).length),
                    Lookalikes.describe(text.codePointAt(at))
                            + " cannot stand outside a string in quotes or a comment");
        }
    }

    /** One is the likely cause of an error in these lines, or in the line before. Each is read up to any quote. */
    private void refuseLookalikesInLines(int start, int end) {
        String text = source.prepared();
        int at = text.lastIndexOf('\n', text.lastIndexOf('\n', Math.min(start, end) - 1) - 1) + 1;
        while (at <= end && at < text.length()) {
            int from = at;
            while (at < text.length() && "\n\"'#".indexOf(text.charAt(at)) < 0) {
                at++;
            }
            refuseLookalikes(from, at);
            int newline = text.indexOf('\n', at);
            at = newline < 0 ? text.length() : newline + 1;
        }
    }

    private Node typed(ScalarEvent event, int position) {
        String text = event.getScalarStyle() == ScalarStyle.DOUBLE_QUOTED
                ? source.restoreQuoted(
                        event.getValue(),
                        event.getStartMark().orElseThrow().getIndex(),
                        event.getEndMark().orElseThrow().getIndex())
                : YamlText.restore(event.getValue());
        String tag = event.getTag().orElse(STANDARD_STRING_TAG);
        if (tag.equals(STANDARD_STRING_TAG)) {
            return text.isEmpty() && event.isPlain() ? new Sequence(List.of(), position) : typing.type(text, position);
        }
        Optional<Scalar> tagged =
                switch (tag) {
                    case "!str" -> Optional.of(Scalar.string(text, position));
                    case "!nil" -> Optional.of(new Scalar(Scalar.Type.NIL, 0, "", position));
                    case "!int" -> ScalarTyping.integer(text, position);
                    case "!bool" -> ScalarTyping.bool(text, position);
                    case "!float" -> ScalarTyping.real(text, position);
                    default ->
                        throw new SourceError(
                                position, "unknown YAML tag; the tags are !str, !int, !bool, !float and !nil");
                };
        if (tagged.isEmpty()) {
            throw new SourceError(position, Printable.quote(text) + " does not have the type of its tag " + tag);
        }
        return tagged.get();
    }

    private Message describe(MarkedYamlEngineException e) {
        String problem = Printable.brief(YamlText.restore(String.valueOf(e.getProblem())));
        int position = position(e.getProblemMark());
        Message message = Message.error(position, "invalid YAML: " + problem);
        boolean hasContext =
                e.getContext() != null && e.getContextMark().isPresent() && position(e.getContextMark()) != position;
        return hasContext
                ? message.withNote(position(e.getContextMark()), e.getContext() + " that starts here")
                : message;
    }

    private int position(Optional<Mark> mark) {
        return base == Message.NOWHERE || mark.isEmpty()
                ? base
                : base + source.offset(mark.get().getIndex());
    }
}
