package org.gfxas.flow.timing;

import java.util.Objects;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.isa.Counter;
import org.gfxas.isa.Operation;
import org.gfxas.isa.Waits;

/** What an instruction waits for before it starts, whether waiting is all its work or one of its modifiers. */
public final class WaitEffects {
    private static final Counter[] COUNTERS = Counter.values();

    /** Whatever a wait has an effect on. */
    public interface Target {
        /** The wave goes on once the counter is at most this value. */
        void await(Counter counter, int value);
    }

    private WaitEffects() {}

    public static void play(DecodedCode code, int instruction, Target target) {
        Operation operation = code.operation(instruction);
        if (operation == Operation.WAIT) {
            for (Waits.CounterField awaited : code.set().waits().of(Objects.requireNonNull(code.form(instruction)))) {
                int value = awaited.value(code.image().words(), code.word(instruction));
                if (value != Waits.NO_WAIT) {
                    target.await(awaited.counter(), value);
                }
            }
        } else if (operation == Operation.WAIT_FOR_ALL) {
            for (Counter counter : COUNTERS) {
                target.await(counter, 0);
            }
        }
    }
}
