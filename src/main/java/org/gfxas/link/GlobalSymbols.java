package org.gfxas.link;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.diagnostic.Message;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.TracedFile;
import org.gfxas.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Resolves names across inputs. A strong definition beats a common one, which beats a weak one, which beats none; among
 * equals the first wins, and two strong ones are an error. The strictest visibility that any input asks for holds.
 */
final class GlobalSymbols {
    private final LinkErrors errors;
    private final Map<String, LinkSymbol> byName = new LinkedHashMap<>();
    private final Map<String, Definition> definitions = new HashMap<>();

    private record Definition(TracedFile input, int symbol) {
        int position() {
            return input.origins().symbol(symbol);
        }
    }

    /** Where a source defines a global symbol. */
    int positionOf(String name) {
        Definition definition = definitions.get(name);
        return definition == null ? Message.NOWHERE : definition.position();
    }

    GlobalSymbols(LinkErrors errors) {
        this.errors = errors;
    }

    /** In the order in which the inputs first name them. */
    Collection<LinkSymbol> all() {
        return byName.values();
    }

    @Nullable
    LinkSymbol find(String name) {
        return byName.get(name);
    }

    /** Adds a reference that no input may have made. */
    void refer(Symbol undefined) {
        byName.putIfAbsent(undefined.name(), new LinkSymbol(undefined.name(), undefined, null));
    }

    void resolve(InputObject object) {
        List<Symbol> entries = object.input().file().symbols();
        for (int i = 0; i < entries.size(); i++) {
            Symbol entry = entries.get(i);
            Chunk home = entry.isInSection() ? object.section(entry.section()) : null;
            LinkSymbol own = new LinkSymbol(object.nameOf(i), entry, home);
            if (own.isCommon() && (entry.value() < 0 || Long.bitCount(entry.value()) != 1 || entry.size() < 0)) {
                errors.inObject(
                        object.input(),
                        "common symbol " + Printable.quote(own.name()) + " has a bad size or alignment");
            }
            object.addSymbol(entry.isLocal() ? own : merge(own, new Definition(object.input(), i)));
        }
    }

    private LinkSymbol merge(LinkSymbol offer, Definition definition) {
        LinkSymbol known = byName.putIfAbsent(offer.name(), offer);
        if (known == null) {
            definitions.put(offer.name(), definition);
            return offer;
        }
        known.restrict(offer.visibility());
        if (strength(offer) > strength(known)) {
            known.become(offer.entry(), offer.chunk());
            definitions.put(offer.name(), definition);
        } else if (known.isCommon() && offer.isCommon()) {
            Symbol first = known.entry();
            long alignment = Math.max(first.value(), offer.entry().value());
            known.become(
                    resized(
                            first,
                            alignment,
                            Math.max(first.size(), offer.entry().size())),
                    null);
        } else if (isStrong(known) && isStrong(offer) && !isSameConstant(known, offer)) {
            reportDuplicate(offer.name(), definitions.getOrDefault(offer.name(), definition), definition);
        }
        return known;
    }

    private static int strength(LinkSymbol symbol) {
        if (symbol.isDefined()) {
            return symbol.entry().binding() == Symbol.Binding.GLOBAL ? 4 : 2;
        }
        if (symbol.isCommon()) {
            return 3;
        }
        return symbol.isWeak() ? 0 : 1;
    }

    private static boolean isStrong(LinkSymbol symbol) {
        return symbol.isDefined() && !symbol.isWeak();
    }

    private static boolean isSameConstant(LinkSymbol one, LinkSymbol other) {
        return one.isAbsolute() && other.isAbsolute() && one.address() == other.address();
    }

    private void reportDuplicate(String name, Definition first, Definition second) {
        String text = "duplicate symbol " + Printable.quote(name) + ": "
                + first.input().name() + " and " + second.input().name()
                + " both define it; rename one, or make it local or .weak";
        Message error = Message.error(second.position(), text);
        int earlier = first.position();
        errors.report(earlier == Message.NOWHERE ? error : error.withNote(earlier, "the first definition is here"));
    }

    /** Gives each common symbol that no definition replaced its own room in {@code .bss}. */
    List<Chunk> allocateCommons() {
        List<Chunk> rooms = new ArrayList<>();
        for (LinkSymbol symbol : byName.values()) {
            if (symbol.isCommon()) {
                Symbol entry = symbol.entry();
                Chunk room = new Chunk(
                        Section.zeroFilled(".bss", Section.ALLOC | Section.WRITE, entry.value(), entry.size()));
                symbol.become(resized(entry, 0, entry.size()), room);
                rooms.add(room);
            }
        }
        return rooms;
    }

    private static Symbol resized(Symbol entry, long value, long size) {
        return new Symbol(
                entry.name(), entry.binding(), entry.type(), entry.visibility(), entry.section(), value, size);
    }
}
