package org.gfxas.assemble.kernel;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.gfxas.assemble.object.Output;
import org.gfxas.assemble.object.SectionKind;
import org.gfxas.assemble.state.Assembly;
import org.gfxas.assemble.state.Listener;
import org.gfxas.assemble.state.TargetChoice;
import org.gfxas.document.Mapping;
import org.gfxas.document.Node;
import org.gfxas.document.ScalarTyping;
import org.gfxas.document.YamlReader;
import org.gfxas.document.YamlWriter;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.Note;
import org.gfxas.elf.Section;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.Metadata;
import org.gfxas.metadata.MetadataFormat;
import org.gfxas.signature.DerivedMetadata;
import org.gfxas.target.CodeObjectVersion;
import org.gfxas.target.Feature;
import org.gfxas.target.Processor;
import org.jspecify.annotations.Nullable;

/**
 * Writes notes. A metadata block is written where it stands, as LLVM does. If the source turns out to have kernels with
 * signatures, the last block is taken back and written again with them.
 */
final class MetadataNotes {
    private static final SectionKind NOTES = SectionKind.of(".note", Section.NOTE, Section.ALLOC, 0);

    private final Assembly assembly;
    private final Map<Bytes, Metadata> models = new HashMap<>();
    private @Nullable Mapping lastBlock;
    private @Nullable Written lastNote;

    private record Written(Bytes description, Output.Provisional bytes) {}

    MetadataNotes(Assembly assembly) {
        this.assembly = assembly;
    }

    /** With positions, by the description of the note that was written for it. */
    Map<Bytes, Metadata> models() {
        return models;
    }

    /** What only an older LLVM assembles gets that LLVM's bytes. */
    Node read(Bytes yaml, int base) {
        TargetChoice choice = assembly.target();
        Processor processor = choice.request().processor();
        ScalarTyping typing =
                processor != null && processor.has(Feature.RETIRED) ? ScalarTyping.LLVM_19 : ScalarTyping.LLVM_22;
        return YamlReader.read(
                yaml,
                base,
                choice.version().isAtLeast(CodeObjectVersion.V4) ? typing : ScalarTyping.LLVM_14,
                assembly.reporter());
    }

    void addBlock(MetadataFormat format, Bytes yaml, int base, int position) {
        finish();
        Node document = read(yaml, base);
        if (format == MetadataFormat.MESSAGE_PACK) {
            echo(yaml.text());
            lastBlock = document instanceof Mapping mapping ? mapping : null;
        }
        // Signatures may yet supply what a block lacks.
        boolean waits = lastBlock != null && !(lastBlock.has(Keys.KERNELS) && lastBlock.has(Keys.VERSION));
        lastNote = waits ? null : write(format, document, position);
    }

    /** Adds the entries of kernels with signatures, at the end of the source. */
    void merge(List<Node> kernels, int position) {
        Mapping block = lastBlock != null ? lastBlock : new Mapping(List.of(), position);
        for (Listener listener : assembly.listeners()) {
            listener.withdrawLines();
        }
        if (lastNote != null) {
            lastNote.bytes().withdraw();
            models.remove(lastNote.description());
        }
        lastBlock = null;
        TargetChoice choice = assembly.target();
        Mapping document = DerivedMetadata.merge(block, kernels, choice.get(position), choice.version());
        write(MetadataFormat.MESSAGE_PACK, document, position);
        echo(YamlWriter.write(document));
    }

    /** Reports what the last block lacks, if nothing has supplied it. */
    void finish() {
        if (lastBlock != null && lastNote == null) {
            MetadataFormat.MESSAGE_PACK.conform(lastBlock, assembly.reporter());
        }
        lastBlock = null;
    }

    Output.Provisional write(Note note, int position) {
        Output output = assembly.output();
        Output.Cursor before = output.cursor();
        output.moveTo(NOTES, position).requireAlignment(Note.ALIGNMENT);
        Output.Provisional bytes = output.provisional(note.toBytes().toArray(), position);
        output.moveTo(before);
        return bytes;
    }

    private @Nullable Written write(MetadataFormat format, Node given, int position) {
        Node document = format.conform(given, assembly.reporter());
        if (assembly.reporter().failed()) {
            return null;
        }
        Note note = format.write(document);
        models.put(note.description(), format.toModel(document));
        return new Written(note.description(), write(note, position));
    }

    private void echo(String yaml) {
        for (Listener listener : assembly.listeners()) {
            listener.provisionalLines("\t.amdgpu_metadata\n" + yaml + "\t.end_amdgpu_metadata\n");
        }
    }
}
