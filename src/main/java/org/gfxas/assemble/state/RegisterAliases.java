package org.gfxas.assemble.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.descriptor.EntryValue;
import org.gfxas.diagnostic.AliasUses;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Keyword;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterRange;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * The names that a source has given to registers. They are replaced in a statement's tokens before anything reads it, so
 * they work in every kind of operand, and the encoder knows nothing of them:
 *
 * <pre>
 * .gfxas_reg sum, v[4:7]
 * v_add_f32 sum[0], -sum[N+1], v9     becomes     v_add_f32 v4, -v6, v9
 * </pre>
 */
public final class RegisterAliases {
    /** What a name stands for. One for a value at entry finds its register at the first use. */
    public interface Binding {
        RegisterRange resolve(int position);

        /** Null unless it stands for an id of the work-item or the work-group. */
        @Nullable
        EntryValue id();
    }

    private static final List<String> HALVES = List.of(".l", ".h");

    private final Names names;
    private final SymbolTable symbols;
    private final Operands operands;
    private final Tokens tokens;
    private final AliasUses uses;

    /** Empty until there is one. */
    private @Nullable Alias[] byName = {};

    /** What the names of the open kernel have hidden; null outside a kernel. */
    private @Nullable List<Hidden> hidden;

    /** For each file, one past the highest register that has got a name in the open kernel. */
    private final Map<RegisterFile, Integer> ends = new EnumMap<>(RegisterFile.class);

    /** What the names that were given outside any kernel stand for. */
    private final Map<String, RegisterRange> outer = new HashMap<>();

    private final List<IdUse> ids = new ArrayList<>();

    /** The first use of each name for a value at entry. */
    private final Map<Integer, Integer> entryUses = new LinkedHashMap<>();

    private static final class Alias {
        final String name;
        final Binding binding;
        final String half;
        AliasUses.@Nullable Alias alias;

        Alias(String name, Binding binding, String half) {
            this.name = name;
            this.binding = binding;
            this.half = half;
        }
    }

    private record Hidden(int name, @Nullable Alias alias) {}

    private record Fixed(RegisterRange registers, @Nullable EntryValue id) implements Binding {
        @Override
        public RegisterRange resolve(int position) {
            return registers;
        }
    }

    public RegisterAliases(Names names, SymbolTable symbols, Operands operands, AliasUses uses) {
        this.names = names;
        this.symbols = symbols;
        this.operands = operands;
        this.uses = uses;
        tokens = operands.tokens();
    }

    /** Names that are defined from here on end with {@link #closeScope}. */
    public void openScope() {
        closeScope();
        hidden = new ArrayList<>();
        ends.clear();
    }

    public int endInScope(RegisterFile file) {
        return ends.getOrDefault(file, 0);
    }

    /** The registers of a file that have a name from outside any kernel. */
    public BitSet namedOutside(RegisterFile file) {
        BitSet named = new BitSet();
        for (RegisterRange registers : outer.values()) {
            if (registers.file() == file) {
                named.set(registers.first(), registers.first() + registers.count());
            }
        }
        return named;
    }

    /** The ids among the names that {@link #substitute} replaced last. The list is reused. */
    public List<IdUse> ids() {
        return ids;
    }

    public void closeScope() {
        for (int i = hidden == null ? -1 : hidden.size() - 1; hidden != null && i >= 0; i--) {
            byName[hidden.get(i).name] = hidden.get(i).alias;
        }
        hidden = null;
    }

    /** Throws unless an operand could mean nothing else by the name. */
    public void requireFree(String name, InstructionSet set, int position) {
        Keyword keyword = set.keyword(name);
        if (RegisterFile.withPrefix(name) != null) {
            throw new SourceError(
                    position, "'" + name + "[0]' is a register already, so '" + name + "' is no free name");
        }
        String taken = RegisterFile.isNumberedRegister(name) || set.register(name) != null
                ? "a register"
                : name.equals("off") || (keyword != null && keyword.standsAlone())
                        ? "a word of the instruction syntax"
                        : isSymbol(names.intern(name)) ? "a symbol" : null;
        if (taken != null) {
            throw new SourceError(position, "'" + name + "' is " + taken + " already; choose another name");
        }
    }

    /** A second name for an id stands for that id too. */
    public void define(String name, RegisterRange registers, @Nullable EntryValue id) {
        if (hidden == null) {
            outer.put(name, registers);
        }
        RegisterFile file = registers.file();
        if (file != null) {
            ends.put(file, Math.max(endInScope(file), registers.first() + registers.count()));
        }
        put(name, new Alias(name, new Fixed(registers, id), ""));
        for (String half : HALVES) {
            boolean hasHalves = registers.file() == RegisterFile.VGPR && registers.count() == 1;
            put(name + half, hasHalves ? new Alias(name, new Fixed(registers, id), half) : null);
        }
    }

    public void define(String name, Binding binding) {
        put(name, new Alias(name, binding, ""));
    }

    /** Replaces the names after the cursor, which stays where it is. A symbol wins over a value at entry. */
    public void substitute() {
        if (byName.length == 0) {
            return;
        }
        ids.clear();
        int mark = tokens.mark();
        int start = tokens.position();
        int brackets = 0;
        int before = Token.END;
        for (tokens.advance(); !tokens.atEnd(); ) {
            int name = tokens.kind() == Token.NAME ? tokens.name() : byName.length;
            Alias alias = name < byName.length ? byName[name] : null;
            // As in offset:4, dst_sel:DWORD, hwreg(...) and table@rel32@lo.
            boolean isOtherWord = ((tokens.peek(1) == ':' || before == ':') && brackets == 0)
                    || tokens.peek(1) == '('
                    || tokens.peek(1) == '@';
            before = tokens.kind();
            if (alias != null && !isOtherWord && !yieldsToSymbol(alias, name)) {
                EntryValue id = alias.binding.id();
                if (id != null) {
                    ids.add(new IdUse(id, tokens.mark() == mark + 1, tokens.position()));
                }
                replace(alias, start);
            } else {
                refuseAsNumber();
                brackets += tokens.kind() == '[' ? 1 : tokens.kind() == ']' ? -1 : 0;
                tokens.advance();
            }
        }
        tokens.reset(mark);
    }

    /** Throws if a name was taken for a value at entry, and a later line has made it a symbol. */
    public void finish() {
        for (Map.Entry<Integer, Integer> use : entryUses.entrySet()) {
            if (isSymbol(use.getKey())) {
                throw new SourceError(
                        use.getValue(),
                        "'" + names.text(use.getKey()) + "' is a register here, and a symbol further on; define the"
                                + " symbol first, or give it another name");
            }
        }
    }

    private boolean yieldsToSymbol(Alias alias, int name) {
        boolean given = alias.binding instanceof Fixed;
        if (given && isSymbol(name)) {
            throw new SourceError(
                    tokens.position(), "'" + alias.name + "' names both a register and a symbol; rename one of them");
        } else if (!given && !isSymbol(name)) {
            entryUses.putIfAbsent(name, tokens.position());
        }
        return isSymbol(name);
    }

    /** Those who come from {@code .set tid, 0} go on writing {@code v[tid]}. */
    private void refuseAsNumber() {
        if (tokens.kind() == Token.NAME && tokens.peek(1) == '[' && tokens.peek(2) == Token.NAME) {
            int name = tokens.peekName(2);
            Alias alias = name < byName.length ? byName[name] : null;
            if (alias != null && !isSymbol(name) && RegisterFile.withPrefix(tokens.text()) != null) {
                throw new SourceError(
                        tokens.position(),
                        "'" + alias.name + "' is a register, not its number; write it without " + tokens.text()
                                + "[...]");
            }
        }
    }

    private boolean isSymbol(int name) {
        SourceSymbol symbol = symbols.find(name);
        return symbol != null && symbol.isDefined();
    }

    private void put(String text, @Nullable Alias alias) {
        int name = names.intern(text);
        byName = name < byName.length ? byName : Arrays.copyOf(byName, 2 * names.count());
        if (hidden != null) {
            hidden.add(new Hidden(name, byName[name]));
        }
        byName[name] = alias;
    }

    private void replace(Alias alias, int statement) {
        int mark = tokens.mark();
        RegisterRange whole = alias.binding.resolve(tokens.position());
        tokens.advance();
        RegisterRange registers = alias.half.isEmpty() && tokens.kind() == '[' ? readPart(alias, whole) : whole;
        RegisterFile file = whole.file();
        Tokens.Splice splice = tokens.splice(mark, registers.spell() + alias.half);
        if (file == null) {
            splice.add(Token.NAME, names.intern(registers.ownName()));
        } else {
            splice.add(Token.NAME, names.intern(file.prefix())).add('[', 0).add(Token.INTEGER, registers.first());
            splice.add(':', 0)
                    .add(Token.INTEGER, registers.first() + registers.count() - 1L)
                    .add(']', 0);
            if (alias.alias == null) {
                alias.alias = new AliasUses.Alias(alias.name, file.prefix(), whole.first(), whole.count());
            }
            uses.add(statement, tokens.endOfStatement(), alias.alias);
        }
        if (!alias.half.isEmpty()) {
            splice.add(Token.NAME, names.intern(alias.half));
        }
    }

    private RegisterRange readPart(Alias alias, RegisterRange whole) {
        tokens.advance();
        int position = tokens.position();
        long first = operands.constant("the number of a part");
        long last = tokens.accept(':') ? operands.constant("the number of a part") : first;
        tokens.expect(']', "']'");
        if (first < 0 || last < first || last >= whole.count()) {
            String parts = whole.count() == 1 ? "only the part 0" : "the parts 0 to " + (whole.count() - 1);
            throw new SourceError(
                    position,
                    "'" + alias.name + "' is " + whole.spell() + ", so it has " + parts + ", and not " + first
                            + (last == first ? "" : " to " + last));
        }
        return whole.part((int) first, (int) (last - first + 1));
    }
}
