package org.gfxas.link;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.gfxas.diagnostic.Message;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Header;
import org.gfxas.kernel.TracedFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeaderMergeTest {
    private static final int GFX942 = 0x4c;
    private static final int V6 = 4;

    private final List<Message> errors = new ArrayList<>();

    /** The settings are 0 for unsupported, 1 for any, 2 for off and 3 for on; -1 is an error. */
    @ParameterizedTest
    @CsvSource({"0,0,0", "0,1,0", "0,2,2", "0,3,3", "1,1,1", "1,2,2", "1,3,3", "2,2,2", "2,3,-1", "3,3,3"})
    void everyPairOfSettingsMergesInEitherOrder(int first, int second, int merged) {
        for (int shift : new int[] {8, 10}) {
            Header one = header(V6, GFX942 | first << shift);
            Header other = header(V6, GFX942 | second << shift);
            Optional<Header> expected = merged < 0
                    ? Optional.empty()
                    : Optional.of(new Header(Header.Kind.SHARED, Header.OS_ABI_HSA, V6, GFX942 | merged << shift, 0));
            assertEquals(expected, link(one, other));
            assertEquals(expected, link(other, one));
        }
    }

    @Test
    void noFieldDependsOnTheOrder() {
        List<Header> headers = new ArrayList<>();
        for (int settings = 0; settings < 16; settings++) {
            headers.add(header(V6, GFX942 | settings << 8));
        }
        for (int version = 0; version < V6; version++) {
            headers.add(header(version, GFX942));
            headers.add(header(version, GFX942 | 0x100));
        }
        for (int flags : new int[] {0x53f, 0x100154c, 0x100054c, 0x154c, 0x5ff, 0x7ff}) {
            headers.add(header(V6, flags));
        }
        for (Header a : headers) {
            for (Header b : headers) {
                for (Header c : headers) {
                    Optional<Header> linked = link(a, b, c);
                    assertEquals(linked, link(b, a, c));
                    assertEquals(linked, link(b, c, a));
                }
            }
        }
    }

    @Test
    void anErrorNamesTheInputThatFixedTheSetting() {
        link(header(V6, 0x74c), header(V6, 0xd4c), header(V6, 0x64c));
        assertEquals(
                List.of(
                        "2.o: cannot link code for gfx942:xnack- with 0.o, which is for gfx942:xnack+; build both for the same target"),
                errors.stream().map(Message::text).toList());
    }

    private static Header header(int abiVersion, int flags) {
        return Header.object(Header.OS_ABI_HSA, abiVersion, flags);
    }

    private Optional<Header> link(Header... headers) {
        errors.clear();
        List<TracedFile> inputs = new ArrayList<>();
        for (Header header : headers) {
            inputs.add(new TracedFile(inputs.size() + ".o", ElfFile.object(header, List.of(), List.of())));
        }
        return Linker.link(inputs, LinkOptions.DEFAULT, errors::add)
                .map(linked -> linked.file().header());
    }
}
