package org.gfxas.assemble.directive;

import java.util.List;
import java.util.Locale;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.object.SymbolTable;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Symbol;
import org.gfxas.elf.Symbol.Binding;
import org.gfxas.elf.Symbol.Visibility;
import org.gfxas.kernel.Damage;
import org.gfxas.syntax.Tokens;

/** The directives that give a symbol its binding, visibility, type and size. */
public final class SymbolDirectives implements DirectiveFamily {
    /** A second {@code .type} counts only if it comes later in this list than the first. */
    private static final List<Symbol.Type> TYPE_STRENGTH =
            List.of(Symbol.Type.NOTYPE, Symbol.Type.OBJECT, Symbol.Type.FUNC, Symbol.Type.HSA_KERNEL, Symbol.Type.TLS);

    private final Operands operands;
    private final SymbolTable symbols;
    private final Reporter reporter;
    private final Tokens tokens;

    public SymbolDirectives(Operands operands, SymbolTable symbols, Reporter reporter) {
        this.operands = operands;
        this.symbols = symbols;
        this.reporter = reporter;
        this.tokens = operands.tokens();
    }

    @Override
    public List<String> names() {
        return List.of(
                (".globl .global .weak .weak_reference .local .hidden .protected .internal .extern .no_dead_strip"
                                + " .type .size .weakref")
                        .split(" ", -1));
    }

    @Override
    public Damage.Kind damageOnError(String directive) {
        return Damage.Kind.DECLARATION;
    }

    @Override
    public void run(String directive, int position) {
        switch (directive) {
            case ".type" -> type(symbol());
            case ".size" -> {
                SourceSymbol symbol = symbol();
                tokens.expect(',', "','");
                int at = tokens.position();
                symbol.setSize(operands.expression(), at);
            }
            case ".weakref" -> {
                int alias = tokens.expectName("a symbol's name");
                tokens.expect(',', "','");
                symbols.weakReference(alias, symbol(), position);
            }
            default -> {
                for (boolean more = !tokens.atEnd(); more; more = tokens.accept(',')) {
                    mark(directive, tokens.position(), symbol());
                }
            }
        }
    }

    private SourceSymbol symbol() {
        return operands.symbol("a symbol's name");
    }

    private void mark(String directive, int position, SourceSymbol symbol) {
        switch (directive) {
            case ".globl", ".global" -> bind(symbol, Binding.GLOBAL, position);
            case ".weak", ".weak_reference" -> bind(symbol, Binding.WEAK, position);
            case ".local" -> bind(symbol, Binding.LOCAL, position);
            case ".hidden" -> symbol.setVisibility(Visibility.HIDDEN);
            case ".protected" -> symbol.setVisibility(Visibility.PROTECTED);
            case ".internal" -> symbol.setVisibility(Visibility.INTERNAL);
            case ".extern" -> symbol.markExternal();
            default -> symbol.declare();
        }
    }

    private void bind(SourceSymbol symbol, Binding binding, int position) {
        Binding earlier = symbol.binding();
        if (earlier != null && earlier != binding) {
            String text = "the symbol was declared " + word(earlier) + " above, and " + word(binding) + " here";
            reporter.report(binding == Binding.WEAK ? Message.warning(position, text) : Message.error(position, text));
        }
        symbol.setBinding(binding);
    }

    private static String word(Binding binding) {
        return binding.name().toLowerCase(Locale.ROOT);
    }

    private void type(SourceSymbol symbol) {
        tokens.accept(',');
        if (tokens.kind() == '@' || tokens.kind() == '%' || tokens.kind() == '#') {
            tokens.advance();
        }
        int position = tokens.position();
        String word = operands.word("a type such as @function");
        Symbol.Type type =
                switch (word) {
                    case "function", "STT_FUNC" -> Symbol.Type.FUNC;
                    case "object", "STT_OBJECT", "common", "STT_COMMON", "gnu_unique_object" -> Symbol.Type.OBJECT;
                    case "notype", "STT_NOTYPE" -> Symbol.Type.NOTYPE;
                    case "tls_object", "STT_TLS" -> Symbol.Type.TLS;
                    case "gnu_indirect_function", "STT_GNU_IFUNC" -> Symbol.Type.HSA_KERNEL;
                    default ->
                        throw new SourceError(
                                position, "unknown symbol type '" + word + "'; use @function, @object or @notype");
                };
        if (symbol.type() != Symbol.Type.SECTION
                && TYPE_STRENGTH.indexOf(type) >= TYPE_STRENGTH.indexOf(symbol.type())) {
            symbol.setType(type);
        }
        if (word.equals("gnu_unique_object")) {
            symbol.setBinding(Binding.GNU_UNIQUE);
        }
    }
}
