/**
 * ELF64 files for AMDGPU as immutable values, with {@link org.gfxas.elf.ElfReader} and {@link org.gfxas.elf.ElfWriter}.
 *
 * <p>The model leaves out what is only encoding: the null section and symbol, {@code .symtab}, its string tables, and
 * the {@code .rela} and {@code .group} sections of an object. Sections and symbols refer to each other by their index
 * in the lists of their {@link org.gfxas.elf.ElfFile}. Names are read and written by {@link org.gfxas.text.Utf8}.
 */
package org.gfxas.elf;
