package org.gfxas.check.flow;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.TreeMap;
import org.gfxas.check.flow.KernelFlow.BlindLoad;
import org.gfxas.check.flow.KernelFlow.KernargLoad;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.decode.Decoded;

/** What one kernel's loads read. A later look at a load replaces the earlier, since it has seen more paths. */
final class Loads {
    private final CodeImage image;
    private final ScalarMachine machine;
    private final TreeMap<Integer, KernargLoad> throughKernargPointer = new TreeMap<>();
    private final TreeMap<Integer, BlindLoad> blind = new TreeMap<>();

    Loads(CodeImage image, ScalarMachine machine) {
        this.image = image;
        this.machine = machine;
    }

    void clear() {
        throughKernargPointer.clear();
        blind.clear();
    }

    List<KernargLoad> throughKernargPointer() {
        return new ArrayList<>(throughKernargPointer.values());
    }

    List<BlindLoad> blind() {
        return new ArrayList<>(blind.values());
    }

    void keepBlindLoadsWithin(int first, int end) {
        blind.headMap(first, false).clear();
        blind.tailMap(end, true).clear();
    }

    void observe(Decoded load, int word, Role role) {
        int base = load.find(role == Role.GLOBAL_LOAD ? "saddr" : "sbase");
        if (base < 0) {
            return;
        }
        ScalarState state = machine.state;
        int register = machine.register(load, base);
        long pointer = state.address(register, ScalarValue.KERNARG);
        if (pointer == ScalarValue.UNKNOWN || role == Role.SCALAR_BUFFER_LOAD) {
            throughKernargPointer.remove(word);
        } else {
            OptionalLong offset = role == Role.GLOBAL_LOAD ? OptionalLong.empty() : offset(load, word, base, pointer);
            throughKernargPointer.put(word, new KernargLoad(image.locate(word), offset, size(load)));
        }
        if (role != Role.GLOBAL_LOAD
                && (state.get(register) == ScalarValue.UNSET || state.get(register + 1) == ScalarValue.UNSET)) {
            blind.put(word, new BlindLoad(image.locate(word), register));
        } else {
            blind.remove(word);
        }
    }

    /** The operand after the base is a number or a register, and a modifier may add to a register. */
    private OptionalLong offset(Decoded load, int word, int base, long pointer) {
        if (!image.isKnown(word) || !image.isKnown(word + load.size() / Integer.BYTES - 1)) {
            return OptionalLong.empty();
        }
        long offset = ScalarValue.number(pointer) + load.modifier("offset");
        if (load.operand(base + 1).syntax() == Syntax.VALUE) {
            long added = machine.read(load, word, base + 1, 0);
            if (!ScalarValue.isConstant(added)) {
                return OptionalLong.empty();
            }
            int scale = load.modifier("scale_offset") != 0 ? size(load) : 1;
            offset += Integer.toUnsignedLong(ScalarValue.number(added)) * scale;
        } else {
            boolean inWords = load.form().encoding().name().equals("smrd");
            offset += load.number(base + 1) * (inWords ? Integer.BYTES : 1);
        }
        // The hardware ignores the bits below the size of an element.
        return OptionalLong.of(offset & -Math.min(size(load), Integer.BYTES));
    }

    private static int size(Decoded load) {
        String mnemonic = load.form().instruction().mnemonic();
        if (mnemonic.endsWith("_i8") || mnemonic.endsWith("_u8")) {
            return 1;
        }
        return mnemonic.endsWith("_i16") || mnemonic.endsWith("_u16") ? 2 : load.width(0) * Integer.BYTES;
    }
}
