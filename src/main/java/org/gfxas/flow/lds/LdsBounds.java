package org.gfxas.flow.lds;

import org.gfxas.collect.IntList;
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
        IntList strays = footprint.end > allocated ? strays(footprint, allocated) : new IntList();
        long end = 0;
        for (int i = 0; i < strays.size(); i++) {
            end = Math.max(end, footprint.byteOf(strays.get(i)) + footprint.size);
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
        IntList strays = footprint.start < 0 || footprint.end > declared ? strays(footprint, declared) : new IntList();
        int item = Integer.MAX_VALUE;
        for (int i = 0; i < strays.size(); i++) {
            item = Math.min(item, footprint.pattern.item(strays.get(i)));
        }
        return item;
    }

    /**
     * The entries of an access that leave so many bytes by mistake. What a launch adds starts where the kernel's own LDS ends, so
     * where it may add some, only an access to both sides of that line is a mistake.
     */
    private IntList strays(Footprint footprint, long size) {
        int lastInside = -1;
        IntList strays = new IntList();
        for (int entry = 0; entry < footprint.pattern.size(); entry++) {
            long first = footprint.byteOf(entry);
            lastInside =
                    first >= 0 && first < declared ? Math.max(lastInside, footprint.pattern.item(entry)) : lastInside;
            if ((first < 0 || first + footprint.size > size) && Math.abs(first) < 2 * mostOfProcessor) {
                strays.add(entry);
            }
        }
        boolean mayBeAdded = added == AddedLds.SOME || (added == AddedLds.UNKNOWN && lastInside < 0);
        return mayBeAdded || (lastInside >= 0 && areSentOut(footprint, strays, lastInside)) ? new IntList() : strays;
    }

    /**
     * While some lanes stay inside, others leave on purpose if they all go to one place. So do those that go past all the LDS of a
     * processor from among the rest, and not as the end of an array.
     */
    private boolean areSentOut(Footprint footprint, IntList strays, int lastInside) {
        boolean onePlace = true;
        boolean beyondAll = true;
        boolean amongOthers = false;
        for (int i = 0; i < strays.size(); i++) {
            long first = footprint.byteOf(strays.get(i));
            onePlace &= first == footprint.byteOf(strays.get(0)) && (strays.size() > 1 || first >= 2 * allocated);
            beyondAll &= first >= mostOfProcessor;
            amongOthers |= footprint.pattern.item(strays.get(i)) < lastInside;
        }
        return onePlace || (beyondAll && amongOthers);
    }
}
