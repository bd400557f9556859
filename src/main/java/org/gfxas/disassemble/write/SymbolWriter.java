package org.gfxas.disassemble.write;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import org.gfxas.disassemble.program.Label;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.elf.Symbol;

/** Declares and defines symbols. A place is an expression, such as {@code .} or {@code .-4}. */
final class SymbolWriter {
    private static final long LARGEST_DECIMAL = 0xffff;

    private final SourceText listing;
    private final DirectiveBlocks blocks;
    private final Set<Label> declared = new HashSet<>();

    SymbolWriter(SourceText listing, DirectiveBlocks blocks) {
        this.listing = listing;
        this.blocks = blocks;
    }

    static String bindingDirective(Symbol symbol) {
        return switch (symbol.binding()) {
            case LOCAL -> ".local ";
            case WEAK -> ".weak ";
            case GLOBAL, GNU_UNIQUE -> ".globl ";
        };
    }

    /** Writes a symbol's binding, visibility and type, unless an earlier line has. */
    void declare(Label label) {
        if (label.isTemporary() || !declared.add(label)) {
            return;
        }
        Symbol symbol = label.symbol();
        String name = listing.name(label);
        Label descriptor = blocks.descriptorOf(label);
        if (!symbol.isLocal() || descriptor != null) {
            listing.line(bindingDirective(symbol) + name);
        }
        // The block copies the visibility, and only then makes a kernel protected.
        Symbol.Visibility visibility = (descriptor != null ? descriptor.symbol() : symbol).visibility();
        if (visibility != Symbol.Visibility.DEFAULT) {
            listing.line("." + visibility.name().toLowerCase(Locale.ROOT) + " " + name);
        }
        declareType(symbol.type(), name);
        if (symbol.size() != 0 && !label.hasExtent() && !isStorage(symbol)) {
            listing.line(".size " + name + ", " + symbol.size());
        }
    }

    private void declareType(Symbol.Type type, String name) {
        switch (type) {
            case FUNC -> listing.line(".type " + name + ", @function");
            case OBJECT, COMMON -> listing.line(".type " + name + ", @object");
            case TLS -> listing.line(".type " + name + ", @tls_object");
            case HSA_KERNEL -> listing.line(".amdgpu_hsa_kernel " + name);
            case NOTYPE, SECTION, FILE -> {}
        }
    }

    void start(Label label, String place) {
        if (!blocks.defines(label)) {
            declare(label);
            listing.line(listing.name(label) + (place.equals(".") ? ":" : " = " + place));
        }
    }

    void end(Label label, String place) {
        if (!blocks.defines(label)) {
            listing.line(".size " + listing.name(label) + ", " + place + "-" + listing.name(label));
        }
    }

    /** Writes a symbol that lies in no section. */
    void placeless(Label label) {
        Symbol symbol = label.symbol();
        declare(label);
        String name = listing.name(label);
        long value = symbol.value();
        switch (symbol.section()) {
            case Symbol.ABSOLUTE ->
                listing.line(".set " + name + ", "
                        + (Math.abs(value >> 1) <= LARGEST_DECIMAL / 2 ? Long.toString(value) : Literals.hex(value)));
            case Symbol.COMMON ->
                listing.line(".comm " + name + ", " + symbol.size() + ", " + Long.numberOfTrailingZeros(value));
            case Symbol.LDS -> listing.line(".amdgpu_lds " + name + ", " + symbol.size() + ", " + value);
            default -> {}
        }
    }

    private static boolean isStorage(Symbol symbol) {
        return symbol.section() == Symbol.COMMON || symbol.section() == Symbol.LDS;
    }
}
