package org.gfxas.assemble.state;

import java.util.List;
import org.gfxas.kernel.Damage;

/** Directives that belong together. One object serves one assembly. */
public interface DirectiveFamily {
    /** The directives, in lower case with their dots. */
    List<String> names();

    /**
     * Carries out a directive, with the cursor just past its name. It throws a {@link org.gfxas.diagnostic.SourceError}
     * to give up on the statement. Tokens left unread are reported by the caller.
     *
     * @param directive one of {@link #names}
     */
    void run(String directive, int position);

    /**
     * Whether the expanded source keeps the directive. One that is left out has done its work
     * by then, or gives other lines to {@link Listeners#echo}.
     */
    default boolean isEchoed(String directive) {
        return true;
    }

    /** What is damaged if the directive fails. */
    default Damage.Kind damageOnError(String directive) {
        return Damage.Kind.ANYTHING;
    }

    /** Whether the directive may stand among the settings of a block. Such a one writes nothing to a section. */
    default boolean worksInBlocks(String directive) {
        return false;
    }

    /**
     * Called at the end of the source, when every label has its offset and every expression can be evaluated. It may
     * write to sections that hold no code.
     */
    default void finish() {}
}
