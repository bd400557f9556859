package org.gfxas.assemble.object;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Leb128;
import org.gfxas.elf.RelocationType;
import org.gfxas.elf.Section;
import org.gfxas.elf.Symbol;
import org.gfxas.isa.Operation;
import org.gfxas.isa.encode.Fixup;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.kernel.Damage;
import org.gfxas.kernel.InstructionTable;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.WordLine;
import org.jspecify.annotations.Nullable;

/** Appends to the current section. Numbers are little-endian, and a width is a count of bytes. */
public final class Output {
    private static final int WORD = 4;

    /** Longer runs of one value are kept as a count until the end. */
    private static final int LONGEST_WRITTEN_FILL = 4096;

    /** A place to write: the end of a subsection. */
    public record Cursor(SourceSection section, int subsection) {}

    private final SymbolTable symbols;
    private final Names names;
    private final Sections sections;
    private final List<Patch.RelocationRequest> requests = new ArrayList<>();
    private final Damage damage = new Damage();
    private @Nullable List<SourceSymbol> addressSignificant;
    private Cursor cursor;
    private List<Fragment> fragments;
    private Fragment fragment;
    private long contents;
    private int instructions;

    /** The end of the last instruction that reads the program counter, until that has its label. */
    private @Nullable FragmentOffset programCounter;

    public Output(Names names, SymbolTable symbols) {
        this.symbols = symbols;
        this.names = names;
        this.sections = new Sections(names, symbols);
        SectionKind code = SectionKind.of(".text", Section.PROGBITS, Section.ALLOC | Section.EXECUTE, 0);
        SourceSection text = sections.get(code, Message.NOWHERE);
        text.requireAlignment(WORD);
        cursor = new Cursor(text, 0);
        fragments = text.subsection(0);
        fragment = fragments.get(0);
    }

    public Sections sections() {
        return sections;
    }

    public SourceSection section() {
        return cursor.section();
    }

    /** Where the next byte goes; {@link #moveTo} comes back to it. */
    public Cursor cursor() {
        return cursor;
    }

    public void moveTo(Cursor other) {
        cursor = other;
        fragments = other.section().subsection(other.subsection());
        if (fragments.isEmpty()) {
            symbols.countRecords(1, other.section().position);
            fragments.add(new Fragment(other.section(), sections.newRun(), 0));
        }
        fragment = fragments.get(fragments.size() - 1);
    }

    /** Moves to the end of a section, which is made if there is none. */
    public SourceSection moveTo(SectionKind kind, int position) {
        moveTo(new Cursor(sections.get(kind, position), 0));
        return section();
    }

    /** Defines a name as the current location. */
    public SourceSymbol label(int name, int position) {
        SourceSymbol symbol = symbols.define(name, false, position);
        symbols.listener().labelDefined(name, position);
        if ((section().kind().flags() & Section.TLS) != 0) {
            symbol.setType(Symbol.Type.TLS);
        }
        if (damage.includes(Damage.Kind.ANYTHING)) {
            fragment.addHole(fragment.size);
        }
        return place(symbol);
    }

    public SourceSymbol label(String name, int position) {
        return label(names.intern(name), position);
    }

    /** Defines a name as the address that the last instruction to read the program counter gets. Returns how far back that is. */
    public int labelProgramCounter(int name, int position) {
        int back = programCounter == null ? -1 : (int) distanceFrom(programCounter);
        if (back < 0) {
            throw new SourceError(position, "put this line directly after its s_getpc_b64 or s_add_pc_i64");
        }
        programCounter = null;
        label(name, position).value -= back;
        return back;
    }

    /** A label with no name at the current location. */
    public SourceSymbol here(int position) {
        return place(symbols.temporary(position));
    }

    /** Defines a symbol from {@link SymbolTable#temporary} as the current location. */
    public SourceSymbol place(SourceSymbol symbol) {
        symbol.kind = SourceSymbol.Kind.LABEL;
        symbol.fragment = fragment;
        symbol.value = fragment.size;
        symbol.alignments = fragment.alignments;
        return symbol;
    }

    public void instruction(MachineCode code, boolean wave32, int position) {
        Fragment into = fragment;
        int words = code.wordCount();
        int at = into.extend(words * WORD);
        for (int i = 0; i < words; i++) {
            into.putWord(at + i * WORD, code.word(i));
        }
        into.noteInstruction(InstructionTable.tag(at, wave32), position);
        Limit.INSTRUCTIONS.enforce(++instructions, position);
        Operation operation = code.form().instruction().operation();
        if (operation == Operation.GET_PC || operation == Operation.ADD_TO_PC) {
            programCounter = location(position);
        }
        Fixup fixup = code.fixup();
        if (fixup != null) {
            defer(fixup, at);
        }
    }

    /** Leaves room for a nop after the branch just written, in case its offset turns out to be 0x3f. */
    public void guardBranch(Fixup branch) {
        endFragment(new Gap.BranchGuard(branch.expression(), branch.position()));
    }

    /** Writes the low bytes of a value. */
    public void number(long value, int width, int position) {
        int at = extend(width, position);
        ByteSink.put(fragment.bytes, at, value, width);
    }

    public void bytes(byte[] bytes, int position) {
        int at = extend(bytes.length, position);
        System.arraycopy(bytes, 0, fragment.bytes, at, bytes.length);
    }

    /** Notes that a line of {@code .long} starts here, since its words may be instructions. */
    public void noteWords(int position) {
        fragment.noteInstruction(InstructionTable.tag(fragment.size, false), InstructionTable.asWords(position));
    }

    /** Writes a whole such line. */
    public void words(WordLine line) {
        noteWords(line.position());
        int at = extend(line.count() * WORD, line.position());
        for (int i = 0; i < line.count(); i++) {
            fragment.putWord(at + i * WORD, line.words()[i]);
        }
    }

    /** The current location. */
    public FragmentOffset location(int position) {
        return new FragmentOffset(fragment, fragment.size, position);
    }

    /** The bytes from a location to the current one; negative if a gap lies between, or the location is elsewhere. */
    @SuppressWarnings("ReferenceEquality") // A fragment is a place, not a value.
    public long distanceFrom(FragmentOffset location) {
        return location.fragment == fragment ? fragment.size - location.inFragment : -1;
    }

    /** Keeps a place for bytes of a length that is not known yet. */
    public FragmentOffset reserve(int position) {
        FragmentOffset location = location(position);
        fill(new Expression.Constant(0), 0, 1, position);
        return location;
    }

    /** Fills a place that {@link #reserve} has kept. */
    public void writeAt(FragmentOffset location, byte[] bytes) {
        contents += bytes.length;
        Limit.CONTENTS.enforce(contents, location.position);
        int at = location.fragment.extend(bytes.length);
        System.arraycopy(bytes, 0, location.fragment.bytes, at, bytes.length);
    }

    /** The same with an instruction, which follows those that were written there before. */
    public void writeAt(FragmentOffset location, MachineCode code, boolean wave32) {
        Fragment current = fragment;
        fragment = location.fragment;
        instruction(code, wave32, location.position);
        fragment = current;
    }

    /** Writes an expression's value at the end of the source, or a relocation if it has none by then. */
    public void expression(Expression expression, int width, int position) {
        if (expression instanceof Expression.Constant constant) {
            number(constant.value(), width, position);
        } else {
            defer(new Patch(Patch.Purpose.DATA, fragment, extend(width, position), width, expression, position));
        }
    }

    public void leb128(Expression expression, boolean signed, int position) {
        OptionalLong value = symbols.evaluator().known(expression, position);
        if (value.isPresent()) {
            int length = Leb128.length(value.getAsLong(), signed);
            int at = extend(length, position);
            Leb128.write(value.getAsLong(), signed, fragment.bytes, at, length);
        } else {
            symbols.use(expression, position);
            endFragment(new Gap.VariableLength(expression, signed, position));
        }
    }

    /** Writes copies of a value; the count is not negative. */
    public void fill(long count, long pattern, int width, int position) {
        Limit limit = section().isZeroFilled() ? Limit.ZERO_FILLED : Limit.CONTENTS;
        if (count > limit.most() / width) {
            throw new SourceError(limit.message(position));
        }
        long size = count * width;
        if (size <= LONGEST_WRITTEN_FILL) {
            int at = extend((int) size, position);
            Gap.repeat(fragment.bytes, at, (int) size, pattern, width);
        } else {
            endFragment(new Gap.Fill(new Expression.Constant(count), pattern, width, position), size);
        }
    }

    /** The same, with a count that is known only at the end of the source. */
    public void fill(Expression count, long pattern, int width, int position) {
        symbols.use(count, position);
        endFragment(new Gap.Fill(count, pattern, width, position));
    }

    /** Pads to a multiple of a power of two with zeros, in code too. */
    public void alignWithZeros(long boundary, int position) {
        align(boundary, boundary, OptionalLong.of(0), 1, position);
    }

    /** Pads to a multiple of a power of two: code with nops, and data with zeros. */
    public void align(long boundary, int position) {
        align(boundary, boundary, OptionalLong.empty(), 1, position);
    }

    /** Pads to a multiple of a power of two, unless that takes more than {@code most} bytes. Code gets nops by default. */
    public void align(long boundary, long most, OptionalLong pattern, int width, int position) {
        section().requireAlignment(boundary);
        if (boundary > WORD && section().isExecutable()) {
            section().alignments.add(new FragmentOffset(fragment, fragment.size, position));
        }
        Gap gap = new Gap.Alignment(boundary, most, pattern, width, section().isExecutable(), position);
        if (!isOffsetKnown()) {
            endFragment(gap);
            return;
        }
        fragment.alignments++;
        long size = gap.size(fragment.end());
        if (size <= LONGEST_WRITTEN_FILL) {
            gap.verify(fragment, symbols.evaluator());
            int at = extend((int) size, position);
            gap.write(fragment.bytes, at, (int) size);
        } else {
            endFragment(gap, size);
        }
    }

    /**
     * Aligns the bytes from here to a label by their size, with a fill byte or else with nops.
     *
     * @return gives the boundary, once the source has ended
     */
    public LongSupplier alignBySize(long preferred, SourceSymbol end, OptionalLong fill, int position) {
        Gap.PreferredAlignment gap = new Gap.PreferredAlignment(preferred, end, fill, position);
        endFragment(gap);
        return gap;
    }

    /** Pads up to an offset in the section. */
    public void advanceTo(Expression destination, int pattern, int position) {
        symbols.use(destination, position);
        endFragment(new Gap.Origin(destination, pattern, position));
    }

    public void relocation(Expression offset, RelocationType type, Expression target, int position) {
        symbols.use(offset, position);
        symbols.use(target, position);
        requests.add(new Patch.RelocationRequest(section(), offset, type, target, position));
    }

    /** Asks for a table of the symbols whose addresses matter. */
    public void listSignificantAddresses() {
        if (addressSignificant == null) {
            addressSignificant = new ArrayList<>();
        }
    }

    public void addSignificantAddress(SourceSymbol symbol, int position) {
        if (addressSignificant != null) {
            symbols.countRecords(1, position);
            addressSignificant.add(symbol);
        }
    }

    /** Notes that the current line has failed. */
    public void addDamage(Damage.Kind kind) {
        // The distance between labels in data is a usual way to get a size.
        damage.add(kind == Damage.Kind.BYTES && !section().isExecutable() ? Damage.Kind.ANYTHING : kind);
        if (kind != Damage.Kind.DECLARATION) {
            fragment.addHole(fragment.size);
        }
    }

    /** It gets its holes only when the object is built, since their offsets wait for the layout. */
    public Damage damage() {
        return damage;
    }

    @Nullable
    List<SourceSymbol> significantAddresses() {
        return addressSignificant;
    }

    List<Patch.RelocationRequest> requests() {
        return requests;
    }

    private boolean isOffsetKnown() {
        return cursor.subsection() == 0 && fragment.run == fragments.get(0).run;
    }

    private int extend(int count, int position) {
        contents += count;
        Limit.CONTENTS.enforce(contents, position);
        return fragment.extend(count);
    }

    private void defer(Fixup fixup, int instruction) {
        int width = fixup.kind().width();
        Patch.Purpose use = fixup.kind() == Fixup.Kind.BRANCH
                ? Patch.Purpose.BRANCH
                : fixup.kind().isInline() ? Patch.Purpose.INLINE : Patch.Purpose.LITERAL;
        defer(new Patch(use, fragment, instruction + fixup.offset(), width, fixup.expression(), fixup.position()));
    }

    private void defer(Patch patch) {
        symbols.use(patch.expression(), patch.position());
        section().patches.add(patch);
    }

    private void endFragment(Gap gap) {
        startFragment(gap, new Fragment(section(), sections.newRun(), 0));
    }

    private void endFragment(Gap gap, long knownSize) {
        startFragment(gap, new Fragment(section(), fragment.run, fragment.end() + knownSize));
    }

    private void startFragment(Gap gap, Fragment next) {
        symbols.countRecords(1, gap.position);
        fragment.gap = gap;
        next.alignments = fragment.alignments;
        fragments.add(next);
        fragment = next;
    }
}
