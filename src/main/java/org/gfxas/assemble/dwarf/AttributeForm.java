package org.gfxas.assemble.dwarf;

/** How DWARF encodes a value. */
enum AttributeForm {
    ADDRESS(0x01),
    DATA2(0x05),
    DATA4(0x06),
    STRING(0x08),
    UNSIGNED(0x0f),
    SECTION_OFFSET(0x17),
    DATA16(0x1e),
    LINE_STRING(0x1f);

    private final int code;

    AttributeForm(int code) {
        this.code = code;
    }

    int code() {
        return code;
    }
}
