package org.gfxas.assemble;

import java.util.Optional;
import org.gfxas.assemble.directive.Assignments;
import org.gfxas.assemble.directive.DataDirectives;
import org.gfxas.assemble.macro.Macros;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.source.SourceStack;
import org.gfxas.assemble.state.BlockInterpreter;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.assemble.state.RegisterAliases;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.Spelling;
import org.gfxas.kernel.Damage;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;
import org.gfxas.syntax.WordLine;
import org.jspecify.annotations.Nullable;

/** The main loop: tells what kind each statement is, hands it on, and goes on after an error. */
final class StatementReader implements BlockInterpreter {
    private final SourceStack input;
    private final Macros macros;
    private final Listeners listeners;
    private final Tokens tokens;
    private final Names names;
    private final DirectiveTable directives;
    private final Assignments assignments;
    private final InstructionReader instructions;
    private final RegisterAliases aliases;
    private final LabelReader labels;
    private final ErrorRecovery recovery;
    private final Output output;
    private final WordLine wordLine = new WordLine();
    private final int wordDirective;

    /** What is damaged if the current statement fails. */
    private Damage.Kind atStake = Damage.Kind.ANYTHING;

    StatementReader(
            SourceStack input,
            DirectiveTable directives,
            Macros macros,
            Assignments assignments,
            InstructionReader instructions,
            RegisterAliases aliases,
            LabelReader labels,
            Listeners listeners,
            ErrorRecovery recovery) {
        this.input = input;
        this.macros = macros;
        this.listeners = listeners;
        this.tokens = input.tokens();
        this.names = input.names();
        this.directives = directives;
        this.assignments = assignments;
        this.instructions = instructions;
        this.aliases = aliases;
        this.labels = labels;
        this.recovery = recovery;
        this.output = recovery.output();
        this.wordDirective = names.intern(WordLine.DIRECTIVE);
    }

    void readAll() {
        boolean more = true;
        while (more) {
            more = readOne();
        }
    }

    /** A method of its own is compiled long before the loop around it would be. */
    private boolean readOne() {
        int errors = recovery.count();
        atStake = Damage.Kind.ANYTHING;
        try {
            if (!input.next()) {
                return false;
            }
            while (tokens.peek(1) == ':') {
                labels.read(tokens);
            }
            if (!tokens.atEnd()) {
                statement();
            }
        } catch (SourceError e) {
            recovery.report(e, tokens);
        }
        recovery.account(errors, atStake);
        return true;
    }

    @Override
    public boolean isAssignment() {
        DirectiveTable.Entry entry = leadingDirective();
        return tokens.peek(1) == '=' || (entry != null && entry.family() instanceof Assignments);
    }

    @Override
    public boolean runInBlock() {
        if (tokens.kind() != Token.NAME && tokens.kind() != Token.STRING) {
            return false;
        }
        DirectiveTable.Entry entry = leadingDirective();
        boolean allowed = tokens.peek(1) == '='
                || macros.isCallable(tokens.name())
                || (entry != null && entry.family().worksInBlocks(entry.directive()));
        int errors = recovery.count();
        Damage.Kind ofBlock = atStake;
        try {
            if (allowed) {
                refuseMove();
                statement();
            }
        } catch (SourceError e) {
            recovery.report(e, tokens);
        }
        recovery.account(errors, Damage.Kind.ANYTHING);
        atStake = ofBlock;
        return allowed;
    }

    /** A block's bytes are written when it closes, so padding would land before them. */
    private void refuseMove() {
        if (isAssignment() && assignments.movesLocation()) {
            throw new SourceError(
                    tokens.position(),
                    "the current location cannot move inside a block; put this line before the block or after it");
        }
    }

    private DirectiveTable.@Nullable Entry leadingDirective() {
        return tokens.kind() == Token.NAME ? directives.find(tokens.name()) : null;
    }

    private void statement() {
        int name = tokens.kind() == Token.NAME ? tokens.name() : quotedName();
        if (tokens.peek(1) == '=') {
            assignment(name);
        } else if (!macros.call(name)) {
            if (tokens.source()[tokens.start()] == '.') {
                directive(name);
            } else {
                instruction(name);
            }
        }
    }

    private void instruction(int name) {
        int position = tokens.position();
        atStake = Damage.Kind.BYTES;
        try {
            aliases.substitute();
            instructions.assemble();
        } catch (SourceError e) {
            throw e.message().position() == position ? unknownWord(e.message(), name) : aliases.explain(e);
        }
    }

    /** The word may be a macro's name, mistyped. */
    private SourceError unknownWord(Message error, int name) {
        Message explained = macros.withSuggestion(error, name);
        if (explained.notes().size() > error.notes().size()) {
            atStake = Damage.Kind.ANYTHING;
        }
        return new SourceError(explained);
    }

    private int quotedName() {
        if (tokens.kind() != Token.STRING) {
            throw tokens.unexpected("an instruction, a directive or a label");
        }
        return tokens.name();
    }

    private void assignment(int name) {
        int position = tokens.position();
        listeners.statement();
        tokens.advance();
        tokens.advance();
        assignments.assign(name, true, position);
    }

    private void directive(int name) {
        int position = tokens.position();
        DirectiveTable.Entry entry = directives.find(name);
        if (entry == null) {
            throw unknownDirective(name, position);
        }
        atStake = entry.damageOnError();
        boolean words = entry.family() instanceof DataDirectives data && data.writesCode(entry.directive());
        if (words) {
            instructions.beforeWords();
        }
        if (entry.echoed()) {
            listeners.statement();
        }
        tokens.advance();
        entry.family().run(entry.directive(), position);
        tokens.expectEnd();
        if (words) {
            instructions.afterWords();
            readMoreWords(name);
        }
    }

    /**
     * After one {@code .long} in code, the next can be no macro, and goes to the same section. Whoever else must see each line, such
     * as repair, {@code -E} or {@code -g}, has a listener.
     */
    private void readMoreWords(int directive) {
        if (directive == wordDirective && listeners.isEmpty()) {
            while (input.nextWords(wordLine)) {
                output.words(wordLine);
            }
        }
    }

    private SourceError unknownDirective(int name, int position) {
        String word = names.text(name);
        Optional<String> nearest = Spelling.nearest(word, directives.directives());
        DirectiveTable.Entry meant = nearest.isPresent() ? directives.find(names.intern(nearest.get())) : null;
        atStake = meant == null ? Damage.Kind.ANYTHING : meant.damageOnError();
        Message error =
                Message.error(position, "unknown directive '" + word + "'").suggesting(word, directives.directives());
        return unknownWord(error, name);
    }
}
