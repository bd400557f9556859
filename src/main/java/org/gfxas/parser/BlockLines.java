package org.gfxas.parser;

import static org.gfxas.parser.DirectiveReader.position;
import static org.gfxas.parser.DirectiveReader.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.antlr.v4.runtime.ParserRuleContext;
import org.antlr.v4.runtime.Token;
import org.antlr.v4.runtime.tree.ErrorNode;
import org.antlr.v4.runtime.tree.ParseTreeListener;
import org.antlr.v4.runtime.tree.TerminalNode;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.HeaderField;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.parser.DirectiveHandler.Assignment;
import org.gfxas.parser.DirectiveHandler.FieldSetting;
import org.gfxas.parser.grammar.DirectiveParser;

/** Reads each line of one block as soon as it is parsed, while its symbols have the values of that line. */
final class BlockLines implements ParseTreeListener {
    /** A key of {@code .amd_kernel_code_t} that no longer has a field, and that old sources still set. */
    private static final String RETIRED_KEY = "max_scratch_backing_memory_byte_size";

    final List<FieldSetting> settings = new ArrayList<>();
    final List<Assignment> assignments = new ArrayList<>();

    private final SpanValues values;
    private final ExpandedBlock expanded;
    private final Reporter reporter;
    private boolean failed;

    BlockLines(SpanValues values, ExpandedBlock expanded, Reporter reporter) {
        this.values = values;
        this.expanded = expanded;
        this.reporter = reporter;
    }

    static FieldSetting setting(Token name, ParserRuleContext value, SpanValues values) {
        DescriptorField field =
                DescriptorField.find(text(name).toLowerCase(Locale.ROOT)).orElseThrow();
        return new FieldSetting(field, position(name), values.expression(value), position(value.getStart()));
    }

    /** The error for a token that starts a line of a descriptor and is no field. */
    static SourceError unknownField(Token found, SpanValues values) {
        List<String> known = new ArrayList<>();
        for (DescriptorField field : DescriptorField.values()) {
            known.add(field.directive());
        }
        return unknown(found, "a directive of .amdhsa_kernel", known, values);
    }

    /** The same for a header. */
    static SourceError unknownKey(Token found, SpanValues values) {
        List<String> known = new ArrayList<>();
        for (HeaderField field : HeaderField.values()) {
            known.add(field.key());
        }
        return unknown(found, "a key of .amd_kernel_code_t", known, values);
    }

    private static SourceError unknown(Token found, String wanted, List<String> known, SpanValues values) {
        String problem = values.unexpected(found, wanted).message().text();
        return new SourceError(Message.error(position(found), problem).suggesting(text(found), known));
    }

    /** Whether a line that was well formed had an error in its key or value. */
    boolean failed() {
        return failed;
    }

    @Override
    public void exitEveryRule(ParserRuleContext rule) {
        try {
            if (rule.exception == null && rule instanceof DirectiveParser.SettingContext line) {
                settings.add(setting(line.getStart(), line.value, values));
                expanded.add(text(line.getStart()), written(line.value.getStart(), line.value.getStop()));
            } else if (rule.exception == null && rule instanceof DirectiveParser.AssignmentContext line) {
                assign(line);
                expanded.add(text(line.key) + " =", written(line.value.getStart(), line.value.getStop()));
            }
        } catch (SourceError e) {
            failed = true;
            reporter.report(e.message());
        }
    }

    private void assign(DirectiveParser.AssignmentContext line) {
        Optional<HeaderField> field = HeaderField.find(text(line.key));
        if (field.isPresent()) {
            assignments.add(new Assignment(field.get(), values.constant(line.value), position(line.value.getStart())));
        } else if (!text(line.key).equals(RETIRED_KEY)) {
            throw unknownKey(line.key, values);
        }
    }

    /** The text from one token to another of the same statement. */
    static String written(Token first, Token last) {
        int start = first.getStartIndex();
        return ((SourceToken) first)
                .statement
                .text()
                .slice(start, last.getStopIndex() + 1 - start)
                .text();
    }

    @Override
    public void enterEveryRule(ParserRuleContext rule) {}

    @Override
    public void visitTerminal(TerminalNode node) {}

    @Override
    public void visitErrorNode(ErrorNode node) {}
}
