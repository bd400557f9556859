package org.gfxas.check;

import java.util.Optional;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.kernel.CodeObject;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.Metadata;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Target;
import org.gfxas.target.TargetException;
import org.gfxas.target.TargetId;
import org.gfxas.text.Printable;

/** The header names a target that the loader accepts, and the metadata names no other. */
final class TargetRules implements Rules {
    @Override
    public boolean needsAllDeclarations() {
        return true;
    }

    @Override
    public void check(CodeObject object, Reporter reporter) {
        if (object.target().processor().isGeneric()) {
            checkGeneric(object, reporter);
        }
        for (Metadata note : object.metadata()) {
            Optional<String> id = note.keys().string(Keys.TARGET);
            if (id.isPresent() && !names(id.get(), object)) {
                reporter.report(Message.of(
                        Check.TARGET,
                        note.keys().position(Keys.TARGET),
                        Keys.TARGET + " is " + Printable.quote(id.get()) + ", but the code is for '"
                                + object.target().id(object.version()) + "'; correct it or leave it out"));
            }
        }
    }

    private static void checkGeneric(CodeObject object, Reporter reporter) {
        String subject = "the generic target " + object.target().processor();
        if (!object.version().isAtLeast(CodeObjectVersion.V6)) {
            int position = object.kernels().isEmpty()
                    ? Message.NOWHERE
                    : object.kernels().get(0).source().descriptor();
            reporter.report(Message.of(
                    Check.TARGET,
                    position,
                    subject + " needs code object v6, but this is " + object.version()
                            + "; assemble with -mcode-object-version=6"));
        } else if (CodeObjectVersion.genericVersionOf(object.file().header().flags()) == 0) {
            reporter.report(Message.of(
                    Check.TARGET,
                    Message.NOWHERE,
                    subject + " needs its version in the top byte of e_flags, which is 0"));
        }
    }

    private static boolean names(String id, CodeObject object) {
        // Only v3's own spelling says "off" by leaving a feature out.
        CodeObjectVersion spelling = id.indexOf('+') >= 0 ? CodeObjectVersion.V3 : CodeObjectVersion.DEFAULT;
        Target named;
        try {
            named = TargetId.parse(id, spelling);
        } catch (TargetException malformed) {
            return false;
        }
        Target actual = object.target();
        return named.processor().canonicalName().equals(actual.processor().canonicalName())
                && named.xnack().describes(actual.xnack())
                && named.sramecc().describes(actual.sramecc());
    }
}
