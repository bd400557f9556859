package org.gfxas.check;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.Severity;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.text.Printable;

/**
 * A host program that was built with one code object can use another in its place. The program stays as it is: it passes
 * the old arguments, launches the old work-groups, and copies to and from the old variables by their names.
 */
public final class ReplacementRules {
    /** clang adds one to each code object, named by a hash of its command line. No program looks it up there. */
    private static final String UNIT_MARKER = "__hip_cuid_";

    private final CodeObject old;
    private final CodeObject fresh;
    private final Reporter reporter;

    private ReplacementRules(CodeObject old, CodeObject fresh, Reporter reporter) {
        this.old = old;
        this.fresh = fresh;
        this.reporter = reporter;
    }

    /** The findings speak of the new code object. */
    public static void check(CodeObject old, CodeObject fresh, Reporter reporter) {
        ReplacementRules rules = new ReplacementRules(old, fresh, reporter);
        rules.checkEntries();
        rules.checkDescriptors();
        rules.checkSymbols();
    }

    private void checkEntries() {
        Map<String, KernelMetadata> byName = new HashMap<>();
        fresh.entries().forEach(entry -> byName.putIfAbsent(entry.name(), entry));
        for (KernelMetadata before : old.entries()) {
            KernelMetadata after = byName.get(before.name());
            if (after == null) {
                report(
                        Check.ARGS_CHANGED,
                        "the metadata no longer lists " + before.describe()
                                + ", so the runtime cannot pass its arguments; give it an entry of that name");
            } else {
                new ArgumentChange(before, after).describe().ifPresent(this::reportArguments);
                checkWorkgroup(before, after);
            }
        }
    }

    /** Where no metadata lists the arguments, only their size in the descriptor tells of them. */
    private void checkDescriptors() {
        Map<String, Kernel> byName = new HashMap<>();
        fresh.kernels().forEach(kernel -> byName.put(kernel.name(), kernel));
        for (Kernel before : old.kernels()) {
            Kernel after = byName.get(before.name());
            long passed = before.descriptor().get(DescriptorField.KERNARG_SIZE);
            if (after != null && before.metadata() == null && passed != 0) {
                KernelMetadata entry = after.metadata();
                long taken =
                        entry != null ? entry.explicitEnd() : after.descriptor().get(DescriptorField.KERNARG_SIZE);
                if (taken > passed) {
                    reportArguments(
                            "the arguments of " + before.describe() + " take " + taken + " bytes, but took " + passed);
                }
            }
        }
    }

    private void reportArguments(String change) {
        report(
                Check.ARGS_CHANGED,
                change + "; the host program still passes the old arguments, so keep them as they were");
    }

    /** Unless the old kernel required a size, the host's launches may happen to suit the new one. That is a warning. */
    private void checkWorkgroup(KernelMetadata before, KernelMetadata after) {
        List<Long> launched = before.requiredSides();
        long most = launched.isEmpty()
                ? before.mostItems()
                : launched.stream().reduce(1L, (product, side) -> product * side);
        List<Long> required = after.requiredSides();
        String change;
        if (!required.isEmpty() && !required.equals(launched)) {
            change = " requires work-groups of " + required;
        } else if (after.mostItems() < most) {
            change = " takes work-groups of up to " + after.mostItems();
        } else {
            return;
        }
        String launch = launched.isEmpty() ? "may launch any of up to " + most : "launches " + launched;
        Message message = Message.of(
                Check.LAUNCH_CHANGED,
                Message.NOWHERE,
                before.describe() + change + ", but the host program " + launch + "; keep the old limits");
        reporter.report(launched.isEmpty() ? message.withSeverity(Severity.WARNING) : message);
    }

    private void checkSymbols() {
        if (fresh.file().symbols().isEmpty() && !old.file().symbols().isEmpty()) {
            report(
                    Check.SYMBOLS_CHANGED,
                    "there is no .symtab, where the runtime looks for kernels and variables; strip with --strip-debug at most");
        }
        Map<String, Symbol> kept = variables(fresh.file());
        for (Symbol before : variables(old.file()).values()) {
            changeOf(before, Optional.ofNullable(kept.get(before.name())))
                    .ifPresent(change -> report(
                            Check.SYMBOLS_CHANGED,
                            "variable " + Printable.quote(before.name()) + change
                                    + "; the host program may copy to or from it, so keep it a global @object of "
                                    + before.size() + " bytes"));
        }
    }

    private static Optional<String> changeOf(Symbol before, Optional<Symbol> after) {
        return after.isEmpty()
                ? Optional.of(" is no longer exported")
                : after.filter(symbol -> symbol.size() != before.size())
                        .map(symbol -> " has " + symbol.size() + " bytes");
    }

    private static Map<String, Symbol> variables(ElfFile file) {
        Map<String, Symbol> byName = new LinkedHashMap<>();
        for (Symbol symbol : file.knownSymbols()) {
            if (symbol.type() == Symbol.Type.OBJECT
                    && symbol.isInSection()
                    && !symbol.isLocal()
                    && !symbol.name().endsWith(KernelDescriptor.SYMBOL_SUFFIX)
                    && !symbol.name().startsWith(UNIT_MARKER)) {
                byName.put(symbol.name(), symbol);
            }
        }
        return byName;
    }

    private void report(Check check, String text) {
        reporter.report(Message.of(check, Message.NOWHERE, text));
    }
}
