package org.gfxas.assemble.state;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.source.SourceStack;
import org.gfxas.assemble.source.Span;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceMap;
import org.gfxas.syntax.ExpressionParser;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Tokens;
import org.gfxas.text.Utf8;

/** The parts of one run over one source. A family of directives takes those that it needs. */
public final class Assembly {
    private final String sourceName;
    private final Settings settings;
    private final SourceMap sources;
    private final Messages messages;
    private final Names names = new Names();
    private final Tokens tokens = new Tokens();
    private final SymbolTable symbols = new SymbolTable(names);
    private final Output output = new Output(names, symbols);
    private final PredefinedSymbols predefined = new PredefinedSymbols(names, symbols);
    private final SourceStack input;
    private final TargetChoice target;
    private final SourceScope scope;
    private final ExpressionParser expressions;
    private final List<Listener> listeners = new ArrayList<>();
    private boolean echoesBlock;

    public Assembly(String sourceName, Settings settings, SourceMap sources, Reporter reporter) {
        this.sourceName = sourceName;
        this.settings = settings;
        this.sources = sources;
        this.messages = new Messages(reporter);
        this.input = new SourceStack(names, tokens, sources);
        this.target = new TargetChoice(settings, predefined);
        this.scope = new SourceScope(names, symbols, output, target);
        this.expressions = new ExpressionParser(tokens, scope);
    }

    /** The name of the main file. */
    public String sourceName() {
        return sourceName;
    }

    public Settings settings() {
        return settings;
    }

    public SourceMap sources() {
        return sources;
    }

    public Messages reporter() {
        return messages;
    }

    public Names names() {
        return names;
    }

    public Tokens tokens() {
        return tokens;
    }

    public ExpressionParser expressions() {
        return expressions;
    }

    public SourceScope scope() {
        return scope;
    }

    public SymbolTable symbols() {
        return symbols;
    }

    public PredefinedSymbols predefined() {
        return predefined;
    }

    public Output output() {
        return output;
    }

    public SourceStack input() {
        return input;
    }

    public TargetChoice target() {
        return target;
    }

    /** Adds a listener from this statement on. Instructions cost nothing more until there is one. */
    public void listen(Listener listener) {
        listeners.add(listener);
    }

    public List<Listener> listeners() {
        return listeners;
    }

    /** Takes the lines up to a closing directive as they are, and leaves the cursor past that directive. */
    public Span linesUntil(String closer, int position) {
        Span lines = input.takeBlock(new int[0], new int[] {names.intern(closer)}, position);
        if (echoesBlock && !listeners.isEmpty()) {
            echo(Utf8.decode(lines.copy()));
        }
        announce(echoesBlock);
        tokens.advance();
        return lines;
    }

    /** Adds whole lines to the expanded source. */
    public void echo(String lines) {
        for (int i = 0; i < listeners.size(); i++) {
            listeners.get(i).lines(lines);
        }
    }

    /** Shows the statement at the cursor to the listeners, if it and its block are to be echoed. */
    public void announce(boolean echoed) {
        echoesBlock = echoed;
        int start = tokens.mark();
        for (int i = 0; echoed && i < listeners.size(); i++) {
            listeners.get(i).statement(tokens);
            tokens.reset(start);
        }
    }
}
