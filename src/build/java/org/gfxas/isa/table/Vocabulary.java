package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gfxas.isa.Keyword;
import org.gfxas.isa.NamedRegister;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Unit;

/** Compiles the words of one set that are not mnemonics: registers, keywords and named values. */
final class Vocabulary {
    private static final Pattern SERIES = Pattern.compile("(.*?)\\{?(\\d+)\\.\\.(\\d+)}?(.*)");

    private final Map<String, List<String>> keywordsByModifier = new LinkedHashMap<>();
    private final ImageWriter image;
    private final List<String> catalogKeys = new ArrayList<>();

    Vocabulary(Tables tables, Sets sets, Sets.Set set, ImageWriter image) {
        this.image = image;
        registers(tables.rows("registers.tbl", "register").stream()
                .filter(row -> sets.include(row.get(4), set))
                .toList());
        tables.rows("modifiers.tbl").stream()
                .filter(row -> sets.include(row.get(2), set))
                .forEach(this::keyword);
        if (keywordsByModifier.size() > Long.SIZE) {
            throw new IllegalArgumentException(set.name() + " has more modifiers than a long has bits");
        }
        keywordsByModifier.forEach(
                (modifier, keywords) -> image.put("modifier " + modifier, new Item().texts(keywords)));
        List<List<String>> names = new ArrayList<>(tables.rows("names.tbl"));
        names.addAll(tables.rows("hardware-names.tbl"));
        groups(names.stream().filter(row -> sets.include(row.get(1), set)).toList());
    }

    int modifierId(String modifier) {
        int id = new ArrayList<>(keywordsByModifier.keySet()).indexOf(modifier);
        if (id < 0) {
            throw new IllegalArgumentException("modifiers.tbl has no keyword for " + modifier);
        }
        return id;
    }

    /** The keys under which the catalog lists this set. */
    List<String> catalogKeys() {
        return catalogKeys;
    }

    private void registers(List<List<String>> rows) {
        for (List<String> row : rows) {
            int width = row.get(2).equals("any") ? NamedRegister.ANY_WIDTH : Integer.parseInt(row.get(2));
            Item item = new Item().number(Integer.parseInt(row.get(1))).number(width);
            put("register " + row.get(0), item.constant(Tables.constant(OperandKind.class, row.get(3))));
        }
        image.put(
                "registers",
                new Item().texts(rows.stream().map(row -> row.get(0)).toList()));
    }

    private void keyword(List<String> row) {
        keywordsByModifier.computeIfAbsent(row.get(1), key -> new ArrayList<>()).add(row.get(0));
        if (row.get(3).equals("off")) {
            negation(row);
            return;
        }
        Keyword.Style style = Tables.constant(Keyword.Style.class, row.get(3));
        List<String> arguments = Tables.from(row, 4);
        boolean named = style == Keyword.Style.NAME || style == Keyword.Style.INDEX;
        Item item = new Item().number(modifierId(row.get(1))).constant(style).text(named ? arguments.get(0) : "");
        switch (style) {
            case CHOICE -> {
                Map<String, Integer> choices = series(arguments);
                item.numbers(choices.keySet().stream().map(Integer::valueOf).toList())
                        .numbers(choices.values());
            }
            case WORD, LANES -> item.numbers().numbers(Integer.decode(arguments.get(0)));
            default -> item.numbers().numbers(1);
        }
        put("keyword " + row.get(0), item);
        if (style == Keyword.Style.FLAG) {
            negation(row);
        }
    }

    private void negation(List<String> row) {
        List<Integer> units = Tables.from(row, 4).stream()
                .map(unit -> Tables.constant(Unit.class, unit).ordinal())
                .toList();
        Item item = new Item().number(modifierId(row.get(1))).constant(Keyword.Style.FLAG);
        put("keyword no" + row.get(0), item.text("").numbers(units).numbers(0));
    }

    private void groups(List<List<String>> rows) {
        Map<String, Map<String, Integer>> groups = new LinkedHashMap<>();
        for (List<String> row : rows) {
            Map<String, Integer> names = series(Tables.from(row, 2));
            for (String group : Tables.split(row.get(0), ",")) {
                groups.computeIfAbsent(group, key -> new LinkedHashMap<>()).putAll(names);
            }
            names.keySet().forEach(name -> catalogKeys.add("name " + name));
        }
        groups.forEach((group, names) ->
                image.put("names " + group, new Item().texts(names.keySet()).numbers(names.values())));
    }

    private void put(String key, Item item) {
        image.put(key, item);
        catalogKeys.add(key);
    }

    /** Reads {@code NAME=VALUE} pairs, where a name may hold a run of numbers. */
    private static Map<String, Integer> series(List<String> pairs) {
        Map<String, Integer> values = new LinkedHashMap<>();
        for (String pair : pairs) {
            List<String> sides = Tables.split(pair, "=");
            int value = Integer.decode(sides.get(1));
            Matcher run = SERIES.matcher(sides.get(0));
            if (!run.matches()) {
                values.put(sides.get(0), value);
                continue;
            }
            for (int n = Integer.parseInt(run.group(2)); n <= Integer.parseInt(run.group(3)); n++) {
                values.put(run.group(1) + n + run.group(4), value++);
            }
        }
        return values;
    }
}
