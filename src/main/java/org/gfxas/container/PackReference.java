package org.gfxas.container;

import static org.gfxas.diagnostic.Message.NOWHERE;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.document.Mapping;
import org.gfxas.document.MessagePackReader;
import org.gfxas.document.Node;
import org.gfxas.document.Scalar;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.text.Printable;

/**
 * What ROCm leaves in a host file whose code objects it has moved to {@linkplain KernelPack packs}. Whatever keeps it
 * from being followed is a {@link SourceError}.
 *
 * @param host the name that the packs list the file under
 * @param paths from the file's real folder, such as {@code ../.kpack/blas_@GFXARCH@.kpack}
 */
record PackReference(String host, List<String> paths) {
    static final String SECTION = ".rocm_kpack_ref";

    /** The runtime puts the GPU's target in its place. */
    private static final String ANY_TARGET = "@GFXARCH@";

    /** The runtime reads no more. */
    private static final int MOST_BYTES = 64 << 10;

    private static final int MOST_LISTED = 8;

    static PackReference read(ByteRange section) throws IOException {
        String subject = "the section " + SECTION;
        if (MessagePackReader.read(section.head(MOST_BYTES), subject, MOST_BYTES) instanceof Mapping keys) {
            List<String> paths = new ArrayList<>();
            for (Node item : keys.items("kpack_search_paths")) {
                if (item instanceof Scalar path && path.type() == Scalar.Type.STRING) {
                    paths.add(path.text());
                }
            }
            String host = keys.string("kernel_name").orElse(null);
            if (host != null && !paths.isEmpty()) {
                return new PackReference(host, paths);
            }
        }
        throw new SourceError(NOWHERE, subject + " is damaged: it does not tell which .kpack files hold the code");
    }

    /** Those that exist, for any GPU. */
    Set<File> findPacks(ByteRange hostFile) throws IOException {
        Set<File> packs = new LinkedHashSet<>();
        // Bytes in memory lie in no folder.
        if (hostFile.storage() instanceof FileStorage stored) {
            File folder = stored.file().getCanonicalFile().getParentFile();
            for (String path : paths) {
                packs.addAll(matching(new File(path).isAbsolute() ? path : folder + File.separator + path));
            }
        }
        return packs;
    }

    /** The host's code objects, from the first pack that has each. There is at least one. */
    List<Embedded> follow(Set<File> packs, String member) {
        Map<List<Object>, Embedded> found = new LinkedHashMap<>();
        for (File pack : packs) {
            EntrySlot elsewhere = contents -> {
                throw new EntrySlot.Refusal(
                        "it lies in " + Printable.quote(pack.getPath()) + "; replace it in that file");
            };
            for (Embedded entry : entriesIn(pack)) {
                found.putIfAbsent(
                        List.of(entry.bundle(), entry.target()),
                        new Embedded(
                                entry.kind(), member, entry.bundle(), "", entry.target(), entry.contents(), elsewhere));
            }
        }
        if (found.isEmpty()) {
            throw new SourceError(NOWHERE, "the GPU code of this file was split off into " + absence(packs));
        }
        return found.values().stream()
                .sorted(Comparator.comparing(Embedded::bundle))
                .toList();
    }

    private String absence(Set<File> packs) {
        return packs.isEmpty()
                ? listed(paths.stream()) + ", which is not to be found from its folder;"
                        + " install ROCm's package for your GPU, or give the .kpack file itself"
                : listed(packs.stream().map(File::getPath)) + ", but nothing there is listed for "
                        + Printable.quote(host) + "; do they come from one build?";
    }

    private List<Embedded> entriesIn(File pack) {
        String problem;
        try {
            return new KernelPack(FileStorage.open(pack)).entries(host::equals);
        } catch (SourceError e) {
            problem = e.message().text();
        } catch (IOException | ElfFormatException e) {
            problem = e.getMessage();
        }
        throw new SourceError(
                NOWHERE, "cannot read " + Printable.quote(pack.getPath()) + ", which holds its GPU code: " + problem);
    }

    /** The regular files that a path stands for, with any GPU. */
    private static List<File> matching(String path) throws IOException {
        int mark = path.indexOf(ANY_TARGET);
        List<File> files = new ArrayList<>();
        for (String each : mark < 0 ? List.of(path) : expanded(path, mark)) {
            if (new File(each).isFile()) {
                files.add(new File(each).getCanonicalFile());
            }
        }
        return files;
    }

    private static List<String> expanded(String path, int mark) {
        int start = path.lastIndexOf('/', mark) + 1;
        int slash = path.indexOf('/', mark);
        int end = slash < 0 ? path.length() : slash;
        String prefix = path.substring(start, mark) + "gfx";
        String suffix = path.substring(mark + ANY_TARGET.length(), end);
        String[] names = Objects.requireNonNullElse(new File(path.substring(0, start)).list(), new String[0]);
        return Arrays.stream(names)
                .filter(name -> name.startsWith(prefix) && name.endsWith(suffix))
                .sorted()
                .map(name -> path.substring(0, start) + name + path.substring(end))
                .toList();
    }

    private static String listed(Stream<String> names) {
        return names.limit(MOST_LISTED).map(Printable::quote).collect(Collectors.joining(" or "));
    }
}
