package org.gfxas.assemble;

import java.util.List;
import org.gfxas.assemble.directive.Assignments;
import org.gfxas.assemble.macro.Macros;
import org.gfxas.assemble.source.SourceStack;
import org.gfxas.assemble.state.Assembly;
import org.gfxas.assemble.state.BlockInterpreter;
import org.gfxas.assemble.state.Listener;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.Spelling;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/** The main loop: tells what kind each statement is, hands it on, and goes on after an error. */
final class StatementReader implements BlockInterpreter {
    private final Assembly assembly;
    private final Names names;
    private final Tokens tokens;
    private final SourceStack input;
    private final DirectiveTable directives;
    private final Macros macros;
    private final Assignments assignments;
    private final Instructions instructions;

    StatementReader(Assembly assembly, DirectiveTable directives, Macros macros, Assignments assignments) {
        this.assembly = assembly;
        this.names = assembly.names();
        this.tokens = assembly.tokens();
        this.input = assembly.input();
        this.directives = directives;
        this.macros = macros;
        this.assignments = assignments;
        this.instructions = new Instructions(assembly);
    }

    void readAll() {
        boolean more = true;
        while (more) {
            more = readOne();
        }
    }

    /** A method of its own is compiled long before the loop around it would be. */
    private boolean readOne() {
        try {
            if (!input.next()) {
                return false;
            }
            while (tokens.peek(1) == ':') {
                label();
            }
            if (!tokens.atEnd()) {
                statement();
            }
        } catch (SourceError e) {
            assembly.reporter().report(assembly.scope().explain(e.message(), tokens));
        }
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
        try {
            if (allowed) {
                refuseMove();
                statement();
            }
        } catch (SourceError e) {
            assembly.reporter().report(assembly.scope().explain(e.message(), tokens));
        }
        return allowed;
    }

    /** A block's bytes are written when it closes, so padding would land before them. */
    private void refuseMove() {
        int ahead = tokens.peek(1) == '=' ? 0 : 1;
        boolean named = tokens.peek(ahead) == Token.NAME || tokens.peek(ahead) == Token.STRING;
        if (isAssignment() && named && assembly.scope().isLocation(tokens.peekName(ahead))) {
            throw new SourceError(
                    tokens.position(),
                    "the current location cannot move inside a block; put this line before the block or after it");
        }
    }

    private DirectiveTable.@Nullable Entry leadingDirective() {
        return tokens.kind() == Token.NAME ? directives.findInAnyCase(tokens.name()) : null;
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
        try {
            instructions.assemble();
        } catch (SourceError e) {
            throw e.message().position() == position ? new SourceError(macros.withSuggestion(e.message(), name)) : e;
        }
    }

    private int quotedName() {
        if (tokens.kind() != Token.STRING) {
            throw tokens.unexpected("an instruction, a directive or a label");
        }
        return tokens.name();
    }

    private void label() {
        int position = tokens.position();
        int start = tokens.mark();
        if (tokens.kind() == Token.INTEGER) {
            assembly.scope().defineLocalLabel(tokens.value(), position);
        } else {
            int name = tokens.expectName("a label");
            if (assembly.scope().isLocation(name)) {
                throw new SourceError(position, "'.' is the current location, and cannot be a label");
            }
            assembly.output().label(name, position);
        }
        List<Listener> listeners = assembly.listeners();
        for (int i = 0; i < listeners.size(); i++) {
            tokens.reset(start);
            listeners.get(i).label(tokens, position);
        }
        tokens.reset(start + 2);
        if (tokens.kind() == '#') {
            tokens.skipToEnd();
        }
    }

    private void assignment(int name) {
        int position = tokens.position();
        assembly.announce(true);
        tokens.advance();
        tokens.advance();
        assignments.assign(name, true, position);
    }

    private void directive(int name) {
        int position = tokens.position();
        DirectiveTable.Entry entry = directives.find(name);
        if (entry == null) {
            entry = inOtherCase(name, position);
        }
        assembly.announce(entry.echoed());
        tokens.advance();
        entry.family().run(entry.directive(), position);
        tokens.expectEnd();
    }

    private DirectiveTable.Entry inOtherCase(int name, int position) {
        DirectiveTable.Entry entry = directives.findInAnyCase(name);
        if (entry == null) {
            String word = names.text(name);
            String text = "unknown directive '" + word + "'" + Spelling.suggestion(word, directives.directives());
            throw new SourceError(macros.withSuggestion(Message.error(position, text), name));
        }
        return entry;
    }
}
