package org.gfxas.assemble.state;

import org.gfxas.descriptor.EntryValue;

/**
 * A name such as {@code k.workitem_id_y} in a statement, or a second name for it.
 *
 * @param leads it is the first operand, which is most instructions' destination
 */
public record IdUse(EntryValue id, boolean leads, int position) {}
