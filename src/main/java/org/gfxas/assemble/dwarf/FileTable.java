package org.gfxas.assemble.dwarf;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Bytes;
import org.jspecify.annotations.Nullable;

/** The numbered files of a line table, and their directories. Number zero, the root, exists from DWARF 5 on. */
final class FileTable {
    /** A file as a directive names it. */
    record NamedFile(
            String directory,
            String name,
            @Nullable Bytes md5,
            @Nullable String source,
            int position) {
        static NamedFile ofPath(String path, int position) {
            return new NamedFile("", path, null, null, position);
        }

        private NamedFile at(String otherDirectory, String otherName) {
            return new NamedFile(otherDirectory, otherName, md5, source, position);
        }
    }

    private final TreeMap<Long, NamedFile> files = new TreeMap<>();
    private final Map<String, Integer> directories = new LinkedHashMap<>();

    /** Numbers given to the root file again. LLVM leaves them out, so they enter the table only when needed. */
    private final Map<Long, NamedFile> aliasesOfRoot = new HashMap<>();

    private @Nullable NamedFile root;
    private int definitions;
    private boolean anyWithMd5;
    private boolean anyWithoutMd5;
    private boolean anyWithSource;

    boolean isEmpty() {
        return root == null && files.isEmpty();
    }

    /** Notes that a row needs the file, and says whether there is one. */
    boolean use(long number) {
        NamedFile alias = aliasesOfRoot.remove(number);
        if (alias != null) {
            add(number, alias);
        }
        return number == 0 ? !isEmpty() : files.containsKey(number);
    }

    void define(long number, NamedFile given) {
        Limit.DEBUG_FILES.enforce(++definitions, given.position());
        NamedFile entry = given.name().isEmpty() ? given.at("", "<stdin>") : given;
        if (number == 0) {
            root = entry;
        } else if (root != null && root.name().equals(entry.name()) && Objects.equals(root.md5(), entry.md5())) {
            aliasesOfRoot.put(number, entry);
        } else if (files.containsKey(number)) {
            throw new SourceError(entry.position(), "file number " + number + " is taken; use one that is free");
        } else {
            add(number, entry);
        }
        anyWithMd5 |= entry.md5() != null;
        anyWithoutMd5 |= entry.md5() == null;
        anyWithSource |= entry.source() != null;
    }

    private void add(long number, NamedFile given) {
        NamedFile entry = withOwnDirectory(given);
        files.putIfAbsent(number, entry);
        if (!entry.directory().isEmpty()) {
            directories.putIfAbsent(entry.directory(), directories.size() + 1);
        }
    }

    /** The root's directory goes without saying; a file with none gives up the one in its name. */
    private NamedFile withOwnDirectory(NamedFile entry) {
        boolean implied = root != null && root.directory().equals(entry.directory());
        if (!entry.directory().isEmpty() && !implied) {
            return entry;
        }
        String path = entry.name();
        int slash = path.lastIndexOf('/');
        if (slash < 0 || slash == path.length() - 1) {
            return entry.at("", path);
        }
        int end = slash;
        while (end > 0 && path.charAt(end - 1) == '/') {
            end--;
        }
        return entry.at(path.substring(0, Math.max(1, end)), path.substring(slash + 1));
    }

    /** A file's number is its place in the table, so there can be no gaps. */
    void checkComplete() {
        for (long number = 1; !files.isEmpty() && number < files.lastKey(); number++) {
            if (!use(number)) {
                throw new SourceError(
                        files.higherEntry(number).getValue().position(),
                        "there is no '.file " + number + "'; file numbers count up from 1 without gaps");
            }
        }
    }

    /** The files from number one on. */
    Collection<NamedFile> numbered() {
        return files.values();
    }

    /** The files from number zero on, where the first stands in for a missing root. */
    List<NamedFile> withRoot() {
        List<NamedFile> all = new ArrayList<>();
        all.add(root == null ? files.firstEntry().getValue() : root.at("", root.name()));
        all.addAll(files.values());
        return all;
    }

    String rootDirectory(String fallback) {
        return root == null || root.directory().isEmpty() ? fallback : root.directory();
    }

    /** The directories from number one on. */
    Collection<String> directories() {
        return directories.keySet();
    }

    int directoryNumber(NamedFile entry) {
        return directories.getOrDefault(entry.directory(), 0);
    }

    boolean allHaveMd5() {
        return !anyWithoutMd5;
    }

    boolean mixesMd5() {
        return anyWithMd5 && anyWithoutMd5;
    }

    boolean anyHasSource() {
        return anyWithSource;
    }
}
