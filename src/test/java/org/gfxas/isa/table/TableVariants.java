package org.gfxas.isa.table;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Compiles a few instructions with a row of effects.tbl left out, so that a test can tell what the row is for. */
public final class TableVariants {
    private static final Path FOLDER = Path.of("src", "main", "tables");

    private final Tables tables = new Tables(FOLDER);
    private final Sets sets = new Sets(tables);

    public List<List<String>> rows() {
        return tables.rows("effects.tbl");
    }

    public List<String> mnemonics() {
        return tables.rows("instructions").stream().map(row -> row.get(0)).toList();
    }

    /** One of each set. */
    public List<String> processors() {
        return sets.all().stream().map(set -> set.processors().get(0)).toList();
    }

    /** Those of some mnemonics that a row's patterns fit. */
    public static Stream<String> fitting(List<String> row, Collection<String> mnemonics) {
        return mnemonics.stream().filter(EffectRow.of(row).get(0)::fits);
    }

    public byte[] imageWithout(List<String> row, String processor, Collection<String> mnemonics) {
        Tables few = new Tables(FOLDER) {
            @Override
            List<List<String>> rows(String name) {
                return switch (name) {
                    case "aliases.tbl" -> List.of();
                    case "instructions" ->
                        tables.rows(name).stream()
                                .filter(words -> mnemonics.contains(words.get(0)))
                                .toList();
                    default -> tables.rows(name);
                };
            }
        };
        List<List<String>> others = new ArrayList<>(rows());
        others.remove(row);
        // An instruction must have some unit.
        others.add(0, List.of("*", ":", "unit=branch"));
        Sets.Set set = sets.all().stream()
                .filter(each -> each.processors().contains(processor))
                .findFirst()
                .orElseThrow();
        return new SetCompiler(few, sets, set, mnemonic -> Set.of()).compile(TableCompiler.effects(others));
    }
}
