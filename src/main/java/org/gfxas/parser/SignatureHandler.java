package org.gfxas.parser;

import org.gfxas.elf.Bytes;
import org.gfxas.isa.RegisterFile;
import org.gfxas.signature.Signature;
import org.jspecify.annotations.Nullable;

/** Acts on {@code .gfxas_kernel} and on the directives that stand among its code. */
public interface SignatureHandler {
    /** The signature is null if it had an error. The kernel is still opened, so that its lines add no errors. */
    void open(String kernel, @Nullable Signature signature, int position);

    void close(int position);

    void setting(DirectiveHandler.FieldSetting setting);

    /** One key and its value in YAML. The base is the position of the first byte. */
    void key(Bytes yaml, int base, int position);

    void preload(long words, int position);

    void dynamicLds(int position);

    void allocate(String name, RegisterFile file, long count, int position);

    void hiddenBytes(long bytes, int position);
}
