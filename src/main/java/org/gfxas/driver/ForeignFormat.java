package org.gfxas.driver;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Files that gfxas cannot use. Read as a source, each would give a screen of errors, or none at all. */
enum ForeignFormat {
    BITCODE(
            "LLVM bitcode; compile it to assembly or an object first, with clang or llc",
            "BC\300\336",
            "\336\300\027\013"),
    OFFLOAD_BINARY("an LLVM offload binary; take its images out with llvm-offload-binary", "\020\377\020\255"),
    SPIR_V("SPIR-V; compile it to assembly or an object first", "\003\002#\007", "\007#\002\003"),
    ARCHIVE("an archive; take its objects out with 'ar x'", "!<arch>\n"),
    THIN_ARCHIVE("a thin archive; give the objects that 'ar t' lists", "!<thin>\n"),
    COMPRESSED("a compressed file; unpack it first", "\037\213", "(\265/\375", "\3757zXZ", "PK\003\004"),
    LFS_POINTER("a Git LFS pointer; get the file itself with 'git lfs pull'", "version https://git-lfs");

    private static final List<String> BINARY_EXTENSIONS =
            List.of(".hsaco", ".co", ".o", ".so", ".out", ".bin", ".hipfb", ".kpack");
    private static final int BYTES_EXAMINED = 64;

    private final String description;

    /** How such a file may begin, with a {@code char} for each byte. */
    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> magicNumbers;

    ForeignFormat(String description, String... magicNumbers) {
        this.description = description;
        this.magicNumbers = List.of(magicNumbers);
    }

    /** Why an input that is neither an ELF file nor a bundle is no source either, or null if it may be one. */
    static @Nullable String refusal(String name, byte[] content) {
        for (ForeignFormat format : values()) {
            if (format.starts(content)) {
                return "this is " + format.description;
            }
        }
        // An empty source is valid and a zero byte is a blank, so here only the name can tell.
        if (!isNamedAsBinary(name)) {
            return null;
        }
        if (content.length == 0) {
            return "the file is empty; did the command that should have written it fail?";
        }
        return hasZeroByte(content)
                ? "this is neither a source nor an ELF file; is it damaged, or raw machine code?"
                : null;
    }

    static boolean isEmptyBinary(InputFile input) {
        return input.bytes().length() == 0 && isNamedAsBinary(input.name());
    }

    private static boolean isNamedAsBinary(String name) {
        return BINARY_EXTENSIONS.contains(name.substring(Math.max(0, name.lastIndexOf('.'))));
    }

    private boolean starts(byte[] content) {
        for (String magic : magicNumbers) {
            int same = 0;
            while (same < Math.min(magic.length(), content.length) && content[same] == (byte) magic.charAt(same)) {
                same++;
            }
            if (same == magic.length()) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasZeroByte(byte[] content) {
        for (int i = 0; i < Math.min(content.length, BYTES_EXAMINED); i++) {
            if (content[i] == 0) {
                return true;
            }
        }
        return false;
    }
}
