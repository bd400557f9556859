package org.gfxas.assemble.kernel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SectionKind;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.assemble.state.Messages;
import org.gfxas.descriptor.FieldValue;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.diagnostic.Message;
import org.gfxas.document.Mapping;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.parser.DirectiveHandler.FieldSetting;
import org.gfxas.signature.DerivedDescriptor;
import org.gfxas.signature.DerivedMetadata;
import org.gfxas.signature.KernargSegment;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Operator;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Target;

/** One {@code .gfxas_kernel}. Each step also gives the expanded source the lines that do the same in LLVM's syntax. */
final class SignatureKernel {
    private static final SectionKind CODE =
            SectionKind.of(".text", Section.PROGBITS, Section.ALLOC | Section.EXECUTE, 0);
    private static final SectionKind DESCRIPTORS = SectionKind.of(".rodata", Section.PROGBITS, Section.ALLOC, 0);

    private final Output output;
    private final SymbolTable symbols;
    private final Listeners listeners;
    private final Messages messages;
    final String name;
    final KernargSegment segment;
    final int position;
    final List<FieldSetting> settings = new ArrayList<>();
    final CodeObjectVersion version;
    final Map<String, Mapping.Pair> keys = new LinkedHashMap<>();

    private final BankedRegisters registers = new BankedRegisters();
    private final Output.Cursor outside;
    private Output.Cursor code;
    private int waveSize;
    private boolean strayed;
    private final int errorsBefore;

    /** It has ended, and none of its lines has failed. */
    private boolean whole;

    SignatureKernel(
            String name,
            KernargSegment segment,
            CodeObjectVersion version,
            int position,
            Output output,
            SymbolTable symbols,
            Listeners listeners,
            Messages messages) {
        this.output = output;
        this.symbols = symbols;
        this.listeners = listeners;
        this.messages = messages;
        this.name = name;
        this.segment = segment;
        this.version = version;
        this.position = position;
        this.outside = output.cursor();
        this.code = outside;
        this.errorsBefore = messages.errors();
    }

    void begin() {
        if (!outside.section().isExecutable()) {
            output.moveTo(CODE, position);
            code = output.cursor();
            listeners.echo("\t.pushsection .text\n");
        }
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

    void count(MachineCode instruction, int at) {
        requireOwnSection(at);
        registers.add(instruction);
        if (waveSize == 0) {
            waveSize = instruction.waveSize();
        }
    }

    void end(int at) {
        requireOwnSection(at);
        whole = messages.errors() == errorsBefore;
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

    /** Writes the descriptor and returns the metadata. By the end of the source every value has its number. */
    Mapping finish(Descriptors descriptors, KernelKeys values, Target target) {
        List<FieldValue> given = new ArrayList<>();
        List<FieldSetting> lines = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (FieldSetting setting : settings) {
            long value = symbols.evaluator()
                    .constant(setting.value(), setting.field().directive(), setting.position());
            given.add(new FieldValue(setting.field(), value, setting.position(), false));
            lines.add(line(given.get(given.size() - 1), setting.fieldPosition(), text));
        }

        DerivedDescriptor descriptor = new DerivedDescriptor(
                given,
                segment,
                registers.use,
                waveSize == 0 ? target : target.withWaveSize(waveSize),
                version,
                position);
        for (FieldValue value : descriptor.derived()) {
            lines.add(line(value, position, text));
        }
        output.moveTo(DESCRIPTORS, position);
        output.align(KernelDescriptor.ALIGNMENT, position);
        DescriptorBlock block = descriptors.write(name, lines, true, position);
        if (!whole) {
            block.spoil();
        }
        listeners.echo("\t.section .rodata\n\t.p2align 6\n\t.amdhsa_kernel " + SignatureSymbols.spell(name) + "\n"
                + text + "\t.end_amdhsa_kernel\n");
        return DerivedMetadata.kernel(name, segment, descriptor, values.evaluate(keys), position);
    }

    private static FieldSetting line(FieldValue value, int fieldPosition, StringBuilder text) {
        text.append("\t\t" + value.field().directive() + " " + value.value() + "\n");
        return new FieldSetting(value.field(), fieldPosition, new Expression.Constant(value.value()), value.position());
    }

    /** Data may go to other sections in between, but the function is one piece. */
    @SuppressWarnings("ReferenceEquality") // A section is one object.
    private void requireOwnSection(int at) {
        Output.Cursor now = output.cursor();
        if (!strayed && (now.section() != code.section() || now.subsection() != code.subsection())) {
            strayed = true;
            String text = "the section changed inside kernel '" + name + "', whose code must stay in "
                    + code.section().kind().name() + "; go back before this line, or use .pushsection and .popsection";
            messages.report(Message.error(at, text).withNote(position, "the kernel begins here"));
        }
    }
}
