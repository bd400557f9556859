package org.gfxas.disassemble.recover;

import java.util.Objects;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Program;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.kernel.Kernel;

/** An offset from the start of an area, which may lie outside it. */
record AreaOffset(Area area, long offset) {
    static AreaOffset of(Program program, CodeImage image, int word) {
        Kernel.SectionOffset place = image.locate(word);
        return new AreaOffset(Objects.requireNonNull(program.area(place.sectionIndex())), place.offset());
    }

    /** In a linked file, a distance may lead to another area. */
    AreaOffset plus(long distance, Program program) {
        long address = area.section().address() + offset + distance;
        Area home = area.holds(offset + distance, 0) || !program.object().isLinked() ? null : program.areaNear(address);
        return home == null
                ? new AreaOffset(area, offset + distance)
                : new AreaOffset(home, address - home.section().address());
    }

    boolean isInside() {
        return area.holds(offset, 0);
    }

    boolean sharesAreaWith(AreaOffset other) {
        return area.equals(other.area) && isInside() && other.isInside();
    }
}
