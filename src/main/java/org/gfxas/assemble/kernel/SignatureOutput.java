package org.gfxas.assemble.kernel;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.gfxas.assemble.object.FragmentOffset;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SectionKind;
import org.gfxas.assemble.object.SourceSection;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.LineWriter;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.descriptor.KernelDescriptor;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.isa.RegisterRange;
import org.gfxas.isa.encode.Fixup;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.parser.DirectiveHandler.FieldSetting;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Operator;
import org.gfxas.syntax.SectionFlags;
import org.gfxas.target.CodePadding;
import org.jspecify.annotations.Nullable;

/**
 * Writes what a {@code .gfxas_kernel} stands for: a function, and its descriptor. Each step also gives the expanded
 * source the lines that do the same in LLVM's syntax.
 */
public final class SignatureOutput {
    private static final SectionKind CODE =
            SectionKind.of(".text", Section.PROGBITS, Section.ALLOC | Section.EXECUTE, 0);
    private static final SectionKind DESCRIPTORS = SectionKind.of(".rodata", Section.PROGBITS, Section.ALLOC, 0);

    private static final int LONGEST_LOAD = 8;

    private final Output output;
    private final SymbolTable symbols;
    private final Listeners listeners;
    private final Descriptors descriptors;
    private final LineWriter lines;

    public SignatureOutput(
            Output output, SymbolTable symbols, Listeners listeners, Descriptors descriptors, LineWriter lines) {
        this.lines = lines;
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
        alignEntry(position);
        SourceSymbol entry = output.label(name, position);
        String spelled = SignatureSymbols.spell(name);
        if (entry.binding() == null) {
            entry.setBinding(Symbol.Binding.GLOBAL);
            listeners.echo("\t.globl " + spelled + "\n");
        }
        entry.setType(Symbol.Type.FUNC);
        listeners.echo("\t.p2align 8\n\t.type " + spelled + ",@function\n" + spelled + ":\n");
    }

    /** Loads the words that older firmware has not preloaded, and goes on where newer firmware enters. */
    void prologue(String name, RegisterRange pointer, long firstWord, RegisterRange preloaded, int position) {
        for (int done = 0, count; done < preloaded.count(); done += count) {
            // A load of two words must start at an even register, and a longer one at a multiple of 4.
            int first = preloaded.first() + done;
            count = Math.min(
                    Integer.highestOneBit(preloaded.count() - done),
                    first % 2 != 0 ? 1 : first % 4 != 0 ? 2 : LONGEST_LOAD);
            lines.write(
                    "s_load_dword" + (count == 1 ? " " : "x" + count + " ")
                            + preloaded.part(done, count).spell() + ", " + pointer.spell() + ", "
                            + (firstWord + done) * Integer.BYTES,
                    position);
        }
        String label = ".L" + name + ".preloaded";
        lines.write("s_waitcnt lgkmcnt(0)", position);
        lines.write("s_branch " + SignatureSymbols.spell(label), position);
        alignEntry(position);
        output.label(label, position);
        listeners.echo("\t.p2align 8\n" + SignatureSymbols.spell(label) + ":\n");
    }

    private void alignEntry(int position) {
        listeners.generated(position);
        output.align(KernelDescriptor.ENTRY_ALIGNMENT, position);
    }

    /** Keeps a place for instructions that are known only at the end of the source, as is their text. */
    FragmentOffset reserve(Supplier<String> text, int position) {
        listeners.echoLater(text);
        listeners.generated(position);
        return output.reserve(position);
    }

    /** Fills such a place with instructions of a wave32 kernel. */
    void writeAt(FragmentOffset place, List<String> instructions) {
        for (String instruction : instructions) {
            output.writeAt(place, lines.encode(instruction, place.position()), true);
        }
    }

    /** Null unless it is a branch to a plain symbol. */
    static @Nullable SourceSymbol branchTarget(MachineCode code) {
        Fixup fixup = code.fixup();
        return fixup != null
                        && fixup.kind() == Fixup.Kind.BRANCH
                        && fixup.expression() instanceof Expression.SymbolReference reference
                        && reference.symbol() instanceof SourceSymbol symbol
                ? symbol
                : null;
    }

    boolean branchesTo(MachineCode code, String label) {
        SourceSymbol target = branchTarget(code);
        return target != null && symbols.nameOf(target).equals(label);
    }

    /** Pads the very end of a section. */
    void pad(SourceSection section, CodePadding padding, int position) {
        Output.Cursor before = output.cursor();
        long word = Integer.toUnsignedLong(padding.word());
        output.moveTo(new Output.Cursor(section, section.lastSubsection()));
        output.align(Integer.BYTES, Integer.BYTES, OptionalLong.of(0), 1, position);
        output.align(padding.line(), padding.line(), OptionalLong.of(word), Integer.BYTES, position);
        output.fill(padding.words(), word, Integer.BYTES, position);
        output.moveTo(before);
        String hex = "0x" + Long.toHexString(word);
        listeners.echo("\t.pushsection " + spell(section.kind()) + "\n"
                + (section.lastSubsection() == 0 ? "" : "\t.subsection " + section.lastSubsection() + "\n")
                + "\t.p2align 2, 0\n\t.p2alignl " + Integer.numberOfTrailingZeros(padding.line()) + ", " + hex
                + "\n\t.fill "
                + padding.words() + ", 4, " + hex + "\n\t.popsection\n");
    }

    /** Enough of a section's directive to find it again. */
    private String spell(SectionKind kind) {
        SourceSymbol group = kind.group();
        SourceSymbol linkedTo = kind.linkedTo();
        String name = SignatureSymbols.spell(kind.name());
        if (group == null && linkedTo == null && kind.uniqueId() == SectionKind.SHARED) {
            return name;
        }
        return name + ",\"" + SectionFlags.spell(kind.flags() | (group == null ? 0 : Section.IN_GROUP)) + "\",@progbits"
                + (linkedTo == null ? "" : "," + SignatureSymbols.spell(symbols.nameOf(linkedTo)))
                + (group == null
                        ? ""
                        : "," + SignatureSymbols.spell(symbols.nameOf(group)) + (kind.comdat() ? ",comdat" : ""))
                + (kind.uniqueId() == SectionKind.SHARED ? "" : ",unique," + kind.uniqueId());
    }

    /** Whether nothing has been written since a location. */
    boolean isAt(FragmentOffset location) {
        return output.distanceFrom(location) == 0;
    }

    FragmentOffset location(int position) {
        return output.location(position);
    }

    /** Gives the function its size, which reaches to the end of {@code code}, and goes back to {@code outside}. Returns that end. */
    FragmentOffset endFunction(String name, int position, Output.Cursor code, Output.Cursor outside, int at) {
        output.moveTo(code);
        FragmentOffset end = output.location(at);
        SourceSymbol entry = symbols.named(name, position);
        entry.setSize(
                new Expression.Binary(Operator.SUBTRACT, output.here(at).reference(at), entry.reference(at), at), at);
        String spelled = SignatureSymbols.spell(name);
        listeners.echo("\t.size " + spelled + ", . - " + spelled + "\n");
        if (!outside.section().isExecutable()) {
            output.moveTo(outside);
            listeners.echo("\t.popsection\n");
        }
        return end;
    }

    /** Empty if it waits for the layout. */
    OptionalLong knownValueOf(FieldSetting setting) {
        return symbols.evaluator().known(setting.value(), setting.position());
    }

    /** By the end of the source every value has its number. */
    long valueOf(FieldSetting setting) {
        return symbols.evaluator().constant(setting.value(), setting.field().directive(), setting.position());
    }

    void stateDynamicLds(String name, boolean isAdded, int position) {
        String symbol = Descriptors.DYNAMIC_LDS + name;
        int value = isAdded ? 1 : 0;
        symbols.assign(symbols.intern(symbol), value, true, position);
        listeners.echo("\t.set " + SignatureSymbols.spell(symbol) + ", " + value + "\n");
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
