package org.gfxas.driver;

import java.util.List;
import org.gfxas.assemble.Settings;
import org.gfxas.assemble.source.FileLoader;
import org.gfxas.diagnostic.Message;
import org.gfxas.document.Mapping;
import org.gfxas.document.MessagePackWriter;
import org.gfxas.isa.InstructionSet;
import org.gfxas.kernel.Launch;
import org.gfxas.link.LinkOptions;
import org.gfxas.target.TargetRequest;
import org.gfxas.text.Utf8;

/**
 * Loads, beside the main thread, what that will need later. A short build spends most of its time loading classes, and this
 * thread goes through them in the same order, but starts while the other still reads its options.
 */
public final class Preloader implements Runnable {
    private static final String PROCESSOR = "gfx942";

    /** A small source that reaches the grammar, the metadata, each analysis and the linker. */
    private static final String KERNEL = """
            .amdgcn_target "amdgcn-amd-amdhsa--gfx942"
            .globl k
            k: v_lshlrev_b32 v0, 2, v0
            ds_read_b32 v0, v0
            s_endpgm
            .rodata
            .amdhsa_kernel k
            .amdhsa_next_free_vgpr 1
            .amdhsa_next_free_sgpr 1
            .amdhsa_accum_offset 4
            .end_amdhsa_kernel
            .amdgpu_metadata
            {amdhsa.version: [1, 2], amdhsa.kernels: []}
            .end_amdgpu_metadata
            """;

    private Preloader() {}

    public static void start() {
        Thread thread = new Thread(new Preloader(), "gfxas-preload");
        thread.setDaemon(true);
        try {
            thread.start();
        } catch (OutOfMemoryError noThread) {
            // Each class is then loaded when it is needed.
        }
    }

    @Override
    public void run() {
        try {
            buildSample();
        } catch (RuntimeException | Error problem) {
            // No result depends on this. A command that needs what failed here meets the same fault, and reports it.
        }
    }

    private static void buildSample() {
        // The slowest steps go first: the first table opens the jar, and the writer links the first lambda.
        InstructionSet.of(PROCESSOR);
        MessagePackWriter.write(new Mapping(List.of(), Message.NOWHERE));
        new Run(new Configuration(
                        Settings.of(TargetRequest.OPEN),
                        FileLoader.NONE,
                        LinkOptions.DEFAULT,
                        Policy.DEFAULT,
                        Triage.NONE,
                        false,
                        false,
                        Launch.UNKNOWN,
                        BinaryOptions.DEFAULT))
                .link(List.of(InputFile.of("preload.s", Utf8.encode(KERNEL))));
    }
}
