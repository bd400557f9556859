package org.gfxas.golden;

import java.util.HashMap;
import java.util.Map;

/** The names that the ELF and AMDGPU specifications give to numbers. */
enum ElfNames {
    FILE_TYPE("1=REL 2=EXEC 3=DYN"),
    SEGMENT_TYPE(
            "1=LOAD 2=DYNAMIC 4=NOTE 6=PHDR 7=TLS 0x6474e550=GNU_EH_FRAME 0x6474e551=GNU_STACK 0x6474e552=GNU_RELRO"),
    SECTION_TYPE("1=PROGBITS 2=SYMTAB 3=STRTAB 4=RELA 5=HASH 6=DYNAMIC 7=NOTE 8=NOBITS 9=REL 11=DYNSYM 14=INIT_ARRAY"
            + " 15=FINI_ARRAY 17=GROUP 0x6fff4c03=LLVM_ADDRSIG 0x6ffffff6=GNU_HASH"),
    SPECIAL_SECTION("0=UND 0xff00=LDS 0xfff1=ABS 0xfff2=COMMON"),
    SYMBOL_TYPE("0=NOTYPE 1=OBJECT 2=FUNC 3=SECTION 4=FILE 5=COMMON 6=TLS 10=HSA_KERNEL"),
    BINDING("0=LOCAL 1=GLOBAL 2=WEAK 10=UNIQUE"),
    VISIBILITY("0=DEFAULT 1=INTERNAL 2=HIDDEN 3=PROTECTED"),
    RELOCATION("0=NONE 1=ABS32_LO 2=ABS32_HI 3=ABS64 4=REL32 5=REL64 6=ABS32 7=GOTPCREL 8=GOTPCREL32_LO"
            + " 9=GOTPCREL32_HI 10=REL32_LO 11=REL32_HI 13=RELATIVE64 14=REL16");

    private final Map<Long, String> names = new HashMap<>();

    ElfNames(String rows) {
        for (String row : rows.split(" ")) {
            String[] cells = row.split("=");
            names.put(Long.decode(cells[0]), cells[1]);
        }
    }

    String of(long value) {
        return names.getOrDefault(value, "0x" + Long.toHexString(value));
    }

    /** A letter for each set bit, from bit 0 up; a bit whose letter is a dot is shown as a number. */
    static String flags(long value, String letters) {
        StringBuilder text = new StringBuilder();
        long rest = value;
        for (int bit = 0; bit < letters.length(); bit++) {
            if ((value >>> bit & 1) != 0 && letters.charAt(bit) != '.') {
                text.append(letters.charAt(bit));
                rest &= ~(1L << bit);
            }
        }
        return value == 0 ? "-" : text + (rest == 0 ? "" : "+0x" + Long.toHexString(rest));
    }
}
