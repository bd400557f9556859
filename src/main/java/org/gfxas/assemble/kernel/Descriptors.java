package org.gfxas.assemble.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.Messages;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.AddedLds;
import org.gfxas.kernel.Annotations;
import org.gfxas.kernel.Origins;
import org.gfxas.parser.DirectiveHandler.FieldSetting;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Operator;
import org.gfxas.syntax.Scope;

/** Writes each {@code .amdhsa_kernel} block as a symbol and 64 bytes at the current location. */
public final class Descriptors {
    /**
     * With a kernel's name, a symbol that is 1 if the launch adds LDS and 0 if not. It carries {@code .gfxas_dynamic_lds}
     * through the expanded source, since LLVM has no such directive and writes no {@code .L} symbol.
     */
    static final String DYNAMIC_LDS = ".Lgfxas.dynamic_lds.";

    private final SymbolTable symbols;
    private final Output output;
    private final TargetChoice target;
    private final Messages messages;
    private final List<WrittenDescriptor> written = new ArrayList<>();

    private record WrittenDescriptor(SourceSymbol descriptor, SourceSymbol code, DescriptorBlock block) {}

    public Descriptors(SymbolTable symbols, Output output, TargetChoice target, Messages messages) {

        this.symbols = symbols;
        this.output = output;
        this.target = target;
        this.messages = messages;
    }

    DescriptorBlock write(String kernel, List<FieldSetting> settings, boolean complete, int position) {
        DescriptorBlock block =
                new DescriptorBlock(settings, complete, target, symbols.evaluator(), messages, position);
        SourceSymbol code = symbols.named(kernel, position);

        SourceSymbol descriptor = output.label(kernel + KernelDescriptor.SYMBOL_SUFFIX, position);
        declare(descriptor, code, position);
        int at = 0;
        while (at < KernelDescriptor.SIZE) {
            if (at == KernelDescriptor.ENTRY_OFFSET_AT) {
                Expression entry = new Expression.Binary(
                        Operator.SUBTRACT, code.reference("rel64", position), descriptor.reference(position), position);
                output.expression(entry, Long.BYTES, position);
                at += Long.BYTES;
            } else {
                output.expression(block.word(at), Integer.BYTES, position);
                at += Integer.BYTES;
            }
        }
        written.add(new WrittenDescriptor(descriptor, code, block));
        return block;
    }

    /** The descriptor is as visible as its kernel is at this line. The kernel itself must not be preempted. */
    private static void declare(SourceSymbol descriptor, SourceSymbol code, int position) {
        Symbol.Binding binding = code.binding();
        if (binding == null) {
            binding = code.isDefined() ? Symbol.Binding.LOCAL : Symbol.Binding.GLOBAL;
        }
        descriptor.setBinding(binding);
        descriptor.setVisibility(code.visibility());
        descriptor.setType(Symbol.Type.OBJECT);
        descriptor.setSize(new Expression.Constant(KernelDescriptor.SIZE), position);
        if (code.visibility() == Symbol.Visibility.DEFAULT) {
            code.setVisibility(Symbol.Visibility.PROTECTED);
        }
    }

    void finish() {
        for (WrittenDescriptor each : written) {
            each.block().finish();
        }
    }

    void annotate(Annotations annotations) {
        for (WrittenDescriptor each : written) {
            Scope.KnownSymbol stated = symbols.known(symbols.intern(DYNAMIC_LDS + symbols.nameOf(each.code())));
            if (stated != null) {
                annotations.setAddedLds(
                        Objects.requireNonNull(each.descriptor().section()).index(),
                        each.descriptor().offset(),
                        stated.value() == 0 ? AddedLds.NONE : AddedLds.SOME);
            }
        }
    }

    void trace(Origins origins) {
        for (WrittenDescriptor each : written) {
            each.block().trace(each.descriptor(), each.code(), origins);
        }
    }
}
