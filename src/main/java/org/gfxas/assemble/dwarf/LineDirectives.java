package org.gfxas.assemble.dwarf;

import java.math.BigInteger;
import java.util.List;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Bytes;
import org.gfxas.kernel.Damage;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/** {@code .file} and {@code .loc}; and {@code -g}, which gives way to a source that has its own line table. */
public final class LineDirectives implements DirectiveFamily {
    private static final List<String> LOC_OPTIONS =
            List.of("basic_block", "prologue_end", "epilogue_begin", "is_stmt", "isa", "discriminator");

    /** What relative names count from. The true folder would make the output depend on where it was built. */
    private static final String DIRECTORY = ".";

    private static final int MD5_SIZE = 16;
    private static final long LARGEST_NUMBER = 0xffffffffL;

    private final Operands operands;
    private final Output output;
    private final Listeners listeners;
    private final Reporter reporter;
    private final Tokens tokens;
    private final @Nullable SourceDescription description;
    private @Nullable CompilerLines compilerLines;
    private int version = CompileUnit.VERSION;
    private int firstFile = Message.NOWHERE;
    private int statementFlag = Row.STATEMENT;

    /** There is a description under {@code -g}. */
    public LineDirectives(
            Operands operands,
            Output output,
            Listeners listeners,
            Reporter reporter,
            @Nullable SourceDescription description) {
        this.operands = operands;
        this.output = output;
        this.listeners = listeners;
        this.reporter = reporter;
        this.tokens = operands.tokens();
        this.description = description;
        if (description != null) {
            listeners.add(description);
        }
    }

    /** The version of DWARF, which is final once the source has ended. */
    int version() {
        return version;
    }

    @Override
    public List<String> names() {
        return List.of(".file", ".loc");
    }

    @Override
    public Damage.Kind damageOnError(String directive) {
        return Damage.Kind.DECLARATION;
    }

    @Override
    public void run(String directive, int position) {
        if (directive.equals(".loc")) {
            loc(position);
        } else if (tokens.kind() == Token.INTEGER) {
            numberedFile(position);
        } else {
            string("a file number or a name in quotes");
        }
    }

    @Override
    public void finish() {
        if (compilerLines != null && !compilerLines.table().files().isEmpty()) {
            compilerLines.table().write(version, DIRECTORY, firstFile);
        } else if (description != null) {
            description.write(DIRECTORY);
        }
    }

    private void numberedFile(int position) {
        long number = literal("a file number");
        FileTable.NamedFile entry = fileEntry(position);
        if (compilerLines == null) {
            firstFile = position;
            compilerLines = new CompilerLines(output);
            listeners.add(compilerLines);
            if (description != null) {
                description.stop();
            }
        }
        FileTable files = compilerLines.table().files();
        boolean mixed = files.mixesMd5();
        files.define(number, entry);
        version = number == 0 ? 5 : version;
        if (!mixed && files.mixesMd5()) {
            String text = "only some files have an md5, so none is written; give one to all files or to none";
            reporter.report(Message.warning(position, text));
        }
    }

    private FileTable.NamedFile fileEntry(int position) {
        String first = string("a file's name in quotes");
        boolean hasDirectory = tokens.kind() == Token.STRING;
        String name = hasDirectory ? string("a file's name in quotes") : first;
        Bytes md5 = null;
        String source = null;
        while (!tokens.atEnd()) {
            if (option(List.of("md5", "source"), "'md5' or 'source'").equals("md5")) {
                md5 = md5();
            } else {
                source = string("the file's text in quotes");
            }
        }
        return new FileTable.NamedFile(hasDirectory ? first : "", name, md5, source, position);
    }

    private Bytes md5() {
        BigInteger value = tokens.wideInteger();
        if (value.bitLength() > Byte.SIZE * MD5_SIZE) {
            throw new SourceError(tokens.position(), "an md5 has at most 32 hexadecimal digits");
        }
        tokens.advance();
        ByteSink md5 = new ByteSink();
        for (int i = MD5_SIZE - 1; i >= 0; i--) {
            md5.u8(value.shiftRight(Byte.SIZE * i).intValue());
        }
        return md5.toBytes();
    }

    private void loc(int position) {
        int at = tokens.position();
        long file = literal("a file number");
        CompilerLines lines = compilerLines;
        if (lines == null
                || (file == 0 && version < 5)
                || !lines.table().files().use(file)) {
            throw new SourceError(at, "file " + file + " has no name; put '.file " + file + " \"NAME\"' before this");
        }
        long line = tokens.kind() == Token.INTEGER ? literal("a line") : 0;
        long column = tokens.kind() == Token.INTEGER ? literal("a column") : 0;
        Row row = withOptions(file, line, column);
        statementFlag = row.flags() & Row.STATEMENT;
        lines.expect(row, position);
    }

    private Row withOptions(long file, long line, long column) {
        int flags = statementFlag;
        long isa = 0;
        long discriminator = 0;
        while (!tokens.atEnd()) {
            switch (option(LOC_OPTIONS, "a number that is not negative, or an option of '.loc'")) {
                case "basic_block" -> flags |= Row.BASIC_BLOCK;
                case "prologue_end" -> flags |= Row.PROLOGUE_END;
                case "epilogue_begin" -> flags |= Row.EPILOGUE_BEGIN;
                case "is_stmt" -> flags = (flags & ~Row.STATEMENT) | (value("is_stmt", 1) == 1 ? Row.STATEMENT : 0);
                case "isa" -> isa = value("isa", LARGEST_NUMBER);
                default -> discriminator = value("discriminator", LARGEST_NUMBER);
            }
        }
        return new Row(file, line, column, flags, isa, discriminator);
    }

    private String option(List<String> known, String wanted) {
        if (tokens.kind() != Token.NAME) {
            throw tokens.unexpected(wanted);
        }
        String word = tokens.text();
        if (!known.contains(word)) {
            throw new SourceError(Message.error(tokens.position(), "unknown option '" + word + "'")
                    .suggesting(word, known, "; the options are " + String.join(", ", known)));
        }
        tokens.advance();
        return word;
    }

    /** A plain number. These follow one another without commas, so they cannot be expressions. */
    private long literal(String what) {
        long number = tokens.value();
        int at = tokens.position();
        tokens.expect(Token.INTEGER, what);
        return inRange(number, what, LARGEST_NUMBER, at);
    }

    private long value(String what, long most) {
        int at = tokens.position();
        return inRange(operands.constant(what), what, most, at);
    }

    private static long inRange(long number, String what, long most, int position) {
        if (number < 0 || number > most) {
            throw new SourceError(position, what + " must be 0 to " + most + ", not " + number);
        }
        return number;
    }

    private String string(String wanted) {
        return Utf8.decode(tokens.expectString(wanted));
    }
}
