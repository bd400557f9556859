package org.gfxas.parser;

import org.antlr.v4.runtime.CommonToken;
import org.gfxas.elf.Bytes;
import org.gfxas.parser.grammar.DirectiveParser;

/** One of the scanner's tokens as ANTLR sees it. Its start and stop are offsets in its statement. */
final class SourceToken extends CommonToken {
    private static final long serialVersionUID = 1;

    final transient SourceExcerpt statement;

    /** Its place among the statement's tokens. */
    final int mark;

    SourceToken(int type, SourceExcerpt statement, int mark, int start, int end) {
        super(type);
        this.statement = statement;
        this.mark = mark;
        setStartIndex(start);
        setStopIndex(end - 1);
    }

    /** A token of another type at the same place. */
    SourceToken as(int type) {
        return new SourceToken(type, statement, mark, getStartIndex(), getStopIndex() + 1);
    }

    /** The statement from this token on, without its newline. */
    Bytes rest() {
        return statement.text().slice(getStartIndex(), statement.text().length() - 1 - getStartIndex());
    }

    int position() {
        return statement.position() + getStartIndex();
    }

    /** The token's bytes; of a string, those between the quotes. */
    Bytes bytes() {
        int quote = getType() == DirectiveParser.STRING ? 1 : 0;
        return statement.text().slice(getStartIndex() + quote, getStopIndex() + 1 - getStartIndex() - 2 * quote);
    }
}
