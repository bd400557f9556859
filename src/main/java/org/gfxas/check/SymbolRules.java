package org.gfxas.check;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Severity;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.text.Printable;

/** Metadata entries and descriptors pair up, under symbols that a runtime can find. */
final class SymbolRules implements Rules {
    @Override
    public boolean needsAllDeclarations() {
        return true;
    }

    @Override
    public void check(CodeObject object, Reporter reporter) {
        Map<String, Symbol> symbols = new HashMap<>();
        for (Symbol symbol : object.file().knownSymbols()) {
            if (!symbol.isLocal() || !symbols.containsKey(symbol.name())) {
                symbols.put(symbol.name(), symbol);
            }
        }
        Map<String, Kernel> bySymbol = new HashMap<>();
        Map<String, Kernel> byName = new HashMap<>();
        for (Kernel kernel : object.kernels()) {
            bySymbol.put(kernel.symbol().name(), kernel);
            byName.put(kernel.name(), kernel);
        }
        // Code object v2 finds a kernel by its name, and has one symbol for header and code.
        String key = object.version() == CodeObjectVersion.V2 ? Keys.NAME : Keys.SYMBOL;
        Set<String> listedNames = new HashSet<>();
        for (KernelMetadata entry : object.entries()) {
            listedNames.add(entry.name());
            Kernel kernel = bySymbol.get(entry.keys().string(key).orElse(""));
            if (kernel != null) {
                checkExported(entry, key, kernel, symbols, reporter);
            } else if (object.isLinked() || !object.kernels().isEmpty() || symbols.containsKey(entry.name())) {
                reporter.report(noDescriptor(entry, key, byName, object.kernels()));
            }
        }
        checkListed(object.kernels(), listedNames, reporter);
    }

    private static Message noDescriptor(
            KernelMetadata entry, String key, Map<String, Kernel> byName, List<Kernel> kernels) {
        Kernel meant =
                kernels.size() == 1 ? kernels.get(0) : byName.getOrDefault(entry.name(), byName.get(entry.symbol()));
        String cure = meant != null
                ? "did you mean " + Printable.quote(meant.symbol().name()) + "?"
                : key.equals(Keys.SYMBOL)
                        ? "'.amdhsa_kernel NAME' defines one, called NAME.kd"
                        : "'.amdgpu_hsa_kernel NAME' declares one";
        return Message.ofKernel(
                entry.name(),
                Check.KERNEL_SYMBOL,
                entry.keys().position(key),
                "the metadata of " + entry.describe() + " names the symbol "
                        + Printable.quote(entry.keys().string(key).orElse("")) + ", which is no kernel descriptor; "
                        + cure);
    }

    private static void checkExported(
            KernelMetadata entry, String key, Kernel kernel, Map<String, Symbol> symbols, Reporter reporter) {
        if (key.equals(Keys.NAME)) {
            // Code object v2 has no separate descriptor or function to export.
            return;
        }
        Symbol function = symbols.get(entry.name());
        if (!isExported(kernel.symbol())) {
            String cure = kernel.symbol().visibility() == Symbol.Visibility.HIDDEN
                    ? "do not make it .hidden"
                    : "write '.globl " + Printable.brief(kernel.name()) + "' before the descriptor";
            Message message = Message.ofKernel(
                    entry.name(),
                    Check.KERNEL_SYMBOL,
                    entry.keys().position(key),
                    "the descriptor " + Printable.quote(kernel.symbol().name())
                            + " is not exported, so no runtime can find " + entry.describe() + "; " + cure);
            reporter.report(DescriptorFindings.pointingAt(
                    message,
                    kernel.source().descriptor(),
                    "the descriptor takes the binding that the kernel has here"));
        } else if (function == null
                || !(function.isUndefined() || (isExported(function) && function.type() == Symbol.Type.FUNC))) {
            String name = Printable.brief(entry.name());
            String cure = entry.name().equals(kernel.name())
                    ? "write '.globl " + name + "' and '.type " + name + ",@function'"
                    : "did you mean " + Printable.quote(kernel.name()) + "?";
            reporter.report(Message.ofKernel(
                            entry.name(),
                            Check.KERNEL_SYMBOL,
                            entry.keys().position(Keys.NAME),
                            "the name of " + entry.describe() + " is no exported function, so HIP may not find it; "
                                    + cure)
                    .withSeverity(Severity.WARNING));
        }
    }

    private static void checkListed(List<Kernel> kernels, Set<String> listedNames, Reporter reporter) {
        for (Kernel kernel : kernels) {
            // An entry with this name and another symbol has been reported already.
            if (kernel.metadata() == null && !listedNames.contains(kernel.name())) {
                reporter.report(Message.ofKernel(
                        kernel.name(),
                        Check.METADATA_MISSING,
                        kernel.source().descriptor(),
                        kernel.describe()
                                + " has no entry in the metadata, so HIP and OpenCL cannot launch it; add one"));
            }
        }
    }

    private static boolean isExported(Symbol symbol) {
        return !symbol.isLocal()
                && (symbol.visibility() == Symbol.Visibility.DEFAULT
                        || symbol.visibility() == Symbol.Visibility.PROTECTED);
    }
}
