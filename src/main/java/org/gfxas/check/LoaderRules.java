package org.gfxas.check;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Header;
import org.gfxas.elf.Relocation;
import org.gfxas.elf.RelocationType;
import org.gfxas.elf.Segment;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.text.Printable;

/** A code object has what AMD's loader needs to map it, to patch it and to find its kernels. */
final class LoaderRules implements Rules {
    @Override
    public boolean needsAllDeclarations() {
        return true;
    }

    @Override
    public void check(CodeObject object, Reporter reporter) {
        ElfFile file = object.file();
        Set<String> untyped = new HashSet<>();
        for (Kernel kernel : object.version() == CodeObjectVersion.V2 ? List.<Kernel>of() : object.kernels()) {
            if (kernel.symbol().type() != Symbol.Type.OBJECT) {
                untyped.add(kernel.symbol().name());
            }
        }
        if (object.isLinked()) {
            checkLayout(object, reporter);
            checkRelocations(file, untyped, reporter);
        }
        List<Symbol> symbols = file.knownSymbols();
        for (int i = 0; i < symbols.size() && !untyped.isEmpty(); i++) {
            String name = symbols.get(i).name();
            if (untyped.remove(name)) {
                String line = ".type " + Printable.brief(name) + ",@object";
                reporter.report(Message.of(
                        Check.LOADABLE,
                        object.origins().symbol(i),
                        Printable.quote(name)
                                + " is not typed as data, so the loader skips it, and then misses the kernel or"
                                + " fails to patch the address; write '" + line + "'"));
            }
        }
    }

    private static void checkLayout(CodeObject object, Reporter reporter) {
        ElfFile file = object.file();
        if (file.header().kind() != Header.Kind.SHARED) {
            report(
                    "the file is an executable, and the loader takes only a shared object; link it with -shared",
                    reporter);
        }
        if (file.sections().isEmpty()) {
            report(
                    "the file has no section headers, by which the loader finds its symbols; do not strip them",
                    reporter);
        } else if (file.symbols().isEmpty() && !object.kernels().isEmpty()) {
            report(
                    "the file has no .symtab, where the loader looks for descriptors; strip only its debug sections",
                    reporter);
        } else if (!object.kernels().isEmpty() && file.section(".dynsym").isEmpty()) {
            report("the file has no .dynsym, where HIP looks for kernels; link it with -shared", reporter);
        }
        long next = -1;
        for (Segment segment : file.segments()) {
            if (segment.type() == Segment.LOAD) {
                if (next < 0 ? segment.address() != 0 : segment.address() < next) {
                    report(
                            "the loader needs the segments to start at address 0 and to rise from there, but one lies at 0x"
                                    + Long.toHexString(segment.address())
                                    + "; link the file with no script or base address",
                            reporter);
                    return;
                }
                next = segment.address();
            }
        }
        if (next < 0) {
            report("the file has no program header of type LOAD, so the loader maps nothing; link it again", reporter);
        }
    }

    private static void checkRelocations(ElfFile file, Set<String> untyped, Reporter reporter) {
        Set<RelocationType> told = EnumSet.noneOf(RelocationType.class);
        for (Relocation relocation : file.dynamic().relocations()) {
            RelocationType type = relocation.type();
            boolean applied = type.formula() == RelocationType.Formula.ABSOLUTE
                    || type.formula() == RelocationType.Formula.LOAD_TIME;
            if (!applied && told.add(type)) {
                report(
                        "the loader cannot apply " + type.abiName() + ", which the file has at address 0x"
                                + Long.toHexString(relocation.offset()) + "; link it again",
                        reporter);
            }
            Symbol symbol = relocation.symbol() == Relocation.NO_SYMBOL
                    ? null
                    : file.dynamic().symbols().get(relocation.symbol());
            if (symbol != null && symbol.type() == Symbol.Type.NOTYPE && !symbol.isUndefined()) {
                untyped.add(symbol.name());
            }
        }
    }

    private static void report(String text, Reporter reporter) {
        reporter.report(Message.of(Check.LOADABLE, Message.NOWHERE, text));
    }
}
