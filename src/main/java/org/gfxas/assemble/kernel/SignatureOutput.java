package org.gfxas.assemble.kernel;

import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SectionKind;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.parser.DirectiveHandler.FieldSetting;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Operator;

/**
 * Writes what a {@code .gfxas_kernel} stands for: a function, and its descriptor. Each step also gives the expanded
 * source the lines that do the same in LLVM's syntax.
 */
public final class SignatureOutput {
    private static final SectionKind CODE =
            SectionKind.of(".text", Section.PROGBITS, Section.ALLOC | Section.EXECUTE, 0);
    private static final SectionKind DESCRIPTORS = SectionKind.of(".rodata", Section.PROGBITS, Section.ALLOC, 0);

    private final Output output;
    private final SymbolTable symbols;
    private final Listeners listeners;
    private final Descriptors descriptors;

    public SignatureOutput(Output output, SymbolTable symbols, Listeners listeners, Descriptors descriptors) {
        this.output = output;
        this.symbols = symbols;
        this.listeners = listeners;
        this.descriptors = descriptors;
    }

    Output.Cursor cursor() {
        return output.cursor();
    }

    /** Goes to a section of code, unless the current one is such. */
    void enterCode(int position) {
        if (!output.section().isExecutable()) {
            output.moveTo(CODE, position);
            listeners.echo("\t.pushsection .text\n");
        }
    }

    void beginFunction(String name, int position) {
        output.align(KernelDescriptor.ENTRY_ALIGNMENT, position);
        SourceSymbol entry = output.label(name, position);
        String spelled = SignatureSymbols.spell(name);
        if (entry.binding() == null) {
            entry.setBinding(Symbol.Binding.GLOBAL);
            listeners.echo("\t.globl " + spelled + "\n");
        }
        entry.setType(Symbol.Type.FUNC);
        listeners.echo("\t.p2align 8\n\t.type " + spelled + ",@function\n" + spelled + ":\n");
    }

    /** Gives the function its size, which reaches to the end of {@code code}, and goes back to {@code outside}. */
    void endFunction(String name, int position, Output.Cursor code, Output.Cursor outside, int at) {
        output.moveTo(code);
        SourceSymbol entry = symbols.named(name, position);
        entry.setSize(
                new Expression.Binary(Operator.SUBTRACT, output.here(at).reference(at), entry.reference(at), at), at);
        String spelled = SignatureSymbols.spell(name);
        listeners.echo("\t.size " + spelled + ", . - " + spelled + "\n");
        if (!outside.section().isExecutable()) {
            output.moveTo(outside);
            listeners.echo("\t.popsection\n");
        }
    }

    /** By the end of the source every value has its number. */
    long valueOf(FieldSetting setting) {
        return symbols.evaluator().constant(setting.value(), setting.field().directive(), setting.position());
    }

    /** Takes settings whose values are constants. */
    DescriptorBlock descriptor(String name, List<FieldSetting> settings, int position) {
        output.moveTo(DESCRIPTORS, position);
        output.align(KernelDescriptor.ALIGNMENT, position);
        DescriptorBlock block = descriptors.write(name, settings, true, position);
        StringBuilder text = new StringBuilder();
        for (FieldSetting setting : settings) {
            text.append("\t\t" + setting.field().directive() + " " + valueOf(setting) + "\n");
        }
        listeners.echo("\t.section .rodata\n\t.p2align 6\n\t.amdhsa_kernel " + SignatureSymbols.spell(name) + "\n"
                + text + "\t.end_amdhsa_kernel\n");
        return block;
    }
}
