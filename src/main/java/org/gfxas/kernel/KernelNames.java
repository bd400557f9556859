package org.gfxas.kernel;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.Set;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Symbol;
import org.gfxas.text.Printable;

/** Finds kernels by name from the symbols alone, which is far quicker than reading a {@link CodeObject}. */
public final class KernelNames {
    private KernelNames() {}

    public static Set<String> in(ElfFile file) {
        Set<String> names = new LinkedHashSet<>();
        for (Symbol symbol : file.knownSymbols()) {
            String name = symbol.name();
            if (symbol.type() == Symbol.Type.HSA_KERNEL) {
                names.add(name);
            } else if (symbol.isInSection() && name.endsWith(KernelDescriptor.SYMBOL_SUFFIX)) {
                names.add(name.substring(0, name.length() - KernelDescriptor.SYMBOL_SUFFIX.length()));
            }
        }
        return names;
    }

    /** People know a C++ kernel by a part of its mangled name, so the error offers one that has that part. */
    public static SourceError notAmong(String wanted, Collection<String> names) {
        String text = "there is no kernel " + Printable.quote(wanted);
        for (String name : names) {
            if (name.contains(wanted)) {
                return new SourceError(Message.NOWHERE, text + "; give the whole name, such as '" + name + "'");
            }
        }
        return new SourceError(Message.error(Message.NOWHERE, text).suggesting(wanted, names));
    }
}
