package org.gfxas.assemble.kernel;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SourceSection;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.PredefinedSymbols;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.HeaderField;
import org.gfxas.descriptor.KernelHeader;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.Symbol;
import org.gfxas.kernel.Origins;
import org.gfxas.parser.DirectiveHandler.Assignment;
import org.gfxas.target.Target;

/** Writes the kernels of code object v2: the symbol of {@code .amdgpu_hsa_kernel}, and the header that it names. */
public final class HeaderBlocks {
    private final SymbolTable symbols;
    private final Output output;
    private final TargetChoice choice;
    private final PredefinedSymbols predefined;
    private final Reporter reporter;
    private final List<SourceSymbol> kernels = new ArrayList<>();
    private final List<WrittenHeader> written = new ArrayList<>();

    private record WrittenHeader(SourceSymbol start, Map<DescriptorField, Integer> positions, int position) {}

    public HeaderBlocks(
            SymbolTable symbols, Output output, TargetChoice choice, PredefinedSymbols predefined, Reporter reporter) {
        this.symbols = symbols;
        this.output = output;
        this.choice = choice;
        this.predefined = predefined;
        this.reporter = reporter;
    }

    void declare(String kernel, int position) {
        SourceSymbol symbol = symbols.named(kernel, position);
        symbol.setType(Symbol.Type.HSA_KERNEL);
        kernels.add(symbol);
        predefined.startKernel();
    }

    void write(List<Assignment> assignments, int position) {
        Target target = choice.get(position);
        Map<HeaderField, Long> values = new EnumMap<>(HeaderField.class);
        Map<DescriptorField, Integer> positions = new EnumMap<>(DescriptorField.class);
        for (Assignment assignment : assignments) {
            check(assignment, target);
            values.put(assignment.field(), assignment.value());
            Optional<DescriptorField> successor = assignment.field().successor();
            if (successor.isPresent()) {
                positions.put(successor.get(), assignment.position());
            }
        }
        written.add(new WrittenHeader(output.here(position), positions, position));
        output.bytes(KernelHeader.of(values, target).bytes().toArray(), position);
    }

    private void check(Assignment assignment, Target target) {
        HeaderField field = assignment.field();
        long value = assignment.value();
        String stated = field.key() + " is " + value;
        boolean namesWaveSize = field == HeaderField.ENABLE_WAVEFRONT_SIZE32
                || (field == HeaderField.WAVEFRONT_SIZE && (value == 5 || value == 6));
        if (value != 0 && !field.existsOn(target.processor())) {
            reporter.report(Message.error(
                    assignment.position(), target.processor() + " has no " + field.key() + "; remove it"));
        } else if (!field.fits(value)) {
            reporter.report(Message.of(
                    Check.VALUE_RANGE, assignment.position(), stated + ", but must be 0 to " + field.mask()));
        } else if (namesWaveSize && (value & field.mask()) != field.defaultValue(target)) {
            reporter.report(Message.error(
                    assignment.position(),
                    stated + ", but the code is assembled for wave" + target.waveSize() + ", which needs "
                            + field.defaultValue(target)));
        }
    }

    /** A header belongs to the kernel whose symbol lies at its start. */
    void trace(Origins origins) {
        for (WrittenHeader header : written) {
            define(header.start(), header.position(), header.positions(), origins);
        }
        for (SourceSymbol symbol : kernels) {
            SourceSection section = symbol.section();
            if (section != null) {
                Origins.Definition header = origins.kernel(section.index(), symbol.offset());
                int position = header.descriptor() == Message.NOWHERE ? symbol.position() : header.descriptor();
                define(symbol, position, header.fields(), origins);
            }
        }
    }

    private static void define(
            SourceSymbol start, int position, Map<DescriptorField, Integer> fields, Origins origins) {
        origins.addKernel(
                Objects.requireNonNull(start.section()).index(),
                start.offset(),
                new Origins.Definition(position, fields, start.position()));
    }
}
