package org.gfxas.link;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Header;
import org.gfxas.elf.Section;
import org.gfxas.elf.Segment;
import org.gfxas.kernel.TracedFile;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.text.Printable;

/**
 * The ways in which older versions of ld.lld lay out a code object. An object asks for them with strings in a section of
 * its own, which other linkers drop. A disassembly writes it, so that it builds the image that it came from:
 *
 * <pre>
 * .section .gfxas.layout,"e"
 *   .asciz "order .note .dynsym .hash .dynstr .text .dynamic"
 *   .asciz "whole-pages"
 * </pre>
 *
 * @param order loaded sections; the optional ones of the linker's own are made only if they are listed. Empty for the usual.
 * @param gnuHash the buckets and the words of the filter in {@code .gnu.hash}; empty for the usual
 * @param flags {@code e_flags} of a code object v2 in which only a note tells the processor
 * @param distances those that the code relies on
 */
public record ImageStyle(
        List<String> order, List<Integer> gnuHash, OptionalInt flags, Set<Quirk> quirks, List<Distance> distances) {
    public static final String SECTION = ".gfxas.layout";

    static final ImageStyle USUAL = new ImageStyle(List.of(), List.of(), OptionalInt.empty(), Set.of(), List.of());

    private static final String ORDER = "order";
    private static final String FLAGS = "flags";
    private static final String GNU_HASH = "gnu-hash";

    private static final String DISTANCE = "distance";

    /** The bytes from the start of one section to that of another, where code counts them with no relocation. */
    public record Distance(String from, String to, long bytes) {
        public String line() {
            return DISTANCE + " " + from + " " + to + " " + bytes;
        }
    }

    /** What an older linker did. */
    enum Quirk {
        /** Each segment starts a page. */
        WHOLE_PAGES,
        /** What the loader patches shares a segment with the other data. */
        ONE_DATA_SEGMENT,
        /** The RELRO segment's size in the file reaches to the end of its page, too. */
        RELRO_FILLS_PAGE,
        /** The RELRO segment ends with its sections, even in memory. */
        RELRO_UNPADDED,
        /** With no {@code _start}, the entry point is the start of {@code .text}. */
        ENTRY_AT_TEXT;

        String id() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    /** The lines that ask for the style of a code object. */
    public static List<String> linesFor(ElfFile file) {
        StringBuilder order = new StringBuilder(ORDER);
        for (Section section : file.sections()) {
            order.append(section.has(Section.ALLOC) ? " " + section.name() : "");
        }
        List<String> lines = new ArrayList<>(List.of(order.toString()));
        Optional<Section> hash = file.section(".gnu.hash");
        Bytes table = hash.isPresent() ? hash.get().contents() : Bytes.EMPTY;
        int defined = (int) file.dynamic().symbols().stream()
                .filter(symbol -> !symbol.isUndefined())
                .count();
        if (table.holds(0, 2 * Long.BYTES)
                && !HashTables.usualShape(defined).equals(List.of(table.i32(0), table.i32(Long.BYTES)))) {
            lines.add(GNU_HASH + " " + table.u32(0) + " " + table.u32(Long.BYTES));
        }
        if (file.header().abiVersion() == CodeObjectVersion.V2.abiVersion()) {
            lines.add(FLAGS + " " + file.header().flags());
        }
        for (Quirk quirk : quirksOf(file)) {
            lines.add(quirk.id());
        }
        return lines;
    }

    private static Set<Quirk> quirksOf(ElfFile file) {
        Set<Quirk> quirks = EnumSet.of(Quirk.WHOLE_PAGES);
        int writable = 0;
        for (Segment segment : file.segments()) {
            if (segment.type() == Segment.LOAD && segment.address() % AddressLayout.PAGE != 0) {
                quirks.remove(Quirk.WHOLE_PAGES);
            }
            if (segment.type() == Segment.LOAD && (segment.flags() & Segment.WRITE) != 0) {
                writable++;
            } else if (segment.type() == Segment.GNU_RELRO && segment.fileSize() == segment.memorySize()) {
                quirks.add(
                        segment.fileSize() % AddressLayout.PAGE == 0 ? Quirk.RELRO_FILLS_PAGE : Quirk.RELRO_UNPADDED);
            }
        }
        if (writable == 1 && quirks.contains(Quirk.WHOLE_PAGES)) {
            quirks.add(Quirk.ONE_DATA_SEGMENT);
        }
        Header header = file.header();
        Optional<Section> text = file.section(".text");
        if (text.isPresent() && header.entry() == text.get().address()) {
            quirks.add(Quirk.ENTRY_AT_TEXT);
        }
        return quirks;
    }

    /** That of the first input which asks for one. */
    static ImageStyle askedForBy(List<TracedFile> inputs, LinkErrors errors) {
        for (TracedFile input : inputs) {
            Optional<Section> section = input.file().section(SECTION);
            if (section.isPresent() && section.get().has(Section.EXCLUDE)) {
                return parse(section.get().contents().text(), input, errors);
            }
        }
        return USUAL;
    }

    private static ImageStyle parse(String text, TracedFile input, LinkErrors errors) {
        List<String> order = List.of();
        List<Integer> gnuHash = List.of();
        OptionalInt flags = OptionalInt.empty();
        Set<Quirk> quirks = EnumSet.noneOf(Quirk.class);
        List<Distance> distances = new ArrayList<>();
        for (String line : text.split("\0", -1)) {
            List<String> words = List.of(line.strip().split(" +", -1));
            Optional<Quirk> quirk = EnumSet.allOf(Quirk.class).stream()
                    .filter(known -> known.id().equals(line))
                    .findAny();
            if (quirk.isPresent()) {
                quirks.add(quirk.get());
            } else if (words.get(0).equals(ORDER)) {
                order = words.subList(1, words.size());
            } else if (line.matches(GNU_HASH + "( [1-9][0-9]{0,5}){2}")
                    && Integer.bitCount(Integer.parseInt(words.get(2))) == 1) {
                gnuHash = List.of(Integer.valueOf(words.get(1)), Integer.valueOf(words.get(2)));
            } else if (line.matches(FLAGS + " [0-9]{1,9}")) {
                flags = OptionalInt.of(Integer.parseInt(words.get(1)));
            } else if (line.matches(DISTANCE + "( [^ ]+){2} -?[0-9]{1,18}")) {
                distances.add(new Distance(words.get(1), words.get(2), Long.parseLong(words.get(3))));
            } else if (!line.isEmpty()) {
                errors.inObject(
                        input, "section " + SECTION + " asks for " + Printable.quote(line) + ", which is no layout");
            }
        }
        return new ImageStyle(order, gnuHash, flags, quirks, distances);
    }

    /** Once the sections have their addresses. */
    void checkDistances(OutputSections sections, LinkErrors errors) {
        for (Distance distance : distances) {
            OutputSection from = sections.find(distance.from());
            OutputSection to = sections.find(distance.to());
            if (from == null || to == null || to.address() - from.address() != distance.bytes()) {
                errors.inWhole("section " + Printable.quote(distance.to()) + " must start " + distance.bytes()
                        + " bytes from " + Printable.quote(distance.from())
                        + ", since the code counts that distance, but "
                        + (from == null || to == null ? "one is missing" : "it is " + (to.address() - from.address())));
            }
        }
    }

    boolean has(Quirk quirk) {
        return quirks.contains(quirk);
    }

    /** Whether the linker adds a section that it could do without. */
    boolean makes(String section) {
        return order.isEmpty() || order.contains(section);
    }

    /** The listed sections change places among themselves, so one that an edit adds lies where it usually would. */
    void reorder(List<OutputSection> sections) {
        if (order.isEmpty()) {
            return;
        }
        List<OutputSection> listed = new ArrayList<>(sections);
        listed.removeIf(section -> !isListed(section));
        listed.sort(Comparator.comparingInt(section -> order.indexOf(section.name())));
        for (int i = 0, next = 0; i < sections.size(); i++) {
            if (isListed(sections.get(i))) {
                sections.set(i, listed.get(next++));
            }
        }
    }

    private boolean isListed(OutputSection section) {
        return section.isLoaded() && order.contains(section.name());
    }
}
