package org.gfxas.isa.table;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.Suffix;
import org.jspecify.annotations.Nullable;

/** One block of encodings.tbl, as one set has it. */
final class EncodingDeclaration {
    private static final Pattern FIELD_BITS = Pattern.compile("([^\\[]+)(?:\\[(\\d+)(?::(\\d+))?])?");

    private final String name;
    private final Suffix suffix;
    private final Map<String, Field> fields = new LinkedHashMap<>();
    private final Map<String, Integer> ranks = new HashMap<>();
    private final boolean encodesInstructions;
    private int[] mask;
    private int[] match;

    private EncodingDeclaration(List<String> header, Map<String, List<List<String>>> blocks) {
        name = header.get(1);
        boolean encoding = header.get(0).equals("encoding");
        suffix = encoding ? Suffix.of(header.get(3)) : Suffix.NONE;
        mask = new int[encoding ? Integer.parseInt(header.get(2)) : 1];
        match = mask.clone();
        encodesInstructions = blocks.getOrDefault(name, List.of()).stream()
                .anyMatch(row -> row.get(0).equals("match"));
        if (encodesInstructions || !encoding) {
            fill(name, 0, blocks);
        }
    }

    static Map<String, EncodingDeclaration> readAll(Tables tables, Sets sets, Sets.Set set) {
        Map<String, List<List<String>>> blocks = new HashMap<>();
        List<List<String>> headers = new ArrayList<>();
        List<List<String>> block = new ArrayList<>();
        for (List<String> row : tables.rows("encodings.tbl")) {
            String last = row.get(row.size() - 1);
            if (row.get(0).equals("encoding") || row.get(0).equals("part")) {
                headers.add(row);
                block = new ArrayList<>();
                blocks.put(row.get(1), block);
            } else if (!last.startsWith("@")) {
                block.add(row);
            } else if (sets.include(last.substring(1), set)) {
                block.add(row.subList(0, row.size() - 1));
            }
        }
        Map<String, EncodingDeclaration> layouts = new LinkedHashMap<>();
        headers.forEach(header -> layouts.put(header.get(1), new EncodingDeclaration(header, blocks)));
        return layouts;
    }

    String name() {
        return name;
    }

    Suffix suffix() {
        return suffix;
    }

    boolean encodesInstructions() {
        return encodesInstructions;
    }

    /** Words that hold the identifying bits, and 0 in each field. */
    int[] blank() {
        int[] words = match.clone();
        fields.values().stream().filter(field -> field.bias() != 0).forEach(field -> field.put(words, 0));
        return words;
    }

    @Nullable
    Field find(String fieldName) {
        return fields.get(fieldName);
    }

    /** All the words as one number, with nothing but a value in {@code FIELD}, {@code FIELD[BIT]} or {@code FIELD[LOW:HIGH]}. */
    BigInteger place(String bitsName, int value) {
        Matcher bits = FIELD_BITS.matcher(bitsName);
        if (!bits.matches()) {
            throw new IllegalArgumentException(bitsName + " names no bits");
        }
        Field field = field(bits.group(1));
        int low = bits.group(2) == null ? 0 : Integer.parseInt(bits.group(2));
        int high = bits.group(3) != null
                ? Integer.parseInt(bits.group(3))
                : bits.group(2) != null ? low : field.totalWidth() - 1;
        int[] placed = new int[Encoding.MOST_WORDS];
        field.put(placed, value << low & (2 << high) - 1);
        BigInteger all = BigInteger.ZERO;
        for (int i = placed.length - 1; i >= 0; i--) {
            all = all.shiftLeft(Integer.SIZE).or(BigInteger.valueOf(Integer.toUnsignedLong(placed[i])));
        }
        return all;
    }

    Field field(String fieldName) {
        Field field = fields.get(fieldName);
        if (field == null) {
            throw new IllegalArgumentException(name + " has no field " + fieldName);
        }
        return field;
    }

    int rank(String modifier) {
        Integer rank = ranks.get(modifier);
        if (rank == null) {
            throw new IllegalArgumentException("the order of " + name + " lacks " + modifier);
        }
        return rank;
    }

    /** Adds the identifying bits of the first word. */
    Item addFirstWordTo(Item item) {
        return item.number(mask[0]).number(match[0]);
    }

    Item item() {
        Encoding.Half half =
                name.endsWith("_x") ? Encoding.Half.X : name.endsWith("_y") ? Encoding.Half.Y : Encoding.Half.NEITHER;
        Item item = new Item()
                .text(name)
                .constant(half)
                .numbers(mask)
                .numbers(match)
                .number(fields.size());
        fields.values().forEach(item::field);
        return item;
    }

    private void fill(String block, int up, Map<String, List<List<String>>> blocks) {
        List<List<String>> rows = blocks.get(block);
        if (rows == null) {
            throw new IllegalArgumentException("encodings.tbl has no block " + block);
        }
        for (List<String> row : rows) {
            List<String> rest = Tables.from(row, 1);
            switch (row.get(0)) {
                case "use" -> fill(rest.get(0), up + (rest.size() > 1 ? Integer.parseInt(rest.get(1)) : 0), blocks);
                case "order" -> order(rest);
                case "match" -> match(rest, up);
                default -> fields.put(row.get(0), parseField(row, up));
            }
        }
    }

    private void order(List<String> groups) {
        ranks.clear();
        for (int rank = 0; rank < groups.size(); rank++) {
            for (String modifier : Tables.split(groups.get(rank), "/")) {
                ranks.put(modifier, rank);
            }
        }
    }

    private void match(List<String> marks, int up) {
        mask = new int[mask.length];
        match = new int[mask.length];
        for (String mark : marks) {
            List<String> sides = Tables.split(mark, "=");
            Field field = parseField(List.of("", sides.get(0)), up);
            field.put(mask, -1);
            field.put(match, Integer.decode(sides.get(1)));
        }
    }

    private static Field parseField(List<String> row, int up) {
        String extra = row.size() > 2 ? row.get(2) : "0";
        boolean shifts = extra.startsWith(">>");
        int amount = Integer.parseInt(shifts ? extra.substring(2) : extra);
        return pieces(row.get(0), Tables.split(row.get(1), ","), up, shifts ? amount : 0, shifts ? 0 : amount);
    }

    private static Field pieces(String name, List<String> runs, int up, int shift, int bias) {
        List<String> ends = Tables.split(runs.get(0), ":");
        int low = Integer.parseInt(ends.get(0));
        int width = Integer.parseInt(ends.get(ends.size() - 1)) - low + 1;
        Field rest = runs.size() > 1 ? pieces("", Tables.from(runs, 1), up, 0, 0) : null;
        return new Field(name, low + up, width, shift, bias, rest);
    }
}
