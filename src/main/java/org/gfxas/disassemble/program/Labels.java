package org.gfxas.disassemble.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.elf.Symbol;
import org.gfxas.elf.Symbol.Binding;
import org.gfxas.elf.Symbol.Visibility;
import org.jspecify.annotations.Nullable;

/** All the names of a source. It keeps them distinct, and makes new ones for places that have none. */
public final class Labels {
    private final Map<String, Label> byName = new HashMap<>();
    private final Map<String, Integer> namesakes = new HashMap<>();
    private final Map<Area, NavigableMap<Long, Aliases>> symbolsByPlace = new HashMap<>();
    private final List<Label> symbols = new ArrayList<>();
    private final boolean linked;

    Labels(boolean linked) {
        this.linked = linked;
    }

    /** Those that are not temporary. */
    public List<Label> symbols() {
        return symbols;
    }

    /** The first label for a name that the file has. */
    public @Nullable Label named(String name) {
        return byName.get(spellable(name));
    }

    /** Adds a symbol as an object would list it. If its name is taken, it gets a number. */
    public Label add(Symbol symbol, @Nullable Area area) {
        Label label = define(symbol, area, false);
        symbols.add(label);
        if (area != null) {
            NavigableMap<Long, Aliases> places = symbolsByPlace.get(area);
            if (places == null) {
                places = new TreeMap<>();
                symbolsByPlace.put(area, places);
            }
            places.putIfAbsent(label.offset(), new Aliases());
            places.floorEntry(label.offset()).getValue().add(label, area);
        }
        return label;
    }

    /** Adds a symbol that the linker sees as global, but does not export. */
    public Label addHidden(String name, @Nullable Area area, long value) {
        int section = area == null ? Symbol.ABSOLUTE : area.index();
        return add(new Symbol(name, Binding.GLOBAL, Symbol.Type.NOTYPE, Visibility.HIDDEN, section, value, 0), area);
    }

    /** A name for a place in the area that is local to the source, so that the assembler knows distances to it. */
    public Label local(Area area, long offset) {
        Label known = area.localAt(offset);
        return known != null ? known : temporary(area, offset);
    }

    /**
     * A name for a place that code counts from. The end of an {@code s_getpc_b64} gets one that belongs to that instruction,
     * where a plain label belongs to the next, so a line that is put between the two comes after it.
     */
    public Label origin(Area area, long offset) {
        if (!area.isCode() || !area.programCounterReads().get((int) offset)) {
            return local(area, offset);
        }
        Label label = area.programCounters().get(offset);
        if (label == null) {
            label = new Label(plain(distinct(".Lpc" + tag(area, offset)), area, offset), area, true);
            byName.put(label.symbol().name(), label);
            area.programCounters().put(offset, label);
        }
        return label;
    }

    /**
     * The best name for an address: a symbol there, the variable that it lies in, or else a label of its own. The label
     * lies elsewhere only if no edit of code can change its distance from the address.
     *
     * @param onlyLocal if false, any symbol that {@link Label#isFixed is fixed} will do
     */
    public Label near(Area area, long offset, boolean onlyLocal) {
        NavigableMap<Long, Aliases> places = symbolsByPlace.get(area);
        Map.Entry<Long, Aliases> before = places == null ? null : places.floorEntry(offset);
        Label covering = before == null ? null : before.getValue().covering(offset, onlyLocal);
        return covering != null ? covering : local(area, Math.max(0, Math.min(area.size(), offset)));
    }

    /** Whether the name of the section can stand for its start. */
    public boolean canNameStart(Area area) {
        String name = area.section().name();
        return spellable(name).equals(name) && !byName.containsKey(name);
    }

    /** The name that the assembler gives to the start of a section. */
    public Label sectionStart(Area area) {
        return new Label(plain(area.section().name(), area, 0), area, true);
    }

    /** Tells places apart as a debugger or profiler does: by address, or in an object by section and offset. */
    public String tag(Area area, long offset) {
        String digits = Long.toHexString(area.section().address() + offset);
        return linked || area.index() == 0 ? digits : area.index() + "_" + digits;
    }

    private Label temporary(Area area, long offset) {
        return define(plain(".L" + tag(area, offset), area, offset), area, true);
    }

    private static Symbol plain(String name, Area area, long offset) {
        return new Symbol(name, Binding.LOCAL, Symbol.Type.NOTYPE, Visibility.DEFAULT, area.index(), offset, 0);
    }

    private Label define(Symbol symbol, @Nullable Area area, boolean temporary) {
        String name = distinct(spellable(symbol.name()));
        Symbol renamed = new Symbol(
                name,
                symbol.binding(),
                symbol.type(),
                symbol.visibility(),
                symbol.section(),
                symbol.value(),
                symbol.size());
        Label label = new Label(renamed, area, temporary);
        byName.put(name, label);
        if (area != null) {
            area.start(label);
            if (label.hasExtent()) {
                area.mark(label.end()).ending().add(label);
            }
        }
        return label;
    }

    private static String spellable(String name) {
        return name.isEmpty() || name.equals(".") ? "_" : Literals.visible(name);
    }

    private String distinct(String wanted) {
        String name = wanted;
        while (byName.containsKey(name)) {
            int number = namesakes.getOrDefault(wanted, 0) + 1;
            namesakes.put(wanted, number);
            name = wanted + "." + number;
        }
        return name;
    }
}
