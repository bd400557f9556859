package org.gfxas.container;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.gfxas.container.Embedded.Kind;
import org.gfxas.container.OffloadBundle.Entry;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.ElfReader;
import org.gfxas.text.Printable;

/**
 * Finds every file for an AMD GPU in a container, and whatever lies beside them. They nest like this, and a file may
 * begin at any level:
 *
 * <pre>
 * archive
 *   host object, library or program
 *     section .hip_fatbin: a bundle for each source file, with zeros up to the next
 *       bundle, perhaps compressed: a code object for each target
 *     or section .rocm_kpack_ref: the names of other files
 *       kpack: the code objects of several host files
 * </pre>
 */
public final class Container {
    private static final String FAT_BINARY = ".hip_fatbin\0";
    private static final List<String> UNLINKED_CODE = List.of(OffloadBundle.MAGIC, ".llvm.offloading");

    private final ByteRange whole;
    private final List<Embedded> files = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final List<String> packs = new ArrayList<>();
    private final InflationCache memory;
    private int bundles;
    private boolean hasUnlinkedCode;

    /**
     * Reads the tables of the whole file, and inflates all that is compressed once. Throws a {@link
     * org.gfxas.diagnostic.SourceError} if a kpack is damaged or missing.
     */
    public Container(ByteRange file) throws IOException, ElfFormatException {
        whole = file;
        memory = new InflationCache(file.length());
        if (FileKind.of(file.head(FileKind.HEAD)) != FileKind.ARCHIVE) {
            addFile("", file);
        } else {
            for (Archive.Member member : Archive.members(file)) {
                if (!member.isIndex()) {
                    addFile(member.name(), member.contents());
                }
            }
        }
        memory.forget();
    }

    /** Of every kind, in the order in which they lie. */
    public List<Embedded> files() {
        return files;
    }

    /** The paths of the kpacks that it has led to. */
    public List<String> packs() {
        return packs;
    }

    public int bundleCount() {
        return bundles;
    }

    public List<String> warnings() {
        return warnings;
    }

    /** Whether a host object holds code in the form that {@code -fgpu-rdc} leaves for a later link. */
    public boolean hasUnlinkedCode() {
        return hasUnlinkedCode;
    }

    private void addFile(String member, ByteRange file) throws IOException, ElfFormatException {
        FileKind kind = FileKind.of(file.head(FileKind.HEAD));
        if (kind == FileKind.GPU_ELF) {
            files.add(Embedded.loose(Kind.CODE, member, "", file));
        } else if (kind == FileKind.BUNDLE) {
            addBundles(member, file, file.start() == 0);
        } else if (kind == FileKind.HOST_ELF && !ElfReader.is64BitLittleEndian(file.head(FileKind.HEAD))) {
            files.add(Embedded.loose(Kind.UNREAD, member, "no code", file));
        } else if (kind == FileKind.HOST_ELF) {
            addHost(member, new HostFile(file));
        } else if (kind == FileKind.KPACK && file.start() == 0) {
            addPacked(new KernelPack(file).all());
        } else {
            files.add(Embedded.loose(Kind.UNREAD, member, "no code", file));
            if (kind.isContainer()) {
                warnings.add("the member " + Printable.quote(member)
                        + " is an archive itself, and is passed over; take it out with 'ar x'");
            }
        }
    }

    private void addHost(String member, HostFile host) throws IOException, ElfFormatException {
        // The runtime then ignores .hip_fatbin, which keeps its bytes if they fill no page.
        List<ByteRange> references = host.sections(PackReference.SECTION + "\0");
        if (!references.isEmpty()) {
            PackReference reference = PackReference.read(references.get(0));
            Set<File> found = reference.findPacks(whole);
            found.forEach(pack -> packs.add(pack.getPath()));
            addPacked(reference.follow(found, member));
        } else {
            for (ByteRange section : host.sections(FAT_BINARY)) {
                addBundles(member, section, false);
            }
        }
        for (String prefix : UNLINKED_CODE) {
            for (ByteRange section : host.sections(prefix)) {
                hasUnlinkedCode = true;
                files.add(Embedded.loose(Kind.UNREAD, member, "unlinked code", section));
            }
        }
    }

    private void addPacked(List<Embedded> packed) {
        for (Embedded file : packed) {
            files.add(file);
            bundles = Math.max(bundles, file.bundle());
        }
    }

    private void addBundles(String member, ByteRange run, boolean isWholeFile) throws IOException, ElfFormatException {
        for (long at = nextBundle(member, run, afterZeros(run, 0)); at < run.length(); ) {
            memory.forget();
            StoredBundle bundle = StoredBundle.read(run.from(at), memory);
            long end = afterZeros(run, at + bundle.stored().length());
            bundles++;
            for (Entry entry : bundle.entries()) {
                if (entry.isForAmdgpu() || entry.contents().length() > 0) {
                    Kind kind = entry.isForAmdgpu() ? Kind.CODE : Kind.OTHER_ENTRY;
                    EntrySlot slot = new BundleSlot(whole, bundle, entry, end - at, isWholeFile && end == run.length());
                    files.add(new Embedded(kind, member, bundles, entry.id(), entry.target(), entry.contents(), slot));
                }
            }
            at = nextBundle(member, run, end);
        }
    }

    /** Whatever lies before it may be a bundle whose start is damaged, so that gets a warning. */
    private long nextBundle(String member, ByteRange run, long from) throws IOException {
        long at = from;
        boolean found = false;
        while (!found && at < run.length()) {
            Bytes page = run.from(at).head(OffloadBundle.PAGE + FileKind.HEAD);
            for (int i = 0; !found && i < Math.min(OffloadBundle.PAGE, page.length()); i++) {
                found = StoredBundle.starts(page.slice(i, page.length() - i));
                at += found ? 0 : 1;
            }
        }
        if (at > from) {
            warnings.add("the " + (at - from) + " bytes at offset 0x" + Long.toHexString(run.start() + from)
                    + " belong to no bundle, and are passed over");
            files.add(Embedded.loose(Kind.UNREAD, member, "bytes in no bundle", run.slice(from, at - from)));
        }
        return at;
    }

    private static long afterZeros(ByteRange run, long from) throws IOException {
        for (long at = from; at < run.length(); at += OffloadBundle.PAGE) {
            Bytes page = run.from(at).head(OffloadBundle.PAGE);
            for (int i = 0; i < page.length(); i++) {
                if (page.u8(i) != 0) {
                    return at + i;
                }
            }
        }
        return run.length();
    }
}
