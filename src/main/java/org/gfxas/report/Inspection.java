package org.gfxas.report;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.gfxas.flow.FileFlow;
import org.gfxas.flow.KernelFlow;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.kernel.Launch;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.text.Json;

/** What there is to know of one object or code object. */
public final class Inspection {
    final String file;
    final CodeObject object;

    /** Those of the metadata in its order, and then those that have only a descriptor. */
    final List<KernelFacts> kernels = new ArrayList<>();

    public Inspection(String file, CodeObject object, Launch launch) {
        this.file = file;
        this.object = object;
        IdentityHashMap<KernelMetadata, KernelFlow> byEntry = new IdentityHashMap<>();
        List<KernelFlow> unlisted = new ArrayList<>();
        FileFlow code = new FileFlow(object);
        for (Kernel kernel : object.kernels()) {
            KernelFlow flow = new KernelFlow(kernel, code.follow(kernel));
            KernelMetadata entry = flow.kernel().metadata();
            if (entry == null || byEntry.putIfAbsent(entry, flow) != null) {
                unlisted.add(flow);
            }
        }
        for (KernelMetadata entry : object.entries()) {
            kernels.add(new KernelFacts(entry, byEntry.get(entry), object, launch));
        }
        for (KernelFlow flow : unlisted) {
            kernels.add(new KernelFacts(flow.kernel().metadata(), flow, object, launch));
        }
    }

    public String text() {
        return new TextReport().print(this);
    }

    public String json() {
        return Json.indented(JsonReport.of(this));
    }
}
