package org.gfxas.report;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.text.Json;

/** What there is to know of one object or code object. */
public final class Inspection {
    final String file;
    final CodeObject object;

    /** Those of the metadata in its order, and then those that have only a descriptor. */
    final List<KernelFacts> kernels = new ArrayList<>();

    public Inspection(String file, CodeObject object) {
        this.file = file;
        this.object = object;
        IdentityHashMap<KernelMetadata, Kernel> byEntry = new IdentityHashMap<>();
        List<Kernel> unlisted = new ArrayList<>();
        for (Kernel kernel : object.kernels()) {
            if (kernel.metadata() == null || byEntry.putIfAbsent(kernel.metadata(), kernel) != null) {
                unlisted.add(kernel);
            }
        }
        for (KernelMetadata entry : object.entries()) {
            kernels.add(new KernelFacts(entry, byEntry.get(entry), object.target()));
        }
        for (Kernel kernel : unlisted) {
            kernels.add(new KernelFacts(kernel.metadata(), kernel, object.target()));
        }
    }

    /** The text for a file, or for each file of a bundle. */
    public static String text(List<Inspection> files) {
        List<String> texts = new ArrayList<>();
        for (Inspection file : files) {
            texts.add(new TextReport().print(file));
        }
        return String.join("\n", texts);
    }

    public static String bundleJson(String bundle, List<Inspection> files) {
        return Json.indented(JsonReport.ofBundle(bundle, files));
    }

    public String json() {
        return Json.indented(JsonReport.of(this));
    }
}
