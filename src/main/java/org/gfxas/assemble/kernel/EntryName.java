package org.gfxas.assemble.kernel;

import org.gfxas.assemble.state.RegisterAliases;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.descriptor.EntryValue;
import org.gfxas.isa.RegisterRange;
import org.jspecify.annotations.Nullable;

/** A name such as {@code k.workgroup_id_y}. */
record EntryName(SignatureKernel kernel, EntryValue value, TargetChoice target) implements RegisterAliases.Binding {
    @Override
    public RegisterRange resolve(int position) {
        return kernel.use(value, target.get(position), position).registers();
    }

    @Override
    public @Nullable EntryValue id() {
        return value.isId() ? value : null;
    }
}
