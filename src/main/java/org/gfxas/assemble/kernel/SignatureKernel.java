package org.gfxas.assemble.kernel;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.state.Messages;
import org.gfxas.descriptor.FieldValue;
import org.gfxas.diagnostic.Message;
import org.gfxas.document.Mapping;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.parser.DirectiveHandler.FieldSetting;
import org.gfxas.signature.DerivedDescriptor;
import org.gfxas.signature.DerivedMetadata;
import org.gfxas.signature.KernargSegment;
import org.gfxas.syntax.Expression;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Target;

/** One {@code .gfxas_kernel}: what its lines declare and use, from which its descriptor and metadata follow. */
final class SignatureKernel {
    private final SignatureOutput output;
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
            SignatureOutput output,
            Messages messages) {
        this.output = output;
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
        output.enterCode(position);
        code = output.cursor();
        output.beginFunction(name, position);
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
        output.endFunction(name, position, code, outside, at);
    }

    /** Writes the descriptor and returns the metadata. */
    Mapping finish(KernelKeys values, Target target) {
        List<FieldValue> given = new ArrayList<>();
        List<FieldSetting> lines = new ArrayList<>();
        for (FieldSetting setting : settings) {
            long value = output.valueOf(setting);
            given.add(new FieldValue(setting.field(), value, setting.position(), false));
            lines.add(line(given.get(given.size() - 1), setting.fieldPosition()));
        }

        DerivedDescriptor descriptor = new DerivedDescriptor(
                given,
                segment,
                registers.use,
                waveSize == 0 ? target : target.withWaveSize(waveSize),
                version,
                position);
        for (FieldValue value : descriptor.derived()) {
            lines.add(line(value, position));
        }
        DescriptorBlock block = output.descriptor(name, lines, position);
        if (!whole) {
            block.spoil();
        }
        return DerivedMetadata.kernel(name, segment, descriptor, values.evaluate(keys), position);
    }

    private static FieldSetting line(FieldValue value, int fieldPosition) {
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
