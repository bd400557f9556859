package org.gfxas.parser;

import java.util.List;
import org.gfxas.descriptor.DescriptorField;
import org.gfxas.descriptor.HeaderField;
import org.gfxas.elf.Bytes;
import org.gfxas.metadata.MetadataFormat;
import org.gfxas.syntax.Expression;

/** Acts on directives that are well formed. */
public interface DirectiveHandler {
    /** A line of an {@code .amdhsa_kernel} block. */
    record FieldSetting(DescriptorField field, int fieldPosition, Expression value, int position) {}

    /** A line of an {@code .amd_kernel_code_t} block. */
    record Assignment(HeaderField field, long value, int position) {}

    /** The operands of {@code .hsa_code_object_isa}. */
    record Isa(long major, long minor, long stepping, String vendor, String architecture) {}

    void target(String id, int position);

    void codeObjectVersion(long number, int position);

    /** A block is complete unless a line had an error, and so is not among the settings. */
    void descriptor(String kernel, List<FieldSetting> settings, boolean complete, int position);

    /** The base is the position of the first byte. */
    void metadata(MetadataFormat format, Bytes yaml, int base, int position);

    SignatureHandler signatures();

    void versionNote(long major, long minor, int position);

    void isaNote(Isa isa, int position);

    /** {@code .hsa_code_object_isa} with no operands. */
    void isaNoteOfTarget(int position);

    void isaNameNote(String id, int position);

    void kernelSymbol(String kernel, int position);

    void header(List<Assignment> assignments, int position);
}
