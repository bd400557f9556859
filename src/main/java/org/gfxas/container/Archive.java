package org.gfxas.container;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;

/**
 * Lists the members of what {@code ar} writes. Each has a header of 60 characters, whose first 16 give its name:
 *
 * <pre>
 * first.o/     the name itself
 * /18          the name at that offset of the member called //
 * #1/20        as on BSD, the first 20 bytes of the member
 * </pre>
 */
final class Archive {
    static final String MAGIC = "!<arch>\n";

    private static final int HEADER = 60;
    private static final int NAME_WIDTH = 16;
    private static final int SIZE_FIELD = 48;
    private static final int SIZE_WIDTH = 10;
    private static final int LONGEST_NAME = 4096;
    private static final String BSD_PREFIX = "#1/";

    record Member(String name, ByteRange contents) {
        /** Whether it is the table of symbols that {@code ar} adds. */
        boolean isIndex() {
            return name.isEmpty() || name.equals("/SYM64") || name.startsWith("__.SYMDEF");
        }
    }

    private Archive() {}

    static List<Member> members(ByteRange archive) throws IOException, ElfFormatException {
        List<Member> members = new ArrayList<>();
        ByteRange longNames = archive.slice(0, 0);
        for (long at = MAGIC.length(); at < archive.length(); ) {
            Bytes header = archive.from(at).head(HEADER);
            long size = header.length() < HEADER
                    ? -1
                    : number(header.slice(SIZE_FIELD, SIZE_WIDTH).text());
            if (!archive.holds(at + HEADER, size)) {
                throw new ElfFormatException(at, "a member does not fit in the archive; is it truncated?");
            }
            String name = header.slice(0, NAME_WIDTH).text().strip();
            ByteRange contents = archive.slice(at + HEADER, size);
            if (name.equals("//")) {
                longNames = contents;
            } else {
                members.add(member(name, contents, longNames));
            }
            at += HEADER + size + size % 2;
        }
        return members;
    }

    private static Member member(String field, ByteRange contents, ByteRange longNames) throws IOException {
        long ownLength = field.startsWith(BSD_PREFIX) ? number(field.substring(BSD_PREFIX.length())) : -1;
        if (contents.holds(0, ownLength)) {
            return new Member(upTo("\0", contents.slice(0, ownLength)), contents.from(ownLength));
        }
        long offset = field.startsWith("/") ? number(field.substring(1)) : -1;
        String name = longNames.holds(offset, 0) ? upTo("\n", longNames.from(offset)) : field;
        return new Member(name.endsWith("/") ? name.substring(0, name.length() - 1) : name, contents);
    }

    private static String upTo(String end, ByteRange text) throws IOException {
        return text.head(LONGEST_NAME).text().split(end, 2)[0];
    }

    /** Negative unless it is a decimal number. */
    private static long number(String field) {
        try {
            return Long.parseLong(field.strip());
        } catch (NumberFormatException e) {
            return -1;
        }
    }
}
