package org.gfxas.kernel.syntax;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.antlr.v4.runtime.BufferedTokenStream;
import org.antlr.v4.runtime.ListTokenSource;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.diagnostic.Spelling;
import org.gfxas.elf.Bytes;
import org.gfxas.kernel.descriptor.DescriptorField;
import org.gfxas.kernel.descriptor.HeaderField;
import org.gfxas.kernel.grammar.DirectiveParser;
import org.gfxas.kernel.metadata.MetadataFormat;
import org.gfxas.kernel.signature.Signature;
import org.gfxas.syntax.Expression;
import org.gfxas.syntax.ExpressionParser;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Scope;
import org.gfxas.syntax.Tokens;

/** Parses the grammar's directives, one at a time, for one assembly. */
public final class DirectiveReader {
    /** A key of {@code .amd_kernel_code_t} that no longer has a field, and that old sources still set. */
    private static final String RETIRED_KEY = "max_scratch_backing_memory_byte_size";

    private final DirectiveTokens source;
    private final ExpressionParser expressions;
    private final Reporter reporter;

    public DirectiveReader(StatementSource statements, Names names, Scope scope, Reporter reporter) {
        this.source = new DirectiveTokens(statements, names);
        this.expressions = new ExpressionParser(source.cursor(), scope);
        this.reporter = reporter;
    }

    /** Reads the directive at the cursor, with its block if it has one. Reports its errors and the handler's. */
    public void read(DirectiveHandler handler) {
        do {
            try {
                DirectiveParser parser =
                        new DirectiveParser(new BufferedTokenStream(new ListTokenSource(source.gather())));
                parser.setErrorHandler(new LineRecovery(source, reporter));
                DirectiveParser.DirectiveContext directive = parser.directive();
                // A kernel opens and closes even on a faulty line, so that the lines after it add no errors.
                if (directive instanceof DirectiveParser.SignatureContext signature) {
                    open(signature, handler.signatures());
                } else if (directive instanceof DirectiveParser.KernelEndContext) {
                    handler.signatures().close(position(directive.getStart()));
                } else if (directive.exception == null) {
                    handle(directive, position(directive.getStart()), handler);
                }
            } catch (SourceError e) {
                reporter.report(e.message());
            }
        } while (source.stoppedAtDirective());
    }

    private void handle(DirectiveParser.DirectiveContext directive, int position, DirectiveHandler handler) {
        if (directive instanceof DirectiveParser.TargetContext target) {
            handler.target(text(target.id), position(target.id));
        } else if (directive instanceof DirectiveParser.CodeObjectVersionContext version) {
            handler.codeObjectVersion(constant(version.number), position(version.number.getStart()));
        } else if (directive instanceof DirectiveParser.DescriptorContext descriptor) {
            List<DirectiveHandler.Setting> settings = settings(descriptor.settings);
            handler.descriptor(
                    text(descriptor.kernel.getStart()),
                    settings,
                    settings.size() == descriptor.settings.size(),
                    position);
        } else if (directive instanceof DirectiveParser.MetadataContext metadata) {
            handler.metadata(MetadataFormat.MESSAGE_PACK, bytes(metadata.yaml), position(metadata.yaml), position);
        } else if (directive instanceof DirectiveParser.KernelSettingContext line) {
            handler.signatures().setting(setting(line.getStart(), line.value));
        } else if (directive instanceof DirectiveParser.KernelKeyContext line) {
            handler.signatures().key(((SourceToken) line.key).rest(), position(line.key), position);
        } else if (directive instanceof DirectiveParser.HiddenBytesContext line) {
            handler.signatures().hiddenBytes(constant(line.bytes), position(line.bytes.getStart()));
        } else {
            handleV2(directive, position, handler);
        }
    }

    private void open(DirectiveParser.SignatureContext context, SignatureHandler handler) {
        Signature signature = null;
        try {
            if (context.exception == null) {
                signature = new SignatureReader(this).read(context.parameter());
            }
        } catch (SourceError e) {
            reporter.report(e.message());
        }
        String kernel = context.kernel == null ? "" : text(context.kernel.getStart());
        handler.open(kernel, signature, position(context.getStart()));
    }

    private void handleV2(DirectiveParser.DirectiveContext directive, int position, DirectiveHandler handler) {
        if (directive instanceof DirectiveParser.VersionNoteContext version) {
            handler.versionNote(constant(version.major), constant(version.minor), position);
        } else if (directive instanceof DirectiveParser.IsaNoteContext note) {
            DirectiveParser.IsaContext isa = note.isa();
            if (isa == null) {
                handler.isaNoteOfTarget(position);
            } else {
                handler.isaNote(
                        new DirectiveHandler.Isa(
                                constant(isa.major),
                                constant(isa.minor),
                                constant(isa.stepping),
                                text(isa.vendor),
                                text(isa.architecture)),
                        position);
            }
        } else if (directive instanceof DirectiveParser.IsaNameNoteContext name) {
            handler.isaNameNote(text(name.id), position(name.id));
        } else if (directive instanceof DirectiveParser.KernelSymbolContext symbol) {
            handler.kernelSymbol(text(symbol.kernel.getStart()), position);
        } else if (directive instanceof DirectiveParser.HeaderContext header) {
            handler.header(assignments(header.assignments), position);
        } else if (directive instanceof DirectiveParser.MetadataV2Context metadata) {
            handler.metadata(MetadataFormat.YAML, bytes(metadata.yaml), position(metadata.yaml), position);
        }
    }

    private List<DirectiveHandler.Setting> settings(List<DirectiveParser.SettingContext> lines) {
        List<DirectiveHandler.Setting> settings = new ArrayList<>();
        for (DirectiveParser.SettingContext line : lines) {
            try {
                if (line.exception == null) {
                    settings.add(setting(line.field, line.value));
                }
            } catch (SourceError e) {
                reporter.report(e.message());
            }
        }
        return settings;
    }

    private DirectiveHandler.Setting setting(Token field, ParserRuleContext value) {
        return new DirectiveHandler.Setting(
                descriptorField(field), position(field), expression(value), position(value.getStart()));
    }

    private List<DirectiveHandler.Assignment> assignments(List<DirectiveParser.AssignmentContext> lines) {
        List<DirectiveHandler.Assignment> assignments = new ArrayList<>();
        for (DirectiveParser.AssignmentContext line : lines) {
            try {
                if (line.exception == null && !text(line.field).equals(RETIRED_KEY)) {
                    assignments.add(new DirectiveHandler.Assignment(
                            headerField(line.field), constant(line.value), position(line.value.getStart())));
                }
            } catch (SourceError e) {
                reporter.report(e.message());
            }
        }
        return assignments;
    }

    private DescriptorField descriptorField(Token name) {
        Optional<DescriptorField> field = DescriptorField.find(text(name));
        if (field.isPresent()) {
            return field.get();
        }
        List<String> known = new ArrayList<>();
        for (DescriptorField each : DescriptorField.values()) {
            known.add(each.directive());
        }
        throw unknown(name, "a directive of .amdhsa_kernel", known);
    }

    private HeaderField headerField(Token name) {
        Optional<HeaderField> field = HeaderField.find(text(name));
        if (field.isPresent()) {
            return field.get();
        }
        List<String> known = new ArrayList<>();
        for (HeaderField each : HeaderField.values()) {
            known.add(each.key());
        }
        throw unknown(name, "a key of .amd_kernel_code_t", known);
    }

    private SourceError unknown(Token name, String wanted, List<String> known) {
        String problem = source.moveTo(name).unexpected(wanted).message().text();
        return new SourceError(position(name), problem + Spelling.suggestion(text(name), known));
    }

    private Expression expression(ParserRuleContext span) {
        Tokens tokens = source.moveTo(span.getStart());
        Expression expression = expressions.parseTree();
        requireEnd(tokens, span);
        return expression;
    }

    long constant(ParserRuleContext span) {
        Tokens tokens = source.moveTo(span.getStart());
        long value = expressions.parseConstant("this value");
        requireEnd(tokens, span);
        return value;
    }

    private static void requireEnd(Tokens tokens, ParserRuleContext span) {
        if (tokens.mark() <= ((SourceToken) span.getStop()).mark) {
            throw tokens.unexpected("the end of the value");
        }
    }

    static int position(Token token) {
        return ((SourceToken) token).position();
    }

    private static Bytes bytes(Token token) {
        return ((SourceToken) token).bytes();
    }

    static String text(Token token) {
        return bytes(token).text();
    }
}
