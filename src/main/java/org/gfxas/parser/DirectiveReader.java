package org.gfxas.parser;

import org.antlr.v4.runtime.Token;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Bytes;
import org.gfxas.isa.RegisterFile;
import org.gfxas.metadata.MetadataFormat;
import org.gfxas.parser.grammar.DirectiveParser;
import org.gfxas.signature.Language;
import org.gfxas.signature.Signature;
import org.gfxas.syntax.Names;
import org.gfxas.syntax.Scope;
import org.jspecify.annotations.Nullable;

/** Parses the grammar's directives, one at a time, for one assembly. */
public final class DirectiveReader {
    private final StatementSource statements;
    private final SpanValues values;
    private final ExpandedBlock expanded;
    private final Reporter reporter;

    /** That of the signatures from here on; null until one is chosen. */
    private @Nullable Language language;

    public DirectiveReader(StatementSource statements, Names names, Scope scope, Reporter reporter) {
        this.statements = statements;
        this.values = new SpanValues(names, scope);
        this.expanded = new ExpandedBlock(statements);
        this.reporter = reporter;
    }

    /** Reads the directive at the cursor, with its block if it has one. Reports its errors and the handler's. */
    public void read(DirectiveHandler handler) {
        LineRecovery recovery;
        do {
            recovery = new LineRecovery(values, reporter);
            try {
                readOne(recovery, handler);
            } catch (SourceError e) {
                reporter.report(e.message());
            }
            statements.tokens().reset(0);
        } while (recovery.stoppedAtDirective());
    }

    private void readOne(LineRecovery recovery, DirectiveHandler handler) {
        expanded.clear();
        BlockLines lines = new BlockLines(values, expanded, reporter);
        DirectiveParser parser = new DirectiveParser(new DirectiveTokens(statements, expanded));
        parser.setErrorHandler(recovery);
        parser.addParseListener(lines);
        DirectiveParser.DirectiveContext directive = parser.directive();
        int position = position(directive.getStart());
        // A kernel opens and closes even on a faulty line, so that the lines after it add no errors.
        if (directive instanceof DirectiveParser.SignatureContext signature) {
            open(signature, handler.signatures());
        } else if (directive instanceof DirectiveParser.KernelEndContext) {
            handler.signatures().close(position);
        } else if (recovery.directiveFailed()) {
            return;
        } else if (directive instanceof DirectiveParser.DescriptorContext descriptor) {
            Token kernel = descriptor.heading().kernel.getStart();
            expanded.echo(".amdhsa_kernel " + BlockLines.written(kernel, kernel), ".end_amdhsa_kernel");
            handler.descriptor(text(kernel), lines.settings, !lines.failed() && !recovery.skippedLines(), position);
        } else if (directive instanceof DirectiveParser.HeaderContext) {
            expanded.echo(".amd_kernel_code_t", ".end_amd_kernel_code_t");
            handler.header(lines.assignments, position);
        } else if (directive instanceof DirectiveParser.MetadataContext block) {
            handler.metadata(
                    MetadataFormat.MESSAGE_PACK,
                    bytes(block.yaml().getStart()),
                    position(block.yaml().getStart()),
                    position);
        } else if (directive instanceof DirectiveParser.MetadataV2Context block) {
            handler.metadata(
                    MetadataFormat.YAML,
                    bytes(block.yamlV2().getStart()),
                    position(block.yamlV2().getStart()),
                    position);
        } else {
            handle(directive, position, handler);
        }
    }

    private void handle(DirectiveParser.DirectiveContext directive, int position, DirectiveHandler handler) {
        if (directive instanceof DirectiveParser.TargetContext target) {
            handler.target(text(target.id), position(target.id));
        } else if (directive instanceof DirectiveParser.CodeObjectVersionContext version) {
            handler.codeObjectVersion(values.constant(version.number), position(version.number.getStart()));
        } else if (directive instanceof DirectiveParser.KernelSettingContext line) {
            handler.signatures().setting(BlockLines.setting(line.getStart(), line.value, values));
        } else if (directive instanceof DirectiveParser.KernelKeyContext line) {
            handler.signatures().key(((SourceToken) line.key).rest(), position(line.key), position);
        } else if (directive instanceof DirectiveParser.HiddenBytesContext line) {
            handler.signatures().hiddenBytes(values.constant(line.bytes), position(line.bytes.getStart()));
        } else if (directive instanceof DirectiveParser.LanguageContext line) {
            language = Language.named(text(line.name), position(line.name));
        } else if (directive instanceof DirectiveParser.PreloadContext line) {
            handler.signatures().preload(values.constant(line.words), position);
        } else if (directive instanceof DirectiveParser.DynamicLdsContext) {
            handler.signatures().dynamicLds(position);
        } else if (directive instanceof DirectiveParser.AllocationContext line) {
            RegisterFile file = RegisterFile.valueOf(DirectiveParser.VOCABULARY
                    .getSymbolicName(line.file.getType())
                    .substring("GFXAS_".length()));
            long count = line.count == null ? 1 : values.constant(line.count);
            handler.signatures().allocate(text(line.name), file, count, position(line.name));
        } else {
            handleV2(directive, position, handler);
        }
    }

    private void open(DirectiveParser.SignatureContext context, SignatureHandler handler) {
        Signature signature = null;
        try {
            if (context.exception == null) {
                signature = SignatureReader.read(context.parameter(), language, values);
            }
        } catch (SourceError e) {
            reporter.report(e.message());
        }
        String kernel = context.kernel == null ? "" : text(context.kernel.getStart());
        handler.open(kernel, signature, position(context.getStart()));
    }

    private void handleV2(DirectiveParser.DirectiveContext directive, int position, DirectiveHandler handler) {
        if (directive instanceof DirectiveParser.VersionNoteContext version) {
            handler.versionNote(values.constant(version.major), values.constant(version.minor), position);
        } else if (directive instanceof DirectiveParser.IsaNoteContext note) {
            DirectiveParser.IsaContext isa = note.isa();
            if (isa == null) {
                handler.isaNoteOfTarget(position);
            } else {
                handler.isaNote(
                        new DirectiveHandler.Isa(
                                values.constant(isa.major),
                                values.constant(isa.minor),
                                values.constant(isa.stepping),
                                text(isa.vendor),
                                text(isa.architecture)),
                        position);
            }
        } else if (directive instanceof DirectiveParser.IsaNameNoteContext name) {
            handler.isaNameNote(text(name.id), position(name.id));
        } else if (directive instanceof DirectiveParser.KernelSymbolContext symbol) {
            handler.kernelSymbol(text(symbol.kernel.getStart()), position);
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
