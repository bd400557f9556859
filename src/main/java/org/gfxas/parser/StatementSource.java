package org.gfxas.parser;

import org.gfxas.syntax.Tokens;

/** Where the lines of a block come from. */
public interface StatementSource {
    /** The current statement. */
    Tokens tokens();

    /** Moves to the next statement that is not empty; false at the end of the source. */
    boolean nextStatement();

    /** Moves to the next statement, which may be empty, unless it is a directive or the source has ended. */
    boolean nextUnlessDirective();

    /** Whether the current statement gives a symbol a value. */
    boolean isAssignment();

    /** Carries out the current statement if it may stand among settings, as a condition may, and tells whether it did. */
    boolean runInBlock();

    /** Scans the rest of the current line as a statement, from an offset in the tokens' source. */
    void rescan(int offset);

    /** Takes the lines of the current file or macro as they are, up to its end or to one that starts with this name. */
    SourceExcerpt takeUntil(String keyword);

    /** Moves to the next statement of the current file or macro, if there is one. */
    boolean nextInSameText();

    /** Adds whole lines to the expanded source. */
    void echo(String lines);
}
