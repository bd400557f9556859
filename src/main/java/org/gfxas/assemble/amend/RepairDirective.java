package org.gfxas.assemble.amend;

import java.util.ArrayList;
import java.util.List;
import org.gfxas.assemble.directive.Assignments;
import org.gfxas.assemble.directive.DataDirectives;
import org.gfxas.assemble.object.FragmentOffset;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.source.SourceStack;
import org.gfxas.assemble.state.DirectiveFamily;
import org.gfxas.assemble.state.Listener;
import org.gfxas.assemble.state.Operands;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.isa.encode.MachineCode;
import org.gfxas.kernel.Annotations;
import org.gfxas.syntax.Tokens;
import org.jspecify.annotations.Nullable;

/**
 * {@code .gfxas_repair 0|1}, which turns repair off or on for the lines that follow, in whichever section they write.
 *
 * <p>An assembly with no plan records nothing that repair needs, so that it costs nothing. It ends at the first
 * {@code .gfxas_repair 1}, and the caller starts again with a plan. Only then does this listen.
 */
public final class RepairDirective implements DirectiveFamily, Listener {
    private final Operands operands;
    private final SourceStack input;
    private final Output output;
    private final @Nullable Transcript transcript;
    private final List<Toggle> atDirectives = new ArrayList<>();
    private final List<Toggle> atCode = new ArrayList<>();
    private boolean on;
    private boolean wantsPlan;

    /** Where the state has been noted since it last changed. */
    private Output.@Nullable Cursor noted;

    private record Toggle(FragmentOffset location, boolean on) {}

    /** The plan and the transcript are both null, or neither is. */
    public RepairDirective(
            Operands operands, SourceStack input, Output output, @Nullable Plan plan, @Nullable Transcript transcript) {
        this.operands = operands;
        this.input = input;
        this.output = output;
        this.transcript = transcript;
        on = plan != null && plan.isOnAtStart();
    }

    @Override
    public List<String> names() {
        return List.of(".gfxas_repair");
    }

    @Override
    public boolean isEchoed(String directive) {
        return false;
    }

    @Override
    public void run(String directive, int position) {
        int at = operands.tokens().position();
        long value = operands.constant("the state of repair");
        if (value != 0 && value != 1) {
            throw new SourceError(at, directive + " takes 1 for on or 0 for off, not " + value);
        }
        on = value == 1;
        if (transcript != null) {
            atDirectives.add(new Toggle(output.location(position), on));
            noted = null;
        } else if (on) {
            wantsPlan = true;
            input.stop();
        }
    }

    /** Whether the assembly was ended for want of a plan. */
    public boolean wantsPlan() {
        return wantsPlan;
    }

    @Override
    public void instruction(MachineCode code, Tokens statement, int position) {
        noteState(position);
    }

    @Override
    public void statement(Tokens statement) {
        if (transcript == null || !output.section().isExecutable() || Assignments.isAt(statement)) {
            return;
        } else if (DataDirectives.isAt(statement)) {
            noteState(statement.position());
        }
        transcript.addDirective(statement.position());
    }

    /** It counts as a statement of its own, since padding may change its size. */
    @Override
    public void generated(int position) {
        if (transcript != null) {
            transcript.addDirective(position);
        }
    }

    /** Where a subsection ends at the start of another, the state of the code that stands there wins. */
    public void annotate(Annotations annotations) {
        for (List<Toggle> changes : List.of(atDirectives, atCode)) {
            for (Toggle change : changes) {
                annotations.setRepair(change.location.section(), change.location.offset(), change.on);
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // The output keeps one cursor until it moves.
    private void noteState(int position) {
        if (output.cursor() != noted) {
            noted = output.cursor();
            atCode.add(new Toggle(output.location(position), on));
        }
    }
}
