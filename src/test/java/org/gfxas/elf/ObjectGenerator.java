package org.gfxas.elf;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** Well-formed objects of every shape, and damaged copies of them, for properties. */
public final class ObjectGenerator {
    private static final List<String> SECTION_NAMES =
            List.of(".text", ".text.f", ".data", ".rodata", ".bss", ".eh_frame", ".init_array.7", ".debug_info", "odd");
    private static final List<Long> FLAGS =
            List.of(0L, Section.ALLOC, Section.ALLOC | Section.WRITE, Section.ALLOC | Section.EXECUTE);
    private static final int[] EDGE_BYTES = {0, 1, 2, 8, 0x7f, 0x80, 0xff};

    private final Random random;

    private ObjectGenerator(long seed) {
        random = new Random(seed);
    }

    public static Arbitrary<ElfFile> objects() {
        return Arbitraries.longs().map(seed -> new ObjectGenerator(seed).object());
    }

    /** The bytes with a few of them changed, and sometimes cut short. */
    public static Bytes damage(byte[] sound, long seed) {
        Random random = new Random(seed);
        byte[] bytes = sound.clone();
        for (int i = random.nextInt(4); i >= 0; i--) {
            int value = random.nextBoolean() ? random.nextInt() : EDGE_BYTES[random.nextInt(EDGE_BYTES.length)];
            bytes[random.nextInt(bytes.length)] = (byte) value;
        }
        return Bytes.wrap(bytes, 0, random.nextInt(10) == 0 ? random.nextInt(bytes.length) : bytes.length);
    }

    private ElfFile object() {
        int sectionCount = 1 + random.nextInt(5);
        List<Symbol> symbols = new ArrayList<>();
        for (int i = random.nextInt(3); i >= 0; i--) {
            symbols.add(symbol("local" + i, Symbol.Binding.LOCAL, random.nextInt(sectionCount)));
        }
        for (int i = random.nextInt(4); i > 0; i--) {
            Symbol.Binding binding = pick(List.of(Symbol.Binding.GLOBAL, Symbol.Binding.WEAK));
            symbols.add(symbol("gl\u00f6bal" + i, binding, random.nextInt(Symbol.LDS, sectionCount)));
        }
        List<Section> sections = new ArrayList<>();
        for (int i = 0; i < sectionCount; i++) {
            Section section = section(symbols.size());
            boolean grouped = random.nextInt(4) == 0;
            sections.add(grouped ? inGroup(section, random.nextInt(symbols.size())) : section);
        }
        return ElfFile.object(Header.object(Header.OS_ABI_HSA, 4, 0x12c), sections, symbols);
    }

    private Symbol symbol(String name, Symbol.Binding binding, int section) {
        Symbol.Type type = pick(List.of(Symbol.Type.NOTYPE, Symbol.Type.OBJECT, Symbol.Type.FUNC));
        Symbol.Visibility visibility = pick(List.of(Symbol.Visibility.values()));
        return new Symbol(name, binding, type, visibility, section, 1L << random.nextInt(4), random.nextInt(32));
    }

    private Section section(int symbolCount) {
        String name = pick(SECTION_NAMES);
        long alignment = 1L << random.nextInt(7);
        if (name.equals(".bss")) {
            return Section.zeroFilled(name, Section.ALLOC | Section.WRITE, alignment, random.nextInt(10_000));
        }
        byte[] contents = new byte[8 + random.nextInt(40)];
        random.nextBytes(contents);
        List<Relocation> relocations = new ArrayList<>();
        for (int i = random.nextInt(3); i > 0; i--) {
            RelocationType type = pick(List.of(RelocationType.values()));
            int symbol = random.nextInt(Relocation.NO_SYMBOL, symbolCount);
            relocations.add(new Relocation(random.nextInt(contents.length - 7), type, symbol, random.nextInt(-8, 8)));
        }
        return Section.of(name, Section.PROGBITS, pick(FLAGS), alignment, Bytes.wrap(contents))
                .withRelocations(relocations);
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** The section as a member of the comdat group that a symbol names. */
    static Section inGroup(Section section, int signature) {
        return new Section(
                section.name(),
                section.type(),
                section.flags(),
                section.address(),
                section.alignment(),
                section.entrySize(),
                section.size(),
                section.contents(),
                section.link(),
                section.info(),
                section.relocations(),
                new Section.Group(signature, true));
    }
}
