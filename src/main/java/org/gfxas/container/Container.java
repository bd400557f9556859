package org.gfxas.container;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gfxas.container.OffloadBundle.BundledFile;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;

/**
 * Finds every file for an AMD GPU in a container. They nest like this, and a file may begin at any level:
 *
 * <pre>
 * archive
 *   host object, library or program
 *     section .hip_fatbin: a bundle for each source file, with zeros up to the next
 *       bundle, perhaps compressed: a code object for each target
 * </pre>
 */
public final class Container {
    private static final String FAT_BINARY = ".hip_fatbin\0";
    private static final List<String> UNLINKED_CODE = List.of(OffloadBundle.MAGIC, ".llvm.offloading");

    private final List<Embedded> files = new ArrayList<>();
    private final List<String> warnings = new ArrayList<>();
    private final InflationMemory memory;
    private int bundles;
    private boolean hasUnlinkedCode;

    /** Reads the tables of the whole file, and inflates each compressed bundle once. */
    public Container(ByteRange file) throws IOException, ElfFormatException {
        memory = new InflationMemory(file.length());
        if (FileKind.of(file.head(FileKind.HEAD)) != FileKind.ARCHIVE) {
            addFile("", file);
        } else {
            for (Archive.ArchivedFile member : Archive.members(file)) {
                addFile(member.name(), member.contents());
            }
        }
        memory.forget();
    }

    /** In the order in which they lie. */
    public List<Embedded> files() {
        return files;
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
        switch (FileKind.of(file.head(FileKind.HEAD))) {
            case GPU_ELF -> files.add(new Embedded(member, file, null));
            case BUNDLE -> addBundles(member, file, file.start() == 0);
            case HOST_ELF -> addHost(member, new HostFile(file));
            case ARCHIVE, OTHER -> {}
        }
    }

    private void addHost(String member, HostFile host) throws IOException, ElfFormatException {
        for (ByteRange section : host.sections(FAT_BINARY)) {
            addBundles(member, section, false);
        }
        for (String prefix : UNLINKED_CODE) {
            hasUnlinkedCode |= !host.sections(prefix).isEmpty();
        }
    }

    private void addBundles(String member, ByteRange run, boolean isWholeFile) throws IOException, ElfFormatException {
        for (long at = nextBundle(run, afterZeros(run, 0)); at < run.length(); ) {
            memory.forget();
            StoredBundle bundle = StoredBundle.read(run.from(at), memory);
            long end = afterZeros(run, at + bundle.stored().length());
            bundles++;
            for (BundledFile entry : bundle.entries()) {
                if (entry.isForAmdgpu()) {
                    boolean endsFile = isWholeFile && end == run.length();
                    Embedded.BundleSeat seat = new Embedded.BundleSeat(bundles, bundle, entry, end - at, endsFile);
                    files.add(new Embedded(member, entry.contents(), seat));
                }
            }
            at = nextBundle(run, end);
        }
    }

    /** Whatever lies before it may be a bundle whose start is damaged, so that gets a warning. */
    private long nextBundle(ByteRange run, long from) throws IOException {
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
