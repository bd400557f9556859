package org.gfxas.signature;

import static org.gfxas.elf.Rounding.alignTo;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.document.Node;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.ValueKind;
import org.gfxas.target.CodeObjectVersion;

/** A kernel's explicit arguments and, once the code uses a part of it, the hidden block after them. */
public final class KernargSegment {
    /** The sizes of the hidden block: the first two up to v4, the last from v5. */
    public static final int SHORT_BLOCK = 48;

    public static final int USUAL_BLOCK = 56;
    public static final int LONG_BLOCK = 256;

    private static final int SLOT = 8;
    private static final int WORD = 4;

    private final Signature signature;
    private final CodeObjectVersion version;
    private final Map<ValueKind, Integer> firstUses = new EnumMap<>(ValueKind.class);
    private int blockUpToV4 = USUAL_BLOCK;

    public KernargSegment(Signature signature, CodeObjectVersion version) {
        this.signature = signature;
        this.version = version;
    }

    /** Whether the version's hidden block has a place for this kind. */
    public boolean offers(ValueKind kind) {
        return kind.hiddenOffset(version).isPresent();
    }

    /** Lists a hidden argument that the block offers, and returns its offset in the segment. */
    public long use(ValueKind kind, int position) {
        firstUses.putIfAbsent(kind, position);
        return blockStart() + kind.hiddenOffset(version).orElseThrow();
    }

    /** Has no effect from v5, where the block has one size. */
    public void setHiddenBytes(int bytes) {
        blockUpToV4 = bytes;
    }

    long size() {
        return firstUses.isEmpty() ? alignTo(signature.layout().end(), WORD) : blockStart() + blockSize();
    }

    long alignment() {
        return Math.max(signature.layout().alignment(), firstUses.isEmpty() ? WORD : SLOT);
    }

    /** The value of {@code .args}. Throws if the hidden arguments in use do not fit in the block. */
    List<Node> arguments(int position) {
        List<Node> arguments = new ArrayList<>();
        for (CType.Member argument : signature.layout().members()) {
            arguments.add(ArgumentAbi.describe(argument, version));
        }
        for (Map.Entry<Integer, ValueKind> slot : slots().entrySet()) {
            ValueKind kind = slot.getValue();
            Entries entries = new Entries(firstUses.getOrDefault(kind, position));
            entries.put(Keys.OFFSET, blockStart() + slot.getKey());
            entries.put(Keys.SIZE, kind.size().orElse(SLOT));
            entries.put(Keys.VALUE_KIND, kind.id());
            arguments.add(entries.toMapping());
        }
        return arguments;
    }

    private Map<Integer, ValueKind> slots() {
        Map<Integer, ValueKind> slots = new TreeMap<>();
        for (Map.Entry<ValueKind, Integer> use : firstUses.entrySet()) {
            ValueKind kind = use.getKey();
            int offset = kind.hiddenOffset(version).orElseThrow();
            if (offset >= blockSize()) {
                throw new SourceError(
                        use.getValue(),
                        kind.id() + " lies past a hidden block of " + blockSize() + " bytes; write .gfxas_hidden_bytes "
                                + USUAL_BLOCK);
            }
            ValueKind rival = slots.put(offset, kind);
            if (rival != null) {
                String text = kind.id() + " and " + rival.id() + " share one place in code object " + version
                        + "; use one of them, or v5 or later";
                throw new SourceError(Message.error(use.getValue(), text)
                        .withNote(firstUses.getOrDefault(rival, Message.NOWHERE), rival.id() + " is used here"));
            }
        }
        if (!slots.isEmpty() && !version.isAtLeast(CodeObjectVersion.V5)) {
            for (int offset = 0; offset < blockSize(); offset += SLOT) {
                slots.putIfAbsent(offset, ValueKind.HIDDEN_NONE);
            }
        }
        return slots;
    }

    private long blockStart() {
        return alignTo(signature.layout().end(), SLOT);
    }

    private int blockSize() {
        return version.isAtLeast(CodeObjectVersion.V5) ? LONG_BLOCK : blockUpToV4;
    }
}
