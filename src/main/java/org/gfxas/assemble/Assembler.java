package org.gfxas.assemble;

import java.util.List;
import java.util.Map;
import org.gfxas.assemble.directive.AlignmentDirectives;
import org.gfxas.assemble.directive.Assignments;
import org.gfxas.assemble.directive.DataDirectives;
import org.gfxas.assemble.directive.FileDirectives;
import org.gfxas.assemble.directive.FillDirectives;
import org.gfxas.assemble.directive.LinkerDirectives;
import org.gfxas.assemble.directive.MessageDirectives;
import org.gfxas.assemble.directive.SectionDirectives;
import org.gfxas.assemble.directive.StorageDirectives;
import org.gfxas.assemble.directive.SymbolDirectives;
import org.gfxas.assemble.directive.WaveSizeDirective;
import org.gfxas.assemble.dwarf.FrameDirectives;
import org.gfxas.assemble.dwarf.LineDirectives;
import org.gfxas.assemble.kernel.KernelDirectives;
import org.gfxas.assemble.kernel.RefusedDirectives;
import org.gfxas.assemble.macro.Conditionals;
import org.gfxas.assemble.macro.Loops;
import org.gfxas.assemble.macro.Macros;
import org.gfxas.assemble.object.ObjectBuilder;
import org.gfxas.assemble.source.FileLoader;
import org.gfxas.assemble.source.Includes;
import org.gfxas.assemble.state.Assembly;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Listener;
import org.gfxas.assemble.state.Settings;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.elf.Header;
import org.gfxas.kernel.KernelSources;
import org.gfxas.target.CodeObjectVersion;
import org.jspecify.annotations.Nullable;

/** Assembles one source. Whatever the source holds, problems reach the reporter and are never thrown. */
public final class Assembler {
    private final Assembly assembly;
    private final Includes includes;
    private final MessageDirectives messages;
    private final KernelDirectives kernels;
    private final List<DirectiveFamily> families;
    private final StatementReader reader;

    private Assembler(Assembly assembly, FileLoader files) {
        this.assembly = assembly;
        this.includes = new Includes(files, assembly.settings().includeFolders());
        this.messages = new MessageDirectives(assembly);
        this.kernels = new KernelDirectives(assembly);
        Conditionals conditionals = new Conditionals(assembly);
        Macros macros = new Macros(assembly, conditionals);
        Assignments assignments = new Assignments(assembly);
        LineDirectives lines = new LineDirectives(assembly);
        // At the end of the source, the families finish in this order.
        this.families = List.of(
                conditionals,
                macros,
                new Loops(assembly, macros, conditionals),
                new FileDirectives(assembly, includes),
                messages,
                assignments,
                new SectionDirectives(assembly),
                new DataDirectives(assembly),
                new FillDirectives(assembly),
                new AlignmentDirectives(assembly),
                new SymbolDirectives(assembly),
                new StorageDirectives(assembly),
                new LinkerDirectives(assembly),
                new FrameDirectives(assembly, lines),
                lines,
                new WaveSizeDirective(assembly),
                kernels,
                new RefusedDirectives(assembly));
        this.reader =
                new StatementReader(assembly, new DirectiveTable(assembly.names(), families), macros, assignments);
        kernels.interpretBlocksWith(reader);
    }

    /**
     * Assembles a file's bytes, which it does not change.
     *
     * @param name what messages call the source
     * @param sources gets the files and expansions that the messages' positions lie in
     * @param listeners such as an {@link ExpandedSource}
     */
    public static Assembled assemble(
            String name,
            byte[] source,
            Settings settings,
            FileLoader files,
            SourceMap sources,
            Reporter reporter,
            Listener... listeners) {
        Assembly assembly = new Assembly(name, settings, sources, reporter);
        for (Listener listener : listeners) {
            assembly.listen(listener);
        }
        return new Assembler(assembly, files).run(source);
    }

    private Assembled run(byte[] source) {
        ObjectBuilder.Built built = null;
        try {
            int start = assembly.input().open(assembly.sourceName(), source);
            defineSymbols();
            reader.readAll();
            built = finish(start);
        } catch (Limit.Exceeded e) {
            assembly.reporter().reportLast(e.message());
        } catch (SourceError e) {
            assembly.reporter().reportLast(e.message());
        }
        return built == null || assembly.reporter().failed()
                ? new Assembled(null, null, KernelSources.NONE, includes.paths(), messages.printed())
                : new Assembled(
                        built.object(),
                        built.origins(),
                        kernels.sources(built.origins()),
                        includes.paths(),
                        messages.printed());
    }

    private void defineSymbols() {
        for (Map.Entry<String, Long> symbol : assembly.settings().symbols().entrySet()) {
            String name = symbol.getKey();
            assembly.symbols().preset(assembly.names().intern(name), symbol.getValue());
            assembly.echo(".ifndef " + name + "\n\t.set " + name + ", " + symbol.getValue() + "\n.endif\n");
        }
    }

    private ObjectBuilder.@Nullable Built finish(int start) {
        ObjectBuilder builder = new ObjectBuilder(assembly.output(), assembly.symbols(), assembly.reporter());
        builder.layOut();
        for (DirectiveFamily family : families) {
            try {
                family.finish();
            } catch (SourceError e) {
                assembly.reporter().report(e.message());
            }
        }
        boolean needed = true;
        for (Listener listener : assembly.listeners()) {
            listener.finish(assembly.symbols().evaluator());
            needed &= listener.needsObject();
        }
        boolean cutShort =
                assembly.input().wasStopped() || !assembly.target().request().hasProcessor();
        if (!needed || (assembly.reporter().failed() && cutShort)) {
            return null;
        }
        CodeObjectVersion version = assembly.target().version();
        int flags = version.flags(assembly.target().get(start));
        return builder.build(Header.object(Header.OS_ABI_HSA, version.abiVersion(), flags));
    }
}
