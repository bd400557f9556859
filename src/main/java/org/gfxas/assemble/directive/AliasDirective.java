package org.gfxas.assemble.directive;

import java.util.List;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.assemble.state.RegisterAliases;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.NamedRegister;
import org.gfxas.isa.RegisterFile;
import org.gfxas.isa.RegisterRange;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/** {@code .gfxas_reg NAME, REGISTER}. Any run of registers can have a name, also one that is no tuple. */
public final class AliasDirective implements DirectiveFamily {
    private static final String WANTED = "a register, such as v4 or s[4:5]";

    private final Operands operands;
    private final Tokens tokens;
    private final Names names;
    private final RegisterAliases aliases;
    private final TargetChoice target;

    public AliasDirective(Operands operands, Names names, RegisterAliases aliases, TargetChoice target) {
        this.operands = operands;
        this.names = names;
        this.aliases = aliases;
        this.target = target;
        tokens = operands.tokens();
    }

    @Override
    public List<String> names() {
        return List.of(".gfxas_reg");
    }

    @Override
    public boolean isEchoed(String directive) {
        return false;
    }

    @Override
    public void run(String directive, int position) {
        InstructionSet set = InstructionSet.of(target.get(position).processor().canonicalName());
        if (tokens.kind() != Token.NAME) {
            throw tokens.unexpected("a name for the register");
        }
        String name = tokens.text();
        aliases.requireFree(name, set, tokens.position());
        tokens.advance();
        aliases.substitute();
        tokens.expect(',', "','");
        aliases.define(
                name,
                read(set),
                aliases.ids().isEmpty() ? null : aliases.ids().get(0).id());
    }

    @Override
    public void finish() {
        aliases.finish();
    }

    private RegisterRange read(InstructionSet set) {
        int position = tokens.position();
        String word = tokens.kind() == Token.NAME ? names.text(tokens.name()) : "";
        NamedRegister named = set.register(word);
        int digits = RegisterFile.startOfNumber(word);
        RegisterFile file = RegisterFile.withPrefix(word.substring(0, digits));
        if (named != null) {
            tokens.advance();
            return new RegisterRange(null, 0, Math.max(named.width(), 1), word);
        } else if (file == null || (digits == word.length()) != (tokens.peek(1) == '[')) {
            throw tokens.unexpected(WANTED);
        }
        tokens.advance();
        long first = RegisterFile.numberIn(word, digits);
        long last = first;
        if (tokens.accept('[')) {
            first = operands.constant("a register's number");
            last = tokens.accept(':') ? operands.constant("a register's number") : first;
            tokens.expect(']', "']'");
        }
        if (first < 0 || last < first || last >= set.get(file.count())) {
            throw new SourceError(
                    position,
                    last < first
                            ? "the first register, " + first + ", is above the last, " + last
                            : file.describeLimit(set));
        }
        return RegisterRange.of(file, (int) first, (int) (last - first + 1));
    }
}
