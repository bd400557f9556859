package org.gfxas.container;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Options;
import org.gfxas.container.OffloadBundle.Entry;
import org.gfxas.container.zstd.ZstdFrame;
import org.gfxas.diagnostic.Message;
import org.gfxas.document.Mapping;
import org.gfxas.document.MessagePackWriter;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.document.Sequence;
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

    /** A bundle of the kernel k for gfx900, and one more entry. */
    static byte[] withEntry(String id, Bytes contents) {
        try {
            ByteRange code = ByteRange.of(Bytes.wrap(codeObject("gfx900", "k", "")));
            return OffloadBundle.write(List.of(
                            new Entry("hipv4-amdgcn-amd-amdhsa--gfx900", 0, code),
                            new Entry(id, 0, ByteRange.of(contents))))
                    .toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** In the layout of ROCm's writer. Each key, such as {@code lib/a.so#0}, gets the code object in its position. */
    public static byte[] kpack(boolean zstd, String target, List<String> keys, byte[]... codeObjects) {
        int start = 64;
        ByteSink data = new ByteSink().number(codeObjects.length, zstd ? Integer.BYTES : 0);
        Map<String, Object> contents = new LinkedHashMap<>();
        List<Object> blobs = new ArrayList<>();
        for (byte[] code : codeObjects) {
            Map<String, Object> entry = Map.of("type", "hsaco", "ordinal", blobs.size(), "original_size", code.length);
            contents.put(keys.get(blobs.size()), Map.of(target, entry));
            blobs.add(Map.of("offset", start + data.size(), "size", code.length));
            Bytes blob = zstd ? ZstdFrame.compress(code) : Bytes.wrap(code);
            data.number(blob.length(), zstd ? Integer.BYTES : 0).bytes(blob);
        }
        Map<String, Object> index = new LinkedHashMap<>(
                zstd
                        ? Map.of(
                                "compression_scheme", "zstd-per-kernel", "zstd_offset", start, "zstd_size", data.size())
                        : Map.of("compression_scheme", "none", "blobs", blobs));
        index.putAll(Map.of("format_version", 1, "gfx_arches", List.of(target), "toc", contents));
        return new ByteSink()
                .bytes(Bytes.of("KPAK"))
                .u32(1)
                .u64((long) start + data.size())
                .align(start)
                .bytes(data.toBytes())
                .bytes(MessagePackWriter.write(node(index)))
                .toBytes()
                .toArray();
    }

    /** A host file whose code lies in kpacks, under that name. */
    public static byte[] split(String name, String... paths) {
        Node reference = node(Map.of("kernel_name", name, "kpack_search_paths", List.of(paths)));
        return host(PackReference.SECTION, MessagePackWriter.write(reference).toArray());
    }

    private static Node node(Object value) {
        if (value instanceof Map<?, ?> map) {
            List<Mapping.Entry> pairs = new ArrayList<>();
            map.forEach((key, item) -> pairs.add(new Mapping.Entry((Scalar) node(key), node(item))));
            return new Mapping(pairs, Message.NOWHERE);
        } else if (value instanceof List<?> list) {
            return new Sequence(list.stream().map(Samples::node).toList(), Message.NOWHERE);
        }
        return value instanceof Integer number
                ? Scalar.integer(number, Message.NOWHERE)
                : Scalar.string(value.toString(), Message.NOWHERE);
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
        for (boolean zstd : List.of(false, true)) {
            List<String> keys = List.of("lib/a.so#0", "lib/a.so#1");
            all.add(kpack(zstd, "gfx900", keys, codeObject("gfx900", "k", ""), codeObject("gfx900", "b", "")));
        }
        all.add(split("lib/a.so", "../.kpack/a_@GFXARCH@.kpack"));
        return all;
    }

    private static void add(ByteSink out, String name, byte[] contents) {
        out.bytes(Bytes.of(String.format("%-48s%-10d`\n", name, contents.length)))
                .bytes(Bytes.wrap(contents))
                .align(2);
    }
}
