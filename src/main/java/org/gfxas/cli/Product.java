package org.gfxas.cli;

import java.util.Collection;
import java.util.List;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Result;

/** What a build makes. When several are asked for, the one listed last is made. */
enum Product {
    CODE_OBJECT(".hsaco"),
    OBJECT(".o"),
    RAW_TEXT(".bin"),
    LISTING(".lst"),
    EXPANDED_SOURCE(".s");

    private final String extension;

    Product(String extension) {
        this.extension = extension;
    }

    String extension() {
        return extension;
    }

    /** Whether several inputs make one output. */
    boolean isLinked() {
        return this == CODE_OBJECT || this == RAW_TEXT;
    }

    /** Adds the files that the inputs include. */
    Result make(Gfxas gfxas, List<Input> inputs, Collection<String> included) {
        Result result =
                switch (this) {
                    case CODE_OBJECT -> gfxas.link(inputs);
                    case OBJECT -> gfxas.assemble(inputs.get(0));
                    case RAW_TEXT -> gfxas.machineCode(inputs);
                    case LISTING -> gfxas.list(inputs.get(0));
                    case EXPANDED_SOURCE -> gfxas.preprocess(inputs.get(0));
                };
        included.addAll(result.includedFiles());
        return result;
    }
}
