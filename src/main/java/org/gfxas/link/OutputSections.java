package org.gfxas.link;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.elf.Section;
import org.jspecify.annotations.Nullable;

/** Sorts chunks into output sections by name, and puts those in the order of the image. */
final class OutputSections {
    private static final int UNNUMBERED = 65536;

    /** A section named {@code PREFIX.anything} joins {@code PREFIX}; the first match counts. */
    private static final List<String> PREFIXES = List.of(
            ".text",
            ".data.rel.ro",
            ".data",
            ".rodata",
            ".bss.rel.ro",
            ".bss",
            ".ldata",
            ".lrodata",
            ".lbss",
            ".gcc_except_table",
            ".init_array",
            ".fini_array",
            ".ctors",
            ".dtors",
            ".sbss",
            ".sdata",
            ".srodata");

    private static final Set<String> BY_PRIORITY = Set.of(".init_array", ".fini_array", ".ctors", ".dtors");

    private final Map<String, OutputSection> byName = new LinkedHashMap<>();

    /** Returns the section that the chunk joins. */
    OutputSection add(Chunk chunk) {
        String name = outputName(chunk.shape().name());
        OutputSection section = byName.get(name);
        if (section == null) {
            section = new OutputSection(name, chunk.shape());
            byName.put(name, section);
        }
        section.add(chunk);
        return section;
    }

    void addAll(List<? extends Chunk> chunks) {
        for (Chunk chunk : chunks) {
            add(chunk);
        }
    }

    private static String outputName(String name) {
        for (String prefix : PREFIXES) {
            if (name.startsWith(prefix) && (name.length() == prefix.length() || name.charAt(prefix.length()) == '.')) {
                return prefix;
            }
        }
        return name;
    }

    @Nullable
    OutputSection find(String name) {
        return byName.get(name);
    }

    Collection<String> names() {
        return byName.keySet();
    }

    /** Fixes the order of the sections and the place of each chunk within its own. */
    List<OutputSection> arrange(ImageStyle style) {
        List<OutputSection> inOrder = new ArrayList<>(byName.values());
        inOrder.sort(OutputSections::compareByRegion);
        style.reorder(inOrder);
        for (int i = 0; i < inOrder.size(); i++) {
            OutputSection section = inOrder.get(i);
            if (BY_PRIORITY.contains(section.name())) {
                section.chunks().sort((one, other) -> Integer.compare(priority(one), priority(other)));
            }
            section.placeChunks(i);
        }
        return inOrder;
    }

    /** Within a region, sections that take no room in the file come last. */
    private static int compareByRegion(OutputSection one, OutputSection other) {
        Region region = Region.of(one);
        int order = region.compareTo(Region.of(other));
        return order != 0 || region == Region.NOT_LOADED
                ? order
                : Boolean.compare(one.type() == Section.NOBITS, other.type() == Section.NOBITS);
    }

    /** By the number in a name such as {@code .init_array.101}. The older {@code .ctors} run backwards. */
    private static int priority(Chunk chunk) {
        String name = chunk.shape().name();
        boolean backwards = name.startsWith(".ctors") || name.startsWith(".dtors");
        try {
            int number = Integer.parseInt(name.substring(name.lastIndexOf('.') + 1));
            return backwards ? number : number - UNNUMBERED;
        } catch (NumberFormatException unnumbered) {
            return backwards ? -1 : 0;
        }
    }
}
