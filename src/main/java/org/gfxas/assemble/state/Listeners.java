package org.gfxas.assemble.state;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.gfxas.assemble.object.Evaluator;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.syntax.Tokens;

/** Tells each {@link Listener} what the assembler does. Instructions cost nothing more until there is one. */
public final class Listeners {
    private final List<Listener> all = new ArrayList<>();
    private final Tokens tokens;

    public Listeners(Tokens tokens) {
        this.tokens = tokens;
    }

    /** Adds a listener from this statement on. */
    public void add(Listener listener) {
        all.add(listener);
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    /** The instruction's tokens begin at a mark. The cursor may end up anywhere. */
    public void instruction(MachineCode code, int mark, int position) {
        for (int i = 0; i < all.size(); i++) {
            tokens.reset(mark);
            all.get(i).instruction(code, tokens, position);
        }
    }

    /** The same for an instruction of the source that repair has reworded, in tokens of its own. */
    public void reworded(MachineCode code, Tokens line, int position) {
        for (int i = 0; i < all.size(); i++) {
            line.reset(0);
            all.get(i).instruction(code, line, position);
        }
    }

    /** The same for one that repair adds. */
    public void inserted(MachineCode code, Tokens line, int position) {
        for (int i = 0; i < all.size(); i++) {
            line.reset(0);
            all.get(i).inserted(code, line, position);
        }
    }

    /** The label is the token at a mark. The cursor may end up anywhere. */
    public void label(int mark, int position) {
        for (int i = 0; i < all.size(); i++) {
            tokens.reset(mark);
            all.get(i).label(tokens, position);
        }
    }

    /** Shows the statement at the cursor, which stays where it is. */
    public void statement() {
        int mark = tokens.mark();
        for (int i = 0; i < all.size(); i++) {
            all.get(i).statement(tokens);
            tokens.reset(mark);
        }
    }

    /** Adds whole lines to the expanded source. */
    public void echo(String lines) {
        for (Listener listener : all) {
            listener.lines(lines);
        }
    }

    /** The same, for lines that belong here but are known only at the end of the source. */
    public void echoLater(Supplier<String> lines) {
        for (Listener listener : all) {
            listener.lateLines(lines);
        }
    }

    public void generated(int position) {
        for (Listener listener : all) {
            listener.generated(position);
        }
    }

    /** Returns whether the object is wanted. */
    public boolean finish(Evaluator evaluator) {
        boolean wanted = true;
        for (Listener listener : all) {
            listener.finish(evaluator);
            wanted &= listener.needsObject();
        }
        return wanted;
    }
}
