package org.gfxas.assemble.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.gfxas.assemble.object.Origins;
import org.gfxas.assemble.source.Span;
import org.gfxas.assemble.state.Assembly;
import org.gfxas.assemble.state.BlockInterpreter;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.elf.Bytes;
import org.gfxas.kernel.KernelSources;
import org.gfxas.parser.DirectiveReader;
import org.gfxas.parser.Passage;
import org.gfxas.parser.StatementSource;
import org.gfxas.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/** The directives of the grammar. Nothing behind them is loaded for a source that has none. */
public final class KernelDirectives implements DirectiveFamily {
    private static final List<String> NAMES = List.of(
            ".amdgcn_target",
            ".amdhsa_code_object_version",
            ".hsa_code_object_version",
            ".hsa_code_object_isa",
            ".amd_amdgpu_isa",
            ".amdgpu_hsa_kernel",
            ".amd_amdgpu_hsa_metadata");

    /** What these mean reaches the expanded source in other lines. */
    private static final List<String> REWRITTEN = List.of(
            ".amdhsa_kernel",
            ".amd_kernel_code_t",
            ".amdgpu_metadata",
            ".gfxas_kernel",
            ".end_gfxas_kernel",
            ".gfxas_metadata",
            ".gfxas_hidden_bytes");

    private final Assembly assembly;
    private @Nullable BlockInterpreter interpreter;
    private @Nullable DirectiveReader reader;
    private @Nullable KernelWriter writer;

    public KernelDirectives(Assembly assembly) {
        this.assembly = assembly;
    }

    /** Must be called before the first directive. The interpreter is made later, since it needs every family. */
    public void interpretBlocksWith(BlockInterpreter statements) {
        interpreter = statements;
    }

    @Override
    public List<String> names() {
        List<String> names = new ArrayList<>(NAMES);
        names.addAll(REWRITTEN);
        for (DescriptorField field : DescriptorField.values()) {
            names.add(field.directive());
        }
        return names;
    }

    @Override
    public boolean isEchoed(String directive) {
        return NAMES.contains(directive);
    }

    @Override
    public void run(String directive, int position) {
        if (reader == null || writer == null) {
            reader = new DirectiveReader(
                    new Statements(assembly, Objects.requireNonNull(interpreter)),
                    assembly.names(),
                    assembly.scope(),
                    assembly.reporter());
            writer = new KernelWriter(assembly);
        }
        Tokens tokens = assembly.tokens();
        tokens.reset(tokens.mark() - 1);
        reader.read(writer);
        tokens.skipToEnd();
    }

    @Override
    public void finish() {
        if (writer != null) {
            writer.finish();
        }
    }

    /** Where the source defines the kernels of the object that was built from it. */
    public KernelSources sources(Origins origins) {
        return writer == null ? KernelSources.NONE : writer.sources(origins);
    }

    private record Statements(Assembly assembly, BlockInterpreter interpreter) implements StatementSource {
        @Override
        public Tokens tokens() {
            return assembly.tokens();
        }

        @Override
        public boolean nextStatement() {
            while (assembly.input().next()) {
                if (!tokens().atEnd()) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public boolean isAssignment() {
            return interpreter.isAssignment();
        }

        @Override
        public boolean runInBlock() {
            return interpreter.runInBlock();
        }

        @Override
        public void echo(String lines) {
            assembly.echo(lines);
        }

        @Override
        public boolean nextUnlessDirective() {
            return assembly.input().nextUnlessDirective();
        }

        @Override
        public void rescan(int offset) {
            assembly.input().rescan(offset);
        }

        @Override
        public Passage linesUntil(String closer, int position) {
            Span lines = assembly.linesUntil(closer, position);
            tokens().reset(0);
            return new Passage(Bytes.wrap(lines.copy()), lines.position());
        }
    }
}
