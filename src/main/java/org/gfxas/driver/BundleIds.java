package org.gfxas.driver;

import java.util.Optional;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.Header;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Setting;
import org.gfxas.target.Target;
import org.gfxas.target.TargetException;
import org.gfxas.target.TargetId;
import org.gfxas.text.Printable;

/** A runtime picks an entry of a bundle by its id, and only then reads the target in its header. This relates the two. */
final class BundleIds {
    private BundleIds() {}

    static String of(Target target, CodeObjectVersion version) {
        return (version.isAtLeast(CodeObjectVersion.V4) ? "hipv4-" : "hip-") + target.id(CodeObjectVersion.DEFAULT);
    }

    /** Empty for a processor that is not known. */
    static Optional<Target> parse(String target) {
        try {
            return Optional.of(TargetId.parse(target, CodeObjectVersion.DEFAULT));
        } catch (TargetException unknown) {
            return Optional.empty();
        }
    }

    /** Before v4 a header cannot say that a feature does not matter, so there it is taken not to. */
    static Target offered(Target built, CodeObjectVersion version) {
        return version.isAtLeast(CodeObjectVersion.V4) ? built : Target.of(built.processor());
    }

    static Optional<Target> inHeader(Header header) {
        Optional<CodeObjectVersion> version = CodeObjectVersion.ofAbiVersion(header.abiVersion());
        Optional<Target> target = version.isPresent() ? version.get().target(header.flags()) : Optional.empty();
        return target.isPresent() ? Optional.of(offered(target.get(), version.get())) : target;
    }

    /** Whether code that was built for one target runs wherever an entry with the other is picked. */
    static boolean serves(Target built, Target named) {
        return built.processor() == named.processor()
                && (built.xnack() == named.xnack() || built.xnack() == Setting.ANY)
                && (built.sramecc() == named.sramecc() || built.sramecc() == Setting.ANY);
    }

    static void check(String offered, Header header, Reporter reporter) {
        Optional<Target> built = header.flags() == 0 ? Optional.empty() : inHeader(header);
        Optional<Target> named = parse(offered);
        if (built.isPresent() && named.isPresent() && !serves(built.get(), named.get())) {
            reporter.report(Message.of(
                    Check.LOADABLE,
                    Message.NOWHERE,
                    "the bundle offers this code object for " + Printable.brief(offered) + ", but it was built for "
                            + built.get().shortId() + "; bundle it under that id"));
        }
    }
}
