package org.gfxas.disassemble.write;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.gfxas.disassemble.program.Area;
import org.gfxas.disassemble.program.Literals;
import org.gfxas.disassemble.program.Program;
import org.gfxas.document.YamlWriter;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFile;
import org.gfxas.elf.Note;
import org.gfxas.elf.NoteReader;
import org.gfxas.elf.Section;
import org.gfxas.kernel.CodeObject;
import org.gfxas.metadata.MetadataFormat;
import org.gfxas.metadata.NotesV2;
import org.gfxas.text.Printable;
import org.gfxas.text.Utf8;

/** Finds the directive of each note that has one. It counts only if assembling it gives the note's bytes. */
final class NoteBlocks {
    private static final String SECTION = ".note";

    /** In a note of the ISA's version, after two sizes of names and three numbers. */
    private static final int ISA_NAMES_AT = 16;

    private NoteBlocks() {}

    /** The preamble is the lines that set the target. */
    static void find(Program program, DirectiveBlocks blocks, String preamble) {
        for (Area area : program.areas()) {
            Section section = area.section();
            boolean takesDirectives = section.name().equals(SECTION)
                    && section.group() == null
                    && section.alignment() >= Note.ALIGNMENT
                    && !program.sharesItsName(area);
            for (NoteReader.Placed placed : CodeObject.notesIn(section)) {
                Note note = placed.note();
                int at = placed.offset();
                // What the directive would write; any wider padding follows as data.
                int size = Math.min(note.toBytes().length(), placed.size());
                List<String> lines = takesDirectives && area.isFree(at, size) ? lines(note) : List.of();
                if (!lines.isEmpty() && gives(preamble, lines, area.contents().slice(at, size))) {
                    blocks.add(area, at, new DirectiveBlock(lines, size, 0, null, null));
                } else if (area.holds(at, size)) {
                    area.mark(at);
                    area.remark(at, describe(note));
                }
            }
        }
    }

    private static String describe(Note note) {
        if (note.owner().equals(Note.GNU) && note.type() == Note.GNU_BUILD_ID) {
            return "the build id; after an edit, link with --build-id in its place";
        }
        return MetadataFormat.of(note).isPresent()
                ? "metadata that no YAML gives byte for byte"
                : "a note of type " + Integer.toUnsignedString(note.type()) + " from " + Printable.quote(note.owner());
    }

    private static boolean gives(String preamble, List<String> lines, Bytes expected) {
        String source = preamble + String.join("\n", lines) + "\n";
        ElfFile object = new TrialBuild().assemble(Utf8.encode(source));
        Optional<Section> notes = object == null ? Optional.empty() : object.section(SECTION);
        return notes.isPresent() && notes.get().contents().equals(expected);
    }

    private static List<String> lines(Note note) {
        Optional<MetadataFormat> format = MetadataFormat.of(note);
        if (format.isEmpty()) {
            return note.owner().equals(NotesV2.OWNER) ? versionLines(note.type(), note.description()) : List.of();
        }
        boolean v2 = format.get() == MetadataFormat.YAML;
        String directive = v2 ? "amd_amdgpu_hsa_metadata" : "amdgpu_metadata";
        String yaml = v2
                ? note.description().text()
                : YamlWriter.write(ReadingOrder.arrange(format.get().read(note)));
        if (v2 && mayLeaveItsBlock(yaml)) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(List.of("." + directive));
        for (String line : yaml.stripTrailing().split("\n", -1)) {
            // YAML reads the same escapes within double quotes. Anywhere else, the trial finds a difference.
            lines.add(Literals.visible(line));
        }
        lines.add(".end_" + directive);
        return lines;
    }

    /** A v2 note is copied as it is, so its text could close the block early, or comment out the line that does. */
    private static boolean mayLeaveItsBlock(String yaml) {
        return yaml.toLowerCase(Locale.ROOT).contains(".end_") || yaml.contains("/*");
    }

    private static List<String> versionLines(int type, Bytes note) {
        if (type == NotesV2.CODE_OBJECT_VERSION && note.length() == 2 * Integer.BYTES) {
            return List.of(".hsa_code_object_version " + note.u32(0) + ", " + note.u32(4));
        }
        if (type == NotesV2.ISA_VERSION && note.length() > ISA_NAMES_AT) {
            StringBuilder line =
                    new StringBuilder(".hsa_code_object_isa " + note.u32(4) + ", " + note.u32(8) + ", " + note.u32(12));
            String names =
                    note.slice(ISA_NAMES_AT, note.length() - ISA_NAMES_AT - 1).text();
            for (String name : names.split("\0", -1)) {
                line.append(", ").append(Literals.string(name));
            }
            return List.of(line.toString());
        }
        return type == NotesV2.ISA_NAME ? List.of(".amd_amdgpu_isa " + Literals.string(note.text())) : List.of();
    }
}
