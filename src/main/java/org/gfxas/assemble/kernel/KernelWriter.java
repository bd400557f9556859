package org.gfxas.assemble.kernel;

import java.util.List;
import java.util.Optional;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.diagnostic.SourceError;
import org.gfxas.elf.Bytes;
import org.gfxas.kernel.Annotations;
import org.gfxas.kernel.Origins;
import org.gfxas.metadata.MetadataFormat;
import org.gfxas.metadata.NotesV2;
import org.gfxas.parser.DirectiveHandler;
import org.gfxas.parser.SignatureHandler;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Processor;
import org.gfxas.target.Target;
import org.gfxas.target.TargetId;

/** Acts on each directive that suits the code object version, and writes the notes. */
public final class KernelWriter implements DirectiveHandler {

    private final TargetChoice choice;
    private final Descriptors descriptors;
    private final HeaderBlocks headers;
    private final MetadataNotes notes;
    private final SignatureKernels signatures;
    private final Reporter reporter;
    private boolean versionUsed;
    private boolean wrongVersionReported;

    public KernelWriter(
            TargetChoice choice,
            Descriptors descriptors,
            HeaderBlocks headers,
            MetadataNotes notes,
            SignatureKernels signatures,
            Reporter reporter) {
        this.choice = choice;
        this.descriptors = descriptors;
        this.headers = headers;
        this.notes = notes;
        this.signatures = signatures;
        this.reporter = reporter;
    }

    /** Writes what must have its size before the layout: the padding after kernels, and the blocks that their metadata does not join. */
    public void endCode() {
        signatures.endCode();
        notes.writeBlocks(signatures.hasKernels());
    }

    /** After an error has stopped the source, its kernels may lack their ends and the values that they wait for. */
    void finish(boolean cutShort) {
        if (!cutShort) {
            signatures.write();
        }
        notes.requireWholeBlock();
        descriptors.finish();
    }

    public void annotate(Annotations annotations) {
        descriptors.annotate(annotations);
    }

    /** Tells the origins of the finished object where its kernels and metadata come from. */
    public void trace(Origins origins) {
        descriptors.trace(origins);
        headers.trace(origins);
        notes.trace(origins);
        signatures.trace(origins);
    }

    @Override
    public void target(String id, int position) {
        choice.complete(id, position);
        signatures.watchFunctions();
    }

    @Override
    public void codeObjectVersion(long number, int position) {
        Optional<CodeObjectVersion> version = CodeObjectVersion.ofNumber(number);
        if (version.isEmpty()) {
            throw new SourceError(position, "the code object version must be 2 to 6, not " + number);
        }
        // Descriptors and notes are written alike from v4 on, but hidden arguments are not.
        boolean alike = version.get().isAtLeast(CodeObjectVersion.V4)
                && choice.version().isAtLeast(CodeObjectVersion.V4);
        boolean laidOut = signatures.hasKernels();
        if ((laidOut || (versionUsed && !alike)) && version.get() != choice.version()) {
            throw new SourceError(
                    position,
                    "earlier lines were written for code object " + choice.version() + "; move this one to the top");
        }
        choice.setVersion(version.get());
    }

    @Override
    public void descriptor(String kernel, List<FieldSetting> settings, boolean complete, int position) {
        if (suitsVersion(".amdhsa_kernel", false, position)) {
            descriptors.write(kernel, settings, complete, position);
        }
    }

    @Override
    public void metadata(MetadataFormat format, Bytes yaml, int base, int position) {
        boolean v2 = format == MetadataFormat.YAML;
        if (suitsVersion(v2 ? ".amd_amdgpu_hsa_metadata" : ".amdgpu_metadata", v2, position)) {
            notes.addBlock(format, yaml, base, position);
        }
    }

    @Override
    public SignatureHandler signatures() {
        return signatures.start();
    }

    @Override
    public void versionNote(long major, long minor, int position) {
        if (suitsVersion(".hsa_code_object_version", true, position)) {
            notes.write(NotesV2.codeObjectVersion(major, minor), position);
        }
    }

    @Override
    public void isaNote(Isa isa, int position) {
        if (!suitsVersion(".hsa_code_object_isa", true, position)) {
            return;
        }
        Optional<Target> named = TargetId.ofV2Version(isa.major(), isa.minor(), isa.stepping());
        if (named.isPresent() && !choice.request().hasProcessor()) {
            choice.complete(named.get().id(CodeObjectVersion.V2), position);
        }
        long stepping = isa.stepping();
        if (named.isPresent() && choice.get(position).xnack().mayBeOn()) {
            stepping = TargetId.v2Stepping(Target.of(named.get().processor()));
        }
        notes.write(NotesV2.isaVersion(isa.major(), isa.minor(), stepping, isa.vendor(), isa.architecture()), position);
    }

    @Override
    public void isaNoteOfTarget(int position) {
        if (suitsVersion(".hsa_code_object_isa", true, position)) {
            Processor processor = choice.get(position).processor();
            isaNote(new Isa(processor.major(), processor.minor(), processor.stepping(), "AMD", "AMDGPU"), position);
        }
    }

    @Override
    public void isaNameNote(String id, int position) {
        if (suitsVersion(".amd_amdgpu_isa", true, position)) {
            choice.complete(id, position);
            notes.write(NotesV2.isaName(id), position);
        }
    }

    @Override
    public void kernelSymbol(String kernel, int position) {
        if (suitsVersion(".amdgpu_hsa_kernel", true, position)) {
            headers.declare(kernel, position);
        }
    }

    @Override
    public void header(List<Assignment> assignments, int position) {
        if (suitsVersion(".amd_kernel_code_t", true, position)) {
            headers.write(assignments, position);
        }
    }

    /** One flag cures every directive of the wrong version, so only the first is reported. */
    private boolean suitsVersion(String directive, boolean ofV2, int position) {
        boolean suits = ofV2 == (choice.version() == CodeObjectVersion.V2);
        if (!suits && !wrongVersionReported) {
            wrongVersionReported = true;
            String cure = ofV2
                    ? " belongs to code object v2; assemble with -mcode-object-version=2 or --amdhsa-code-object-version=2"
                    : " needs code object v3 or later; assemble without -mcode-object-version=2";
            reporter.report(Message.error(position, directive + cure));
        }
        versionUsed |= suits;
        return suits;
    }
}
