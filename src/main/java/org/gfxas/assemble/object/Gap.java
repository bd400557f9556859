package org.gfxas.assemble.object;

import java.util.OptionalLong;
import java.util.function.LongSupplier;
import org.gfxas.diagnostic.Limit;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.ByteSink;
import org.gfxas.elf.Leb128;
import org.gfxas.syntax.Expression;

/**
 * Bytes whose number is not known, or is too large to be worth writing, while the source is read. The size of
 * {@code .fill end - start, 1, 0} waits for a label further on, and so does that of every {@code .p2align} after it. Each
 * ends its {@link Fragment} with a gap, which {@link FragmentLayout} measures at the end of the source.
 */
abstract sealed class Gap {
    private static final int S_NOP = 0xbf800000;
    private static final int WORD = 4;

    final int position;

    private Gap(int position) {
        this.position = position;
    }

    /** The size if the gap starts at this offset. */
    abstract long size(long offset);

    /** Works out its size anew, with the fragments before it in their new places. */
    void measure(Fragment before, Evaluator evaluator) {}

    /** Takes more room if a settled layout shows that it must, and tells whether it did. It never gives room back. */
    boolean grow(Fragment before, Evaluator evaluator) {
        return false;
    }

    /** Throws if the final layout does not give the gap what it needs. */
    void verify(Fragment before, Evaluator evaluator) {}

    /** Writes over zeros. */
    abstract void write(byte[] target, int at, int size);

    /** Whether it is known to hold nothing but zeros. */
    boolean isZeros() {
        return false;
    }

    static void repeat(byte[] target, int at, int size, long pattern, int width) {
        for (int i = 0; pattern != 0 && i + width <= size; i += width) {
            ByteSink.put(target, at + i, pattern, width);
        }
    }

    /** Pads to a multiple of a power of two, unless that takes more than {@code most} bytes. */
    static final class Alignment extends Gap {
        private final long boundary;
        private final long most;
        private final long pattern;
        private final int width;
        private final boolean inCode;

        Alignment(long boundary, long most, OptionalLong pattern, int width, boolean executable, int position) {
            super(position);
            this.boundary = boundary;
            this.most = most;
            this.inCode = executable && pattern.isEmpty();
            this.pattern = pattern.orElse(inCode ? S_NOP : 0);
            this.width = inCode ? WORD : width;
        }

        @Override
        long size(long offset) {
            long size = -offset & (boundary - 1);
            return size > most ? 0 : size;
        }

        @Override
        void verify(Fragment before, Evaluator evaluator) {
            long size = size(before.end());
            if (!inCode && size % width != 0) {
                throw new SourceError(position, "a pattern of " + width + " bytes cannot fill a gap of " + size);
            }
        }

        @Override
        void write(byte[] target, int at, int size) {
            repeat(target, at + size % width, size - size % width, pattern, width);
        }

        @Override
        boolean isZeros() {
            return pattern == 0;
        }
    }

    /** Aligns what follows, up to a label, to its size rounded up to a power of two, or to the preferred boundary if that is less. */
    static final class PreferredAlignment extends Gap implements LongSupplier {
        private final long preferred;
        private final SourceSymbol end;
        private final OptionalLong fill;
        private long boundary = 1;

        /** With no fill it takes nops. */
        PreferredAlignment(long preferred, SourceSymbol end, OptionalLong fill, int position) {
            super(position);
            this.preferred = preferred;
            this.end = end;
            this.fill = fill;
        }

        /** The boundary that the layout has chosen. */
        @Override
        public long getAsLong() {
            return boundary;
        }

        @Override
        long size(long offset) {
            return -offset & (boundary - 1);
        }

        @Override
        boolean grow(Fragment before, Evaluator evaluator) {
            long body = before.section.equals(end.section()) ? end.offset() - before.end() - before.gapSize : 0;
            long earlier = boundary;
            boundary = Math.max(boundary, SourceSection.boundaryFor(body, preferred));
            before.section.requireAlignment(boundary);
            return boundary != earlier;
        }

        @Override
        void verify(Fragment before, Evaluator evaluator) {
            if (!before.section.equals(end.section())) {
                throw new SourceError(position, "the end symbol of .prefalign must be a label in this section");
            }
        }

        @Override
        void write(byte[] target, int at, int size) {
            int width = fill.isEmpty() ? WORD : 1;
            repeat(target, at + size % width, size - size % width, fill.orElse(S_NOP), width);
        }

        @Override
        boolean isZeros() {
            return boundary == 1 || fill.orElse(S_NOP) == 0;
        }
    }

    /** Copies of one value. */
    static final class Fill extends Gap {
        private final Expression count;
        private final long pattern;
        private final int width;
        private long copies;

        Fill(Expression count, long pattern, int width, int position) {
            super(position);
            this.count = count;
            this.pattern = pattern;
            this.width = width;
        }

        @Override
        long size(long offset) {
            return copies * width;
        }

        @Override
        void measure(Fragment before, Evaluator evaluator) {
            copies = Math.max(0, Math.min(evaluator.known(count, position).orElse(0), Limit.ZERO_FILLED.most() + 1));
        }

        @Override
        void verify(Fragment before, Evaluator evaluator) {
            long wanted = evaluator.constant(count, "the count", position);
            if (wanted < 0) {
                throw new SourceError(position, "the count is " + wanted + ", and cannot be negative");
            }
        }

        @Override
        void write(byte[] target, int at, int size) {
            repeat(target, at, size, pattern, width);
        }

        @Override
        boolean isZeros() {
            return pattern == 0;
        }
    }

    /** Pads up to an offset in the section. */
    static final class Origin extends Gap {
        private final Expression destination;
        private final int pattern;
        private long wanted;

        Origin(Expression destination, int pattern, int position) {
            super(position);
            this.destination = destination;
            this.pattern = pattern;
        }

        @Override
        long size(long offset) {
            return wanted <= offset ? 0 : Math.min(wanted - offset, Limit.ZERO_FILLED.most() + 1);
        }

        @Override
        void measure(Fragment before, Evaluator evaluator) {
            wanted = offsetIn(before.section, evaluator).orElse(0);
        }

        @Override
        void verify(Fragment before, Evaluator evaluator) {
            if (offsetIn(before.section, evaluator).isEmpty()) {
                throw new SourceError(position, "the new location must be a number or a place in this section");
            }
            if (wanted < before.end()) {
                throw new SourceError(position, "cannot move back from offset " + before.end() + " to " + wanted);
            }
        }

        private OptionalLong offsetIn(SourceSection section, Evaluator evaluator) {
            Value value = evaluator.attempt(destination, position);
            if (value != null && value.isAbsolute()) {
                return OptionalLong.of(value.constant());
            }
            return value == null
                    ? OptionalLong.empty()
                    : ResolvedValue.of(value, evaluator).offsetIn(section);
        }

        @Override
        void write(byte[] target, int at, int size) {
            repeat(target, at, size, pattern, 1);
        }

        @Override
        boolean isZeros() {
            return pattern == 0;
        }
    }

    /** A LEB128 number.  */
    static final class VariableLength extends Gap {
        private final Expression expression;
        private final boolean signed;
        private long value;
        private int length;

        VariableLength(Expression expression, boolean signed, int position) {
            super(position);
            this.expression = expression;
            this.signed = signed;
        }

        @Override
        long size(long offset) {
            return length;
        }

        @Override
        boolean grow(Fragment before, Evaluator evaluator) {
            int earlier = length;
            value = evaluator.known(expression, position).orElse(0);
            length = Math.max(length, Leb128.length(value, signed));
            return length != earlier;
        }

        @Override
        void verify(Fragment before, Evaluator evaluator) {
            evaluator.constant(expression, "a LEB128 value", position);
        }

        @Override
        void write(byte[] target, int at, int size) {
            Leb128.write(value, signed, target, at, size);
        }
    }

    /** gfx10.1 mishandles a branch whose offset is 0x3f. A nop after it makes the offset 0x40. */
    static final class BranchGuard extends Gap {
        private static final int FAULTY_OFFSET = 0x3f;

        private final Expression destination;
        private boolean needed;

        BranchGuard(Expression destination, int position) {
            super(position);
            this.destination = destination;
        }

        @Override
        long size(long offset) {
            return needed ? WORD : 0;
        }

        @Override
        boolean grow(Fragment before, Evaluator evaluator) {
            Value value = needed ? null : evaluator.attempt(destination, position);
            if (value == null || value.isAbsolute()) {
                return false;
            }
            ResolvedValue place = ResolvedValue.of(value, evaluator);
            needed = !place.isFixedIn(before.section) || (place.offset() - before.end()) / WORD == FAULTY_OFFSET;
            return needed;
        }

        @Override
        void write(byte[] target, int at, int size) {
            repeat(target, at, size, S_NOP, WORD);
        }
    }
}
