package org.gfxas.flow.lds;

import org.gfxas.kernel.AddedLds;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Launch;
import org.gfxas.target.Processor;

/**
 * The LDS of a work-group, and which lanes go past it by mistake. A read there gives 0 and a write is dropped, so code may also
 * send lanes there on purpose.
 *
 * @param declared what the kernel and its launch are known to ask for
 * @param allocated the same, rounded up as the hardware does
 * @param added whether the launch may add more
 */
public record LdsBounds(long declared, long allocated, AddedLds added, long mostOfProcessor) {
    static LdsBounds of(CodeObject object, Kernel kernel, Launch launch) {
        Processor processor = object.target().processor();
        Long given = launch.addedLds();
        long declared = kernel.ownLds() + (given == null ? 0 : given);
        return new LdsBounds(
                declared,
                processor.allocatedLds(declared),
                given == null ? object.addedLds(kernel) : AddedLds.NONE,
                processor.ldsBytes());
    }

    /** Whether any access at all is a mistake. */
    public boolean isEmpty() {
        return declared == 0 && added == AddedLds.NONE;
    }

    /** No byte from here on can exist. */
    long limit() {
        return added == AddedLds.NONE && declared > 0 ? allocated : mostOfProcessor;
    }

    /** One past the last byte that an access reaches beyond the allocation by mistake; else 0. */
    long overrun(Footprint footprint) {
        long end = 0;
        if (footprint.end > allocated && isMistake(footprint, allocated)) {
            for (int entry = 0; entry < footprint.pattern.size(); entry++) {
                long first = footprint.byteOf(entry);
                end = isNear(first) && first >= 0 ? Math.max(end, first + footprint.size) : end;
            }
        }
        return end > allocated ? end : 0;
    }

    /** Whether all of an access is known, and no lane of it ends between so many bytes and the end of the allocation. */
    boolean staysWithin(Footprint footprint, long bytes) {
        boolean stays = footprint.gap == null;
        for (int entry = 0; stays && footprint.end > bytes && entry < footprint.pattern.size(); entry++) {
            stays = footprint.byteOf(entry) + footprint.size <= bytes || footprint.byteOf(entry) >= allocated;
        }
        return stays;
    }

    /** The first item that an access takes out of the declared bytes by mistake, at either end; else {@link Integer#MAX_VALUE}. */
    int firstStrayItem(Footprint footprint) {
        int item = Integer.MAX_VALUE;
        if ((footprint.start < 0 || footprint.end > declared) && isMistake(footprint, declared)) {
            for (int entry = 0; entry < footprint.pattern.size(); entry++) {
                boolean strays = strays(footprint, entry, declared);
                item = strays ? Math.min(item, footprint.pattern.item(entry)) : item;
            }
        }
        return item;
    }

    /**
     * Lanes that are all sent to one place, while others stay inside, are sent there on purpose. And what a launch adds starts
     * where the kernel's own LDS ends, so where it may add some, only an access to both sides of that line is a mistake.
     */
    private boolean isMistake(Footprint footprint, long size) {
        boolean someInside = false;
        int strays = 0;
        long place = 0;
        boolean onePlace = true;
        for (int entry = 0; entry < footprint.pattern.size(); entry++) {
            long first = footprint.byteOf(entry);
            someInside |= first >= 0 && first < declared;
            if (strays(footprint, entry, size)) {
                onePlace &= strays++ == 0 || first == place;
                place = first;
            }
        }
        boolean isOnPurpose = someInside && onePlace && strays > 1;
        return strays > 0 && !isOnPurpose && (added == AddedLds.NONE || (added == AddedLds.UNKNOWN && someInside));
    }

    private boolean strays(Footprint footprint, int entry, long size) {
        long first = footprint.byteOf(entry);
        return isNear(first) && (first < 0 || first + footprint.size > size);
    }

    /** An address that is far from any LDS is meant to miss it. */
    private boolean isNear(long address) {
        return Math.abs(address) < 2 * mostOfProcessor;
    }
}
