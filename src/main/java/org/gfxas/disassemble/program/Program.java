package org.gfxas.disassemble.program;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.link.ImageStyle;
import org.gfxas.link.Linker;
import org.gfxas.target.Target;
import org.jspecify.annotations.Nullable;

/** The sections and symbols of a file, less those that the assembler and the linker make by themselves. */
public final class Program {
    private final CodeObject object;
    private final List<Area> areas = new ArrayList<>();
    private final @Nullable Area[] areaOfSection;
    private final NavigableMap<Long, Area> areaAtAddress = new TreeMap<>();
    private final Set<String> sectionNames = new HashSet<>();
    private final Set<String> repeatedNames = new HashSet<>();
    private final Labels labels;
    private final @Nullable Label[] labelOfSymbol;
    private final Set<ImageStyle.Distance> sectionDistances = new LinkedHashSet<>();
    private final List<Label> linkOrder = new ArrayList<>();

    public Program(CodeObject object) {
        this.object = object;
        this.labels = new Labels(object.isLinked());
        List<Section> sections = object.file().sections();
        areaOfSection = new Area[sections.size()];
        for (int i = 0; i < sections.size(); i++) {
            if (isWritten(sections.get(i))) {
                addArea(i, sections.get(i));
            }
        }
        labelOfSymbol = new Label[object.file().symbols().size()];
        // Global symbols go first, because only local ones can take another name.
        addSymbols(false);
        for (Symbol symbol : object.file().dynamic().symbols()) {
            if (labels.named(symbol.name()) == null) {
                addSymbol(symbol);
            }
        }
        addSymbols(true);
    }

    public CodeObject object() {
        return object;
    }

    public List<Area> areas() {
        return areas;
    }

    public Labels labels() {
        return labels;
    }

    /** Null for a section that the source leaves out, and for the negative constants of {@link Symbol}. */
    public @Nullable Area area(int section) {
        return section < 0 ? null : areaOfSection[section];
    }

    /** In a linked file, the loaded area that holds an address or is nearest to it. */
    public @Nullable Area areaNear(long address) {
        Map.Entry<Long, Area> before = areaAtAddress.floorEntry(address);
        Map.Entry<Long, Area> after = areaAtAddress.higherEntry(address);
        if (before == null || after == null) {
            return before != null ? before.getValue() : after != null ? after.getValue() : null;
        }
        long pastEnd = address - before.getKey() - before.getValue().size();
        return pastEnd <= after.getKey() - address ? before.getValue() : after.getValue();
    }

    public boolean sharesItsName(Area area) {
        return repeatedNames.contains(area.section().name());
    }

    /** The label for an entry of {@code .symtab}; null for a file or a section. */
    public @Nullable Label labelOf(int symbol) {
        return labelOfSymbol[symbol];
    }

    /** Global symbols in the order in which the source must first name them, for the linker to make the same tables. */
    public List<Label> linkOrder() {
        return linkOrder;
    }

    /** Makes the build stop if an edit changes the distance between two places. */
    public void fixSpan(Area area, long start, long end, String reason) {
        fixSpan(area, labels.near(area, start, false), end, reason);
    }

    public void fixSpan(Area area, Label start, long end, String reason) {
        List<FixedSpan> spans = area.mark(end).fixedSpans();
        for (FixedSpan span : spans) {
            if (span.start().equals(start)) {
                return;
            }
        }
        spans.add(new FixedSpan(start, end - start.offset(), reason));
    }

    /** Of a linked file, the sections whose distance no edit may change. */
    public Set<ImageStyle.Distance> sectionDistances() {
        return sectionDistances;
    }

    /** The target, with the wave size that a kernel's descriptor asks for. */
    public Target targetOf(Kernel kernel) {
        return kernel.descriptor().launchedOn(object.target());
    }

    /** That of code in a section with no kernel. */
    public int usualWaveSize() {
        return (object.kernels().isEmpty()
                        ? object.target()
                        : targetOf(object.kernels().get(0)))
                .waveSize();
    }

    private boolean isWritten(Section section) {
        if (section.type() == Section.LLVM_ADDRSIG) {
            return false;
        }
        return !object.isLinked() || !(Linker.makes(section) || section.has(Section.COMPRESSED));
    }

    private void addArea(int index, Section section) {
        Area area = new Area(index, section, usualWaveSize());
        areas.add(area);
        areaOfSection[index] = area;
        if (!sectionNames.add(section.name())) {
            repeatedNames.add(section.name());
        }
        if (area.isLoaded() && (area.size() > 0 || !areaAtAddress.containsKey(section.address()))) {
            areaAtAddress.put(section.address(), area);
        }
    }

    private void addSymbols(boolean local) {
        List<Symbol> symbols = object.file().symbols();
        for (int i = 0; i < symbols.size(); i++) {
            if (symbols.get(i).isLocal() == local) {
                labelOfSymbol[i] = addSymbol(symbols.get(i));
            }
        }
    }

    private @Nullable Label addSymbol(Symbol symbol) {
        Area area = area(symbol.section());
        if (symbol.type() == Symbol.Type.FILE
                || symbol.type() == Symbol.Type.SECTION
                || (area == null && symbol.isInSection())) {
            return null;
        }
        // The linker turns a hidden global symbol into a local one.
        boolean wasGlobal = object.isLinked()
                && symbol.isLocal()
                && (symbol.visibility() == Symbol.Visibility.HIDDEN
                        || symbol.visibility() == Symbol.Visibility.INTERNAL);
        Symbol.Binding global = symbol.isUndefined() ? Symbol.Binding.WEAK : Symbol.Binding.GLOBAL;
        // The assembler gives a section's name to its start, and opens .text unasked.
        boolean givesWay = symbol.isLocal()
                && !wasGlobal
                && (sectionNames.contains(symbol.name()) || symbol.name().equals(".text"));
        return labels.add(
                new Symbol(
                        givesWay ? symbol.name() + ".1" : symbol.name(),
                        wasGlobal ? global : symbol.binding(),
                        symbol.type(),
                        symbol.visibility(),
                        symbol.section(),
                        symbol.value() - (area == null ? 0 : area.section().address()),
                        symbol.size()),
                area);
    }
}
