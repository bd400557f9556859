package org.gfxas.link;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Spelling;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.RelocationType;
import org.gfxas.elf.RelocationType.Formula;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.text.Printable;

/**
 * Decides, before there are addresses, who resolves each relocation: the linker, the linker through a GOT slot, or the
 * loader. The loader patches only 64-bit addresses in writable sections, so anything else that depends on it is an error.
 */
final class RelocationScanner {
    /** Each suggestion reads every name, so their number is bounded to keep a failing link linear. */
    private static final int MOST_SUGGESTIONS = 20;

    private final LinkOptions options;
    private final LinkErrors errors;
    private final GlobalSymbols globals;
    private final DynamicRelocations dynamicRelocations;
    private final Set<List<Object>> reported = new HashSet<>();
    private int suggestions;

    RelocationScanner(
            LinkOptions options, LinkErrors errors, GlobalSymbols globals, DynamicRelocations dynamicRelocations) {
        this.options = options;
        this.errors = errors;
        this.globals = globals;
        this.dynamicRelocations = dynamicRelocations;
    }

    /** Whether the linker leaves the field alone and the loader writes it. */
    static boolean isForLoader(InputSection section, Relocation relocation, LinkOptions options) {
        LinkSymbol symbol = section.target(relocation);
        return section.shape().has(Section.ALLOC)
                && relocation.type().formula() == Formula.ABSOLUTE
                && (!symbol.isAbsolute() || symbol.isPreemptible(options));
    }

    void scan(InputSection section) {
        for (Relocation relocation : section.relocations()) {
            Formula formula = relocation.type().formula();
            boolean loaded = section.shape().has(Section.ALLOC);
            if (formula == Formula.LOAD_TIME || (formula == Formula.GOT_RELATIVE && !loaded)) {
                refuse(
                        section,
                        relocation,
                        "it has no meaning in section "
                                + Printable.quote(section.shape().name()) + " of an object");
            } else if (loaded && formula != Formula.NOTHING) {
                scanLoaded(section, relocation, formula);
            }
        }
    }

    private void scanLoaded(InputSection section, Relocation relocation, Formula formula) {
        LinkSymbol symbol = section.target(relocation);
        boolean patchable =
                relocation.type() == RelocationType.ABS64 && section.shape().has(Section.WRITE);
        if (!symbol.isDefined() && !mayStayUndefined(symbol, patchable || formula == Formula.GOT_RELATIVE)) {
            reportUndefined(section, relocation, symbol);
        } else if (formula == Formula.GOT_RELATIVE) {
            symbol.requestGotSlot();
        } else if (formula == Formula.RELATIVE) {
            checkRelative(section, relocation, symbol);
        } else if (isForLoader(section, relocation, options) && patchable) {
            dynamicRelocations.add(section, relocation.offset(), symbol, relocation.addend());
        } else if (isForLoader(section, relocation, options) || symbol.isLds()) {
            refuse(section, relocation, whyNotAbsolute(section, relocation, symbol));
        }
    }

    private boolean mayStayUndefined(LinkSymbol symbol, boolean loaderCanPatch) {
        if (symbol.isDropped() || symbol.entry().isLocal()) {
            return false;
        }
        if (!symbol.isPreemptible(options)) {
            return symbol.isWeak();
        }
        return loaderCanPatch && (symbol.isWeak() || options.allowUndefined());
    }

    private void checkRelative(InputSection section, Relocation relocation, LinkSymbol symbol) {
        if (symbol.isAbsolute() && symbol.isDefined()) {
            refuse(section, relocation, "it is a constant, and has no fixed distance from the code; use @abs32@lo");
        } else if (symbol.isPreemptible(options)) {
            refuse(section, relocation, replaceable(symbol) + ", or load its address with @gotpcrel32@lo and @hi");
        }
    }

    private String whyNotAbsolute(InputSection section, Relocation relocation, LinkSymbol symbol) {
        if (symbol.isAbsolute()) {
            return replaceable(symbol);
        }
        String cure = section.shape().has(Section.EXECUTE)
                ? "use s_getpc_b64 with @rel32@lo and @rel32@hi"
                : relocation.type() == RelocationType.ABS64
                        ? "move the pointer to .data or .data.rel.ro"
                        : "write it with .quad in .data or .data.rel.ro";
        return "its address is known only to the loader, which patches 64-bit fields of writable sections; " + cure;
    }

    private static String replaceable(LinkSymbol symbol) {
        return "the loader may replace a global symbol of default visibility; add '.protected "
                + Printable.brief(symbol.name()) + "'";
    }

    private void refuse(InputSection section, Relocation relocation, String reason) {
        LinkSymbol symbol = section.target(relocation);
        String why = symbol.isLds() ? "nothing gives an .amdgpu_lds symbol its offset; define that with .set" : reason;
        String kind = symbol.entry().type() == Symbol.Type.SECTION ? "a place in section" : "symbol";
        String subject = symbol.name().isEmpty() ? "a number" : kind + " " + Printable.quote(symbol.name());
        report(section, relocation, relocation.type().abiName() + " cannot refer to " + subject + ": " + why);
    }

    private void reportUndefined(InputSection section, Relocation relocation, LinkSymbol symbol) {
        if (symbol.isDropped()) {
            report(
                    section,
                    relocation,
                    Printable.quote(symbol.name())
                            + " is in a section that the link drops: it is excluded, or its comdat group"
                            + " is taken from another input");
        } else if (symbol.isWeak()) {
            refuse(section, relocation, "it is weak and undefined; load its address with @gotpcrel32@lo and @hi");
        } else {
            report(section, relocation, "undefined symbol " + Printable.quote(symbol.name()) + cure(symbol));
        }
    }

    private String cure(LinkSymbol symbol) {
        List<String> names = new ArrayList<>();
        if (suggestions++ < MOST_SUGGESTIONS) {
            for (LinkSymbol other : globals.all()) {
                if (other.isDefined()) {
                    names.add(other.name());
                }
            }
        }
        String nearest = Spelling.suggestion(symbol.name(), names);
        return nearest.isEmpty() ? "; define it, or link an input that defines it and makes it .globl" : nearest;
    }

    /** Every use in a source is reported; in an object without one, only the first use of each symbol. */
    private void report(InputSection section, Relocation relocation, String text) {
        int position = section.positionOf(relocation);
        Object place = position == Message.NOWHERE ? section.object() : position;
        if (reported.add(List.of(place, section.target(relocation)))) {
            errors.atRelocation(section, relocation, text);
        }
    }
}
