package org.gfxas.link;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.gfxas.diagnostic.Message;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.ElfReader;
import org.gfxas.elf.ElfWriter;
import org.gfxas.elf.ObjectGenerator;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.RelocationType;
import org.gfxas.elf.Segment;
import org.gfxas.kernel.TracedFile;

class LinkerPropertiesTest {
    @Provide
    Arbitrary<ElfFile> objects() {
        return ObjectGenerator.objects();
    }

    @Property(seed = "1", tries = 3000)
    void anyObjectsGiveErrorsOrALoadableImage(@ForAll("objects") ElfFile first, @ForAll("objects") ElfFile second)
            throws ElfFormatException {
        linkAndCheck(List.of(new TracedFile("a.o", first), new TracedFile("b.o", second)));
    }

    @Property(seed = "2", tries = 5000)
    void damagedObjectsGiveErrorsOrALoadableImage(@ForAll("objects") ElfFile sound, @ForAll long seed)
            throws ElfFormatException {
        ElfFile damaged;
        try {
            damaged = ElfReader.read(ObjectGenerator.damage(ElfWriter.write(sound), seed));
        } catch (ElfFormatException refusal) {
            return;
        }
        linkAndCheck(List.of(new TracedFile("a.o", damaged)));
    }

    private static void linkAndCheck(List<TracedFile> inputs) throws ElfFormatException {
        List<Message> errors = new ArrayList<>();
        Optional<ElfFile> linked =
                Linker.link(inputs, LinkOptions.DEFAULT, errors::add).map(TracedFile::file);
        assertEquals(errors.isEmpty(), linked.isPresent());
        Statistics.collect(linked.isPresent());
        Statistics.coverage(coverage -> coverage.check(true).percentage(share -> share > 2));
        if (linked.isPresent()) {
            ElfFile file = linked.get();
            ElfFile read = ElfReader.read(Bytes.wrap(ElfWriter.write(file)));
            assertEquals(file.sections(), read.sections());
            assertEquals(file.dynamic(), read.dynamic());
            assertLoadable(read);
        }
    }

    private static void assertLoadable(ElfFile file) {
        List<Segment> loads =
                file.segments().stream().filter(s -> s.type() == Segment.LOAD).toList();
        assertEquals(0, loads.get(0).address());
        long end = 0;
        for (Segment load : loads) {
            assertTrue(load.address() >= end);
            assertEquals(0, (load.address() - load.offset()) % load.alignment());
            end = load.address() + load.memorySize();
        }
        for (Relocation patch : file.dynamic().relocations()) {
            assertTrue(patch.type() == RelocationType.ABS64 || patch.type() == RelocationType.RELATIVE64);
            assertTrue(loads.stream().anyMatch(load -> isWritableAt(load, patch.offset())));
        }
    }

    private static boolean isWritableAt(Segment load, long address) {
        return (load.flags() & Segment.WRITE) != 0
                && address >= load.address()
                && address + Long.BYTES <= load.address() + load.memorySize();
    }
}
