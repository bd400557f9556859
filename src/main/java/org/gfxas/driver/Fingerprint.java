package org.gfxas.driver;

import java.io.File;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.CodeLocation;
import org.gfxas.diagnostic.Location;
import org.gfxas.diagnostic.Message;
import org.gfxas.text.Printable;
import org.gfxas.text.Utf8;
import org.jspecify.annotations.Nullable;

/**
 * What a baseline knows a finding by. It has no line, offset or wording, since edits elsewhere and other versions of
 * gfxas change those.
 *
 * @param input the name of the source or code object that was being checked; each has its own counts
 * @param file where the finding lies, or null if in no single file
 * @param traits such as {@code kernel=k warning=hazard rule=trans-forward at=v_mul_f32 other=v_rcp_f32}
 * @param registers such as {@code v1,v2}. They only tell like findings apart, since one more variable renumbers them.
 */
public record Fingerprint(String input, @Nullable File file, String traits, String registers) {
    /** All that {@link #traits} may have. */
    static final List<String> KEYS = List.of("target", "kernel", "function", "error", "warning", "rule", "at", "other");

    /** The input is null for a finding on the output of a link. Names of files start from the folder. */
    static Fingerprint of(Message finding, Check check, @Nullable Location at, @Nullable InputFile input, File folder) {
        boolean inSource = at != null && !at.isWholeFile();
        List<String> traits = new ArrayList<>();
        add(traits, "target", input == null ? "" : input.offeredTarget());
        CodeLocation code = finding.code();
        if (code != null) {
            add(traits, code.kind() == CodeLocation.Kind.KERNEL ? "kernel" : "function", code.name());
        }
        add(traits, finding.severity().name().toLowerCase(Locale.ROOT), check.id());
        add(traits, "rule", finding.rule());
        add(traits, "at", code == null && at != null ? at.item() : mnemonic(code));
        add(
                traits,
                "other",
                finding.notes().isEmpty() ? "" : mnemonic(finding.notes().get(0).code()));
        String name = inSource && at != null ? at.file() : input == null ? null : input.outerName();
        return new Fingerprint(
                input == null ? "" : input.name(),
                name == null ? null : new File(name).isAbsolute() ? new File(name) : new File(folder, name),
                String.join(" ", traits),
                escape(String.join(",", finding.wording().registers())));
    }

    /** One word, with {@code %20} for a blank, and likewise for what else could break a line of a baseline. */
    static String escape(String text) {
        StringBuilder word = new StringBuilder();
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            int c = text.codePointAt(at);
            if (c == ' ' || c == '%' || c == '#' || Printable.needsEscape(c)) {
                word.append(HexFormat.of().withPrefix("%").formatHex(Utf8.encode(Character.toString(c))));
            } else {
                word.appendCodePoint(c);
            }
        }
        return word.toString();
    }

    private static void add(List<String> traits, String key, String value) {
        if (!value.isEmpty()) {
            traits.add(key + "=" + escape(value));
        }
    }

    private static String mnemonic(@Nullable CodeLocation code) {
        CodeLocation.Instruction instruction = code == null ? null : code.instruction();
        return instruction == null ? "" : instruction.mnemonic();
    }
}
