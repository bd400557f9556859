package org.gfxas.assemble.kernel;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.gfxas.assemble.object.FragmentOffset;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SectionKind;
import org.gfxas.assemble.source.SourceStack;
import org.gfxas.assemble.state.Listeners;
import org.gfxas.assemble.state.Messages;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.ScalarTyping;
import org.gfxas.document.YamlReader;
import org.gfxas.document.YamlWriter;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Note;
import org.gfxas.elf.Section;
import org.gfxas.kernel.Damage;
import org.gfxas.kernel.Origins;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.MetadataFormat;
import org.gfxas.metadata.PackedMetadata;
import org.gfxas.signature.DerivedMetadata;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;
import org.jspecify.annotations.Nullable;

/**
 * Writes the notes. LLVM writes a metadata block where it stands, but kernels with signatures join the source's last
 * block, and may come after it:
 *
 * <pre>
 * .amdgpu_metadata ... .end_amdgpu_metadata
 * .gfxas_kernel k(int n) ... .end_gfxas_kernel
 * </pre>
 *
 * So a block only keeps its place in {@code .note}, and is written there at the end of the source. A block that was
 * joined leaves its place empty, and the joint note goes last.
 */
public final class MetadataNotes {
    private static final SectionKind NOTES = SectionKind.of(".note", Section.NOTE, Section.ALLOC, 0);

    private final SourceStack input;
    private final Output output;
    private final TargetChoice target;
    private final Listeners listeners;
    private final Messages messages;
    private final List<MetadataBlock> placed = new ArrayList<>();

    private @Nullable EarlyMetadata early;

    /** The block that signatures would join. */
    private @Nullable MetadataBlock last;

    /** Signatures may yet supply the keys that it lacks, so it has not been held against the schema. */
    private boolean lastIsPartial;

    /** It supplies its lines to the expanded source. */
    private static final class MetadataBlock implements Supplier<String> {
        final MetadataFormat format;
        final Node given;
        final @Nullable Bytes yaml;

        /** Null until it has been held against the schema with no error. */
        @Nullable
        PackedMetadata packed;

        @Nullable
        FragmentOffset location;

        boolean joined;

        MetadataBlock(MetadataFormat format, Node given, @Nullable Bytes yaml) {
            this.format = format;
            this.given = given;
            this.yaml = yaml;
        }

        @Override
        public String get() {
            String name = format == MetadataFormat.YAML ? "amd_amdgpu_hsa_metadata\n" : "amdgpu_metadata\n";
            return joined
                    ? ""
                    : "\t." + name + (yaml == null ? YamlWriter.write(given) : yaml.text()) + "\t.end_" + name;
        }
    }

    public MetadataNotes(
            SourceStack input, Output output, TargetChoice target, Listeners listeners, Messages messages) {
        this.input = input;
        this.output = output;
        this.target = target;
        this.listeners = listeners;
        this.messages = messages;
    }

    /** Lets a second thread look for metadata in the main file, which has just been opened. */
    public void readAhead(byte[] file, int base) {
        early = EarlyMetadata.start(file, base, typing());
    }

    Node read(Bytes yaml, int base) {
        return YamlReader.read(yaml, base, typing(), messages);
    }

    /** What only an older LLVM assembles gets that LLVM's bytes. */
    private ScalarTyping typing() {
        Processor processor = target.request().processor();
        if (!target.version().isAtLeast(CodeObjectVersion.V4)) {
            return ScalarTyping.LLVM_14;
        }
        return processor != null && processor.has(Feature.RETIRED) ? ScalarTyping.LLVM_19 : ScalarTyping.LLVM_22;
    }

    void addBlock(MetadataFormat format, Bytes yaml, int base, int position) {
        requireWholeBlock();
        EarlyMetadata.Reading ready =
                early != null && format == MetadataFormat.MESSAGE_PACK ? early.of(yaml, base, typing()) : null;
        MetadataBlock block = new MetadataBlock(format, ready != null ? ready.document() : read(yaml, base), yaml);
        block.packed = ready != null ? ready.packed() : null;
        listeners.echoLater(block);
        if (format == MetadataFormat.MESSAGE_PACK && block.given instanceof Mapping mapping) {
            last = block;
            lastIsPartial = !mapping.has(Keys.KERNELS) || !mapping.has(Keys.VERSION);
        }
        if (!lastIsPartial) {
            place(block, position);
        }
    }

    /** Writes each block at its place, at the end of the source. */
    void writeBlocks(boolean lastIsJoined) {
        if (last != null) {
            last.joined = lastIsJoined;
        }
        for (MetadataBlock block : placed) {
            write(block);
        }
    }

    /** Writes the entries of kernels with signatures, together with the last block. */
    void join(List<Node> kernels, int position) {
        Mapping given = last != null ? (Mapping) last.given : new Mapping(List.of(), position);
        last = null;
        Mapping document = DerivedMetadata.merge(given, kernels, target.get(position), target.version());
        MetadataBlock block = new MetadataBlock(MetadataFormat.MESSAGE_PACK, document, null);
        listeners.echoLater(block);
        place(block, position);
        write(block);
    }

    /** Reports what the last block lacks, if nothing has supplied it. */
    void requireWholeBlock() {
        if (last != null && lastIsPartial) {
            last.format.conform(last.given, messages);
        }
        last = null;
        lastIsPartial = false;
    }

    /** Writes a note that holds no metadata. */
    void write(Note note, int position) {
        output.writeAt(reserve(position), note.toBytes().toArray());
    }

    void trace(Origins origins) {
        for (MetadataBlock block : placed) {
            if (block.location != null && block.packed != null && !block.joined) {
                origins.addNote(block.location.section(), block.location.offset(), block.packed.model());
            }
        }
    }

    private void place(MetadataBlock block, int position) {
        if (block.packed == null) {
            int errors = messages.errors();
            Node conformed = block.format.conform(block.given, messages);
            block.packed = messages.errors() == errors ? block.format.pack(conformed) : null;
        }
        // Only a macro can put the value of a symbol into YAML.
        if (block.packed != null && !(output.damage().includes(Damage.Kind.ANYTHING) && input.isInMacro())) {
            block.location = reserve(position);
            placed.add(block);
        }
    }

    private FragmentOffset reserve(int position) {
        Output.Cursor before = output.cursor();
        output.moveTo(NOTES, position).requireAlignment(Note.ALIGNMENT);
        FragmentOffset location = output.reserve(position);
        output.moveTo(before);
        return location;
    }

    private void write(MetadataBlock block) {
        if (block.location != null && block.packed != null && !block.joined) {
            output.writeAt(block.location, block.packed.note().toBytes().toArray());
        }
    }
}
