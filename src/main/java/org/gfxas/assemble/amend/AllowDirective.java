package org.gfxas.assemble.amend;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.assemble.directive.DataDirectives;
import org.gfxas.assemble.object.FragmentOffset;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Listener;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.assemble.state.Messages;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.kernel.Annotations;
import org.gfxas.kernel.Damage;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;
import org.gfxas.text.Printable;

/**
 * {@code .gfxas_allow CHECK}, which silences a check for the next instruction, or for the next line of data in code.
 *
 * <p>No rule knows of it. The source map is told which statement is exempt, and findings that point into it are dropped.
 * The analyses of timing ask the origins instead, since what they assume of one instruction bears on the next.
 */
public final class AllowDirective implements DirectiveFamily, Listener {
    private static final String NAME = ".gfxas_allow";

    private final Tokens tokens;
    private final Output output;
    private final SourceMap sources;
    private final Listeners listeners;
    private final Messages messages;
    private final List<Pending> pending = new ArrayList<>();
    private final List<Granted> granted = new ArrayList<>();
    private boolean listening;

    private record Pending(Check check, int position) {}

    private record Granted(Check check, FragmentOffset location) {}

    public AllowDirective(Tokens tokens, Output output, SourceMap sources, Listeners listeners, Messages messages) {
        this.tokens = tokens;
        this.output = output;
        this.sources = sources;
        this.listeners = listeners;
        this.messages = messages;
    }

    @Override
    public List<String> names() {
        return List.of(NAME);
    }

    @Override
    public boolean isEchoed(String directive) {
        return false;
    }

    @Override
    public Damage.Kind damageOnError(String directive) {
        return Damage.Kind.BYTES;
    }

    @Override
    public void run(String directive, int position) {
        pending.add(new Pending(readCheck(), position));
        if (!listening) {
            listening = true;
            listeners.add(this);
        }
    }

    @Override
    public void instruction(MachineCode code, Tokens statement, int position) {
        grant(statement);
    }

    @Override
    public void inserted(MachineCode code, Tokens statement, int position) {
        // The directive is for the source's own instruction, which is still to come.
    }

    @Override
    public void statement(Tokens statement) {
        if (!pending.isEmpty() && output.section().isExecutable() && DataDirectives.isAt(statement)) {
            grant(statement);
        }
    }

    @Override
    public void finish() {
        // An instruction that has failed may have been the one.
        if (!pending.isEmpty() && !messages.failed()) {
            throw new SourceError(
                    pending.get(0).position,
                    "no instruction follows this " + NAME + "; put it before the instruction that it is for");
        }
    }

    public void annotate(Annotations annotations) {
        for (Granted grant : granted) {
            annotations.allow(grant.location.section(), grant.location.offset(), grant.check);
        }
    }

    private void grant(Tokens statement) {
        int start = statement.position();
        for (int i = 0; i < pending.size(); i++) {
            Check check = pending.get(i).check;
            if (check.heedsAllowItself()) {
                granted.add(new Granted(check, output.location(start)));
            } else {
                sources.allow(start, statement.endOfStatement(), check);
            }
        }
        pending.clear();
    }

    /** A name such as {@code missing-wait} is several tokens with nothing between them. */
    private Check readCheck() {
        int position = tokens.position();
        if (tokens.kind() != Token.NAME) {
            throw tokens.unexpected("the name of a check, such as " + Check.MISSING_WAIT.id());
        }
        StringBuilder written = new StringBuilder();
        do {
            written.append(tokens.text());
            tokens.advance();
        } while ((tokens.kind() == Token.NAME || tokens.kind() == '-') && !tokens.followsSpace());
        String name = written.toString();
        List<String> candidates = new ArrayList<>();
        for (Check check : Check.values()) {
            if (check.id().equals(name)) {
                return requireForInstructions(check, position);
            } else if (check.concernsInstructions()) {
                candidates.add(check.id());
            }
        }
        throw new SourceError(Message.error(position, "unknown check " + Printable.quote(name))
                .suggesting(name, candidates, "; " + NAME + " takes " + String.join(", ", candidates)));
    }

    private static Check requireForInstructions(Check check, int position) {
        if (!check.concernsInstructions()) {
            throw new SourceError(
                    position,
                    "the check " + check.id() + " never concerns an instruction; turn it off with -Wno-" + check.id());
        }
        return check;
    }
}
