package org.gfxas.kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.descriptor.KernelHeader;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Header;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.RelocationType;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Metadata;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Target;
import org.jspecify.annotations.Nullable;

/** Finds descriptors by their symbols, as the loader does, and follows each to its code and its metadata. */
final class KernelFinder {
    private final ElfFile file;
    private final boolean hasHeaders;
    private final Target target;
    private final Origins origins;
    private final Map<String, KernelMetadata> entriesBySymbol = new HashMap<>();
    private final Map<Integer, Map<Long, Relocation>> relocationsBySection = new HashMap<>();

    /** The indices of those that hold bytes, by address. */
    private final NavigableMap<Long, Integer> loadedSections = new TreeMap<>();

    KernelFinder(ElfFile file, CodeObjectVersion version, Target target, List<Metadata> metadata, Origins origins) {
        this.file = file;
        this.hasHeaders = version == CodeObjectVersion.V2;
        this.target = target;
        this.origins = origins;
        for (int i = 0; i < file.sections().size(); i++) {
            Section section = file.sections().get(i);
            if (section.has(Section.ALLOC) && section.contents().length() > 0) {
                loadedSections.putIfAbsent(section.address(), i);
            }
        }
        for (Metadata note : metadata) {
            for (KernelMetadata entry : note.kernels()) {
                entriesBySymbol.putIfAbsent(hasHeaders ? entry.name() : entry.symbol(), entry);
            }
        }
    }

    List<Kernel> find() {
        List<Kernel> kernels = new ArrayList<>();
        for (Symbol symbol : file.knownSymbols()) {
            boolean named = hasHeaders
                    ? symbol.type() == Symbol.Type.HSA_KERNEL
                    : symbol.type() != Symbol.Type.FUNC && symbol.name().endsWith(KernelDescriptor.SYMBOL_SUFFIX);
            Kernel.SectionOffset location = named ? locate(symbol.section(), symbol.value(), descriptorSize()) : null;
            if (location != null) {
                kernels.add(kernel(symbol, location));
            }
        }
        kernels.sort((one, other) -> Long.compare(keyOf(one), keyOf(other)));
        return kernels;
    }

    private int descriptorSize() {
        return hasHeaders ? KernelHeader.SIZE : KernelDescriptor.SIZE;
    }

    private Kernel kernel(Symbol symbol, Kernel.SectionOffset location) {
        Bytes bytes = location.section().contents().slice(location.offset(), descriptorSize());
        KernelDescriptor descriptor = hasHeaders
                ? new KernelHeader(bytes).toDescriptor(target.processor())
                : new KernelDescriptor(bytes, target.processor());
        int suffix = hasHeaders ? 0 : KernelDescriptor.SYMBOL_SUFFIX.length();
        String name = symbol.name().substring(0, symbol.name().length() - suffix);
        // A line of a v2 header that fails leaves its hole after the header.
        long end = location.offset() + descriptorSize() + (hasHeaders ? 1L : 0L);
        return new Kernel(
                name,
                symbol,
                descriptor,
                location,
                entry(descriptor, location),
                entriesBySymbol.get(symbol.name()),
                origins.kernel(location.sectionIndex(), location.offset()),
                origins.damage().hasHole(location.sectionIndex(), location.offset(), end));
    }

    private Kernel.@Nullable SectionOffset entry(KernelDescriptor descriptor, Kernel.SectionOffset location) {
        long address = location.address() + descriptor.entryOffset();
        if (file.header().kind() != Header.Kind.RELOCATABLE) {
            return locateAddress(address);
        }
        Relocation relocation =
                relocations(location.sectionIndex()).get((long) location.offset() + KernelDescriptor.ENTRY_OFFSET_AT);
        if (relocation == null) {
            return locate(location.sectionIndex(), address, 0);
        }
        if (relocation.type() != RelocationType.REL64 || relocation.symbol() == Relocation.NO_SYMBOL) {
            return null;
        }
        Symbol code = file.symbols().get(relocation.symbol());
        return locate(code.section(), code.value() + relocation.addend() - KernelDescriptor.ENTRY_OFFSET_AT, 0);
    }

    private Map<Long, Relocation> relocations(int section) {
        Map<Long, Relocation> byOffset = relocationsBySection.get(section);
        if (byOffset == null) {
            byOffset = new HashMap<>();
            for (Relocation relocation : file.sections().get(section).relocations()) {
                byOffset.put(relocation.offset(), relocation);
            }
            relocationsBySection.put(section, byOffset);
        }
        return byOffset;
    }

    private Kernel.@Nullable SectionOffset locateAddress(long address) {
        Map.Entry<Long, Integer> below = loadedSections.floorEntry(address);
        return below == null ? null : locate(below.getValue(), address, 1);
    }

    private Kernel.@Nullable SectionOffset locate(int index, long address, int size) {
        if (index < 0 || index >= file.sections().size()) {
            return null;
        }
        Section section = file.sections().get(index);
        long offset = address - section.address();
        return section.contents().holds(offset, size) ? new Kernel.SectionOffset(index, section, (int) offset) : null;
    }

    private static long keyOf(Kernel kernel) {
        return OffsetKey.of(kernel.location().sectionIndex(), kernel.location().offset());
    }
}
