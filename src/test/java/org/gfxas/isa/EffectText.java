package org.gfxas.isa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.gfxas.isa.decode.Access;
import org.gfxas.isa.decode.Decoded;

/** All that the tables say of a decoded instruction, in the notation of effects.txt. */
final class EffectText {
    private EffectText() {}

    static String of(Decoded decoded, InstructionSet set) {
        Form form = decoded.form();
        Instruction instruction = form.instruction();
        List<String> parts = new ArrayList<>(List.of(name(instruction.unit())));
        add(parts, "reads", used(decoded, set, Use.READ, Effects.reads(decoded.effects())));
        add(parts, "writes", used(decoded, set, Use.WRITE, decoded.implicitWrites()));
        List<String> counters =
                names(Counter.values(), counter -> (Effects.counters(decoded.effects()) & counter.bit()) != 0);
        if (Effects.traffic(decoded.effects()) != Traffic.NONE || !counters.isEmpty()) {
            parts.add(name(Effects.traffic(decoded.effects())) + " on " + String.join(" ", counters));
        }
        if (instruction.operation() != Operation.OTHER) {
            parts.add("does " + name(instruction.operation()));
        }
        if (instruction.operandLayout() != null) {
            parts.add("layout " + instruction.operandLayout().name());
        }
        add(parts, "is", names(Trait.values(), form::is));
        return String.join("; ", parts);
    }

    private static List<String> used(Decoded decoded, InstructionSet set, int direction, int implicit) {
        boolean banks = set.get(Property.VGPR_REACH) > set.get(Property.VGPRS);
        List<String> used = new ArrayList<>();
        for (int value = 0; value < decoded.valueCount(); value++) {
            int access = decoded.access(value);
            int use = Access.use(access);
            int halves = use & direction;
            if (halves != 0) {
                boolean low = (halves & (Use.READ_LOW | Use.WRITE_LOW)) != 0;
                used.add(registers(access, set)
                        + (halves == direction ? "" : low ? ".l" : ".h")
                        + ((use & Use.LOOSE) != 0 ? "?" : "")
                        + (banks && Access.isVgprs(access) && Use.slot(use) != Use.NO_SLOT ? "@" + Use.slot(use) : ""));
            }
        }
        used.addAll(names(Implicit.values(), register -> (implicit & register.bit()) != 0));
        return used;
    }

    private static String registers(int access, InstructionSet set) {
        int first = Access.first(access);
        int count = Access.count(access);
        for (String name : set.registerNames()) {
            if (set.register(name).code() == first && set.register(name).width() == count) {
                return name;
            }
        }
        int base = first >= Access.FIRST_AGPR ? Access.FIRST_AGPR : Access.isVgprs(access) ? Access.FIRST_VGPR : 0;
        String prefix = base == 0 ? "s" : base == Access.FIRST_VGPR ? "v" : "a";
        int number = first - base;
        return prefix + (count == 1 ? number : "[" + number + ":" + (number + count - 1) + "]");
    }

    private static void add(List<String> parts, String word, List<String> items) {
        if (!items.isEmpty()) {
            parts.add(word + " " + String.join(" ", items));
        }
    }

    private static <E extends Enum<E>> List<String> names(E[] all, Predicate<E> wanted) {
        return Arrays.stream(all).filter(wanted).map(EffectText::name).toList();
    }

    private static String name(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
