package org.gfxas.parser;

import java.util.ArrayList;
import java.util.List;

/**
 * Gives a block of settings to the expanded source. LLVM takes no assignment inside a block, so the block is held back
 * until it closes, which puts its assignments before it. A value that stood above an assignment is kept in a symbol:
 *
 * <pre>
 * .amdhsa_kernel k                  .set .Lgfxas.setting.0, n
 *   .amdhsa_next_free_vgpr n        n = 2
 *   n = 2                           .amdhsa_kernel k
 *   .amdhsa_next_free_sgpr n          .amdhsa_next_free_vgpr .Lgfxas.setting.0
 * .end_amdhsa_kernel                  .amdhsa_next_free_sgpr n
 *                                   .end_amdhsa_kernel
 * </pre>
 */
final class ExpandedBlock {
    private static final String KEEPER = ".Lgfxas.setting.";

    private final StatementSource statements;
    private final List<FieldLine> lines = new ArrayList<>();
    private int keptLines;
    private int keepers;

    private record FieldLine(String field, String value) {}

    ExpandedBlock(StatementSource statements) {
        this.statements = statements;
    }

    void clear() {
        lines.clear();
        keptLines = 0;
    }

    void add(String field, String value) {
        lines.add(new FieldLine(field, value));
    }

    /** An assignment is about to change what the values so far might mean. */
    void keepValues() {
        for (; keptLines < lines.size(); keptLines++) {
            FieldLine line = lines.get(keptLines);
            if (!isNumeral(line.value())) {
                String keeper = KEEPER + keepers++;
                statements.echo("\t.set " + keeper + ", " + line.value() + "\n");
                lines.set(keptLines, new FieldLine(line.field(), keeper));
            }
        }
    }

    void echo(String opening, String closing) {
        StringBuilder text = new StringBuilder("\t").append(opening).append('\n');
        for (FieldLine line : lines) {
            text.append('\t')
                    .append(line.field())
                    .append(' ')
                    .append(line.value())
                    .append('\n');
        }
        statements.echo(text.append('\t').append(closing).append('\n').toString());
    }

    private static boolean isNumeral(String value) {
        int digits = 0;
        while (digits < value.length() && Character.isDigit(value.charAt(digits))) {
            digits++;
        }
        return digits == value.length();
    }
}
