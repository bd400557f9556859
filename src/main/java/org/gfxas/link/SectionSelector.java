package org.gfxas.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.elf.Section;
import org.gfxas.kernel.TracedFile;
import org.gfxas.text.Printable;

/** Decides which input sections are kept: the first copy of each comdat group, and nothing meant only for a linker. */
final class SectionSelector {
    private static final Set<String> FOR_LINKERS = Set.of(".note.GNU-stack", ".note.gnu.property");
    private static final Set<String> LINKERS_OWN =
            Set.of(".dynsym", ".dynstr", ".dynamic", ".hash", ".gnu.hash", ".rela.dyn", ".got", AddressLayout.PADDING);

    private final LinkOptions options;
    private final LinkErrors errors;
    private final Map<String, InputObject> comdatOwners = new HashMap<>();
    private final List<InputSection> kept = new ArrayList<>();

    private SectionSelector(LinkOptions options, LinkErrors errors) {
        this.options = options;
        this.errors = errors;
    }

    /** The sections that are kept, in input order. Each object learns the fate of its own. */
    static List<InputSection> select(List<InputObject> objects, LinkOptions options, LinkErrors errors) {
        SectionSelector selector = new SectionSelector(options, errors);
        for (InputObject object : objects) {
            selector.select(object);
        }
        return selector.kept;
    }

    private void select(InputObject object) {
        List<Section> sections = object.input().file().sections();
        for (int i = 0; i < sections.size(); i++) {
            Section section = sections.get(i);
            boolean follows = section.has(Section.LINK_ORDER) && section.link() >= 0;
            if (isWanted(object, section) && (!follows || isWanted(object, sections.get(section.link())))) {
                checkSupported(object.input(), section);
                InputSection live = new InputSection(object, i, 0, section);
                object.addSection(live);
                kept.add(live);
            } else {
                object.addSection(null);
            }
        }
    }

    private boolean isWanted(InputObject object, Section section) {
        Section.Group group = section.group();
        if (group != null && group.comdat()) {
            InputObject owner = comdatOwners.putIfAbsent(object.nameOf(group.signature()), object);
            if (owner != null && !owner.equals(object)) {
                return false;
            }
        }
        return !section.has(Section.EXCLUDE)
                && section.type() != Section.LLVM_ADDRSIG
                && !FOR_LINKERS.contains(section.name())
                && !(options.stripDebug() && isDebug(section));
    }

    static boolean isDebug(Section section) {
        return !section.has(Section.ALLOC) && section.name().startsWith(".debug");
    }

    private void checkSupported(TracedFile input, Section section) {
        String subject = "section " + Printable.quote(section.name()) + " ";
        if (section.has(Section.TLS)) {
            errors.inObject(input, subject + "is thread-local, and AMDGPU has no thread-local storage");
        } else if (section.has(Section.COMPRESSED)) {
            errors.inObject(input, subject + "is compressed; build the object without -gz");
        } else if (LINKERS_OWN.contains(section.name())) {
            errors.inObject(input, subject + "is made by the linker; give this one another name");
        } else if (isLinkersOwn(section.type())) {
            errors.inObject(input, subject + "has type " + section.type() + ", which only the linker may make");
        }
    }

    static boolean isLinkersOwn(Section section) {
        return LINKERS_OWN.contains(section.name()) || isLinkersOwn(section.type());
    }

    private static boolean isLinkersOwn(int type) {
        return switch (type) {
            case Section.SYMTAB, Section.DYNSYM, Section.DYNAMIC, Section.RELA, Section.REL, Section.GROUP -> true;
            default -> false;
        };
    }
}
