package org.gfxas.assemble.state;

import org.gfxas.diagnostic.SourceError;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Processor;
import org.gfxas.target.Target;
import org.gfxas.target.TargetException;
import org.gfxas.target.TargetRequest;
import org.jspecify.annotations.Nullable;

/** The target and the code object version, which start as the caller's request and which directives may complete. */
public final class TargetChoice {
    private final PredefinedSymbols predefined;
    private TargetRequest request = TargetRequest.OPEN;
    private CodeObjectVersion version;
    private @Nullable Target resolved;
    private boolean missed;

    public TargetChoice(TargetRequest request, CodeObjectVersion version, PredefinedSymbols predefined) {
        this.predefined = predefined;
        this.version = version;
        setRequest(request);
    }

    public TargetRequest request() {
        return request;
    }

    /** Replaces the request by one that says more. The processor must stay the same once there is one. */
    public void setRequest(TargetRequest other) {
        Processor processor = other.processor();
        if (processor != null && !request.hasProcessor()) {
            predefined.define(processor, version);
        }
        request = other;
        resolved = null;
    }

    /** Applies the id of {@code .amdgcn_target}. */
    public void complete(String id, int position) {
        try {
            setRequest(request.completedBy(id, version));
        } catch (TargetException e) {
            throw new SourceError(position, e.text());
        }
    }

    /** The target as it stands, with the wave size of the current line. The same object is returned until it changes. */
    public Target get(int position) {
        if (resolved == null) {
            try {
                resolved = request.resolve();
            } catch (TargetException e) {
                missed |= !request.hasProcessor();
                throw new SourceError(position, e.text());
            }
        }
        return resolved;
    }

    /** Whether a line has needed a processor, and found none. */
    public boolean wasMissed() {
        return missed;
    }

    public CodeObjectVersion version() {
        return version;
    }

    public void setVersion(CodeObjectVersion other) {
        version = other;
    }
}
