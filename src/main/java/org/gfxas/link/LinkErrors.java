package org.gfxas.link;

import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.Relocation;
import org.gfxas.kernel.TracedFile;

/** Reports errors at their place in a source, or by object, section and offset where there is no source. */
final class LinkErrors {
    private final Reporter reporter;
    private boolean any;

    LinkErrors(Reporter reporter) {
        this.reporter = reporter;
    }

    boolean any() {
        return any;
    }

    void report(Message error) {
        any = true;
        reporter.report(error);
    }

    void inWhole(String text) {
        report(Message.error(Message.NOWHERE, text));
    }

    void inObject(TracedFile input, String text) {
        inWhole(input.name() + ": " + text);
    }

    void atRelocation(InputSection section, Relocation relocation, String text) {
        int position = section.positionOf(relocation);
        report(Message.error(
                position, position == Message.NOWHERE ? section.describe(relocation) + ": " + text : text));
    }
}
