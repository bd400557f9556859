package org.gfxas.container;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.ElfWriter;
import org.gfxas.elf.Header;
import org.gfxas.elf.Section;

/** Containers of every kind, made without clang. */
public final class Samples {
    private static final int MACHINE_FIELD = 18;
    private static final int X86_64 = 62;

    private Samples() {}

    public static byte[] codeObject(String target, String kernel, String code) {
        String source = ".gfxas_kernel " + kernel + "()\n" + code + "\ns_endpgm\n.end_gfxas_kernel\n";
        return new Gfxas(Options.builder().processor(target).build())
                .link(Input.of("k.s", source))
                .bytes();
    }

    public static byte[] bundle(String kernel, String... targets) {
        List<Input> inputs = new ArrayList<>();
        for (String target : targets) {
            inputs.add(Input.of(target, codeObject(target, kernel, "")));
        }
        return new Gfxas(Options.builder().build()).bundle(inputs).bytes();
    }

    /** Version 0 leaves it plain. */
    public static byte[] compressed(byte[] bundle, int version, boolean zstd) {
        try {
            return version == 0
                    ? bundle
                    : new Compression(version, zstd ? Codec.ZSTD : Codec.ZLIB)
                            .apply(Bytes.wrap(bundle))
                            .toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Each starts on a page. */
    public static byte[] joined(byte[]... bundles) {
        ByteSink all = new ByteSink();
        for (byte[] bundle : bundles) {
            all.align(OffloadBundle.PAGE).bytes(Bytes.wrap(bundle));
        }
        return all.toBytes().toArray();
    }

    public static byte[] host(String section, byte[] contents) {
        byte[] file = ElfWriter.write(ElfFile.object(
                Header.object(0, 0, 0),
                List.of(
                        Section.of(section, Section.PROGBITS, Section.ALLOC, 8, Bytes.wrap(contents)),
                        Section.of(".after", Section.PROGBITS, Section.ALLOC, 1, Bytes.of("after"))),
                List.of()));
        file[MACHINE_FIELD] = X86_64;
        return file;
    }

    public static byte[] host(byte[]... bundles) {
        return host(".hip_fatbin", joined(bundles));
    }

    /** The members' names are in the table of long names. */
    public static byte[] archive(List<String> names, byte[]... members) {
        ByteSink out = new ByteSink().bytes(Bytes.of(Archive.MAGIC));
        add(out, "//", Bytes.of(String.join("/\n", names) + "/\n").toArray());
        for (int i = 0, offset = 0; i < members.length; offset += names.get(i++).length() + 2) {
            add(out, "/" + offset, members[i]);
        }
        return out.toBytes().toArray();
    }

    /** A few of each kind, all small. */
    public static List<byte[]> all() {
        byte[] plain = bundle("k", "gfx900");
        // Without the padding after the rows, to stay within a fuzzer's size.
        int rows = 256;
        byte[] tight = new ByteSink()
                .bytes(Bytes.wrap(plain, 0, rows))
                .bytes(Bytes.wrap(Arrays.copyOfRange(plain, OffloadBundle.PAGE, plain.length)))
                .toBytes()
                .toArray();
        for (int at = 0; at < rows; at++) {
            if (Bytes.wrap(tight).i64(at) == OffloadBundle.PAGE) {
                ByteSink.put(tight, at, rows, Long.BYTES);
            }
        }
        List<byte[]> all = new ArrayList<>(List.of(tight, host(tight)));
        for (int version = 1; version <= 3; version++) {
            all.add(compressed(plain, version, false));
            all.add(host(compressed(plain, version, true)));
        }
        all.add(archive(List.of("a.o", "b.o"), host(compressed(plain, 2, true)), codeObject("gfx900", "b", "")));
        return all;
    }

    private static void add(ByteSink out, String name, byte[] contents) {
        out.bytes(Bytes.of(String.format("%-48s%-10d`\n", name, contents.length)))
                .bytes(Bytes.wrap(contents))
                .align(2);
    }
}
