package org.gfxas.assemble.directive;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.gfxas.assemble.object.FragmentOffset;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SourceSection;
import org.gfxas.assemble.object.SourceSymbol;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.kernel.Damage;
import org.gfxas.syntax.Token;
import org.gfxas.syntax.Tokens;

/**
 * {@code .prefalign}, which aligns small things less than large ones. Compilers after LLVM 22 print one of two forms:
 *
 * <pre>
 * .prefalign 64                   // in bytes, for the whole section, with no padding
 * .prefalign 6, .Lfunc_end0, nop  // an exponent, for the bytes from here to the label
 * </pre>
 *
 * LLVM 22 has neither, so the expanded source gets the {@code .p2align} that each came to.
 */
public final class PreferredAlignments implements DirectiveFamily {
    private static final int LARGEST_FILL = 0xff;

    private final Operands operands;
    private final Output output;
    private final Listeners listeners;
    private final Tokens tokens;
    private final List<OfSection> ofSections = new ArrayList<>();

    private record OfSection(SourceSection section, long preferred, FragmentOffset location)
            implements Supplier<String> {
        long boundary() {
            return SourceSection.boundaryFor(section.size(), preferred);
        }

        /**
         * {@code .p2align N,,1} raises the section's alignment, but pads only if one byte is enough. So it serves
         * everywhere except one byte before a boundary.
         */
        @Override
        public String get() {
            long boundary = boundary();
            if (boundary == 1) {
                return "";
            }
            return (location.offset() + 1) % boundary == 0
                    ? "\t.prefalign " + preferred + "\n"
                    : "\t.p2align " + Long.numberOfTrailingZeros(boundary) + ",,1\n";
        }
    }

    public PreferredAlignments(Operands operands, Output output, Listeners listeners) {
        this.operands = operands;
        this.output = output;
        this.listeners = listeners;
        this.tokens = operands.tokens();
    }

    @Override
    public List<String> names() {
        return List.of(".prefalign");
    }

    @Override
    public boolean isEchoed(String directive) {
        return false;
    }

    @Override
    public Damage.Kind damageOnError(String directive) {
        return Damage.Kind.BYTES;
    }

    @Override
    public void run(String directive, int position) {
        int first = tokens.mark();
        operands.constant("the alignment");
        boolean hasEnd = tokens.kind() == ',';
        tokens.reset(first);
        if (hasEnd) {
            alignBody(position);
        } else {
            OfSection request =
                    new OfSection(output.section(), AlignmentDirectives.readBytes(operands), output.location(position));
            ofSections.add(request);
            listeners.echoLater(request);
        }
    }

    private void alignBody(int position) {
        long preferred = AlignmentDirectives.readExponent(operands);
        tokens.advance();
        SourceSymbol end = operands.symbol("the label that ends the aligned bytes");
        tokens.expect(',', "',' and nop or a fill byte");
        OptionalLong fill = fill();
        tokens.expectEnd();
        LongSupplier boundary = output.alignBySize(preferred, end, fill, position);
        if (fill.isPresent()) {
            echoAlignment(boundary, ".p2align", ", " + fill.getAsLong());
        } else if (output.section().isExecutable()) {
            echoAlignment(boundary, ".p2align", "");
        } else {
            echoAlignment(boundary, ".p2alignl", ", 0xbf800000");
        }
    }

    /** Empty for nops. */
    private OptionalLong fill() {
        if (tokens.text().equals("nop") && tokens.accept(Token.NAME)) {
            return OptionalLong.empty();
        }
        int position = tokens.position();
        long value = operands.constant("the fill byte");
        if (value < 0 || value > LARGEST_FILL) {
            throw new SourceError(position, "the fill is nop or a byte from 0 to " + LARGEST_FILL + ", not " + value);
        }
        return OptionalLong.of(value);
    }

    @Override
    public void finish() {
        for (OfSection request : ofSections) {
            request.section().requireAlignment(request.boundary());
        }
    }

    private void echoAlignment(LongSupplier boundary, String directive, String fill) {
        listeners.echoLater(
                () -> "\t" + directive + " " + Long.numberOfTrailingZeros(boundary.getAsLong()) + fill + "\n");
    }
}
