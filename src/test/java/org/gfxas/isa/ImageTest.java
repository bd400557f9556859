package org.gfxas.isa;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ImageTest {
    @Test
    void findsEveryKeyAndNoneOfItsNeighbours() {
        Image image = Image.load("gfx1250");
        Set<String> keys = image.recordsUnder("").keySet();
        assertTrue(keys.contains("instruction s_endpgm"));
        for (String key : keys) {
            String stem = key.substring(0, key.length() - 1);
            for (String asked : List.of(key, stem, stem + "a", stem + "4", key + "_", key + "\u00e9", " " + key)) {
                assertEquals(keys.contains(asked), image.find(asked) != null, asked);
            }
        }
    }

    @Test
    void listsJustTheRecordsUnderAPrefix() {
        Image image = Image.load("gfx1250");
        Set<String> all = image.recordsUnder("").keySet();
        for (String prefix : List.of("instruction ", "keyword ", "register ", "waits", "a", "~")) {
            Map<String, Image.ItemReader> found = image.recordsUnder(prefix);
            assertEquals(
                    all.stream().filter(key -> key.startsWith(prefix)).toList(),
                    found.keySet().stream().map(rest -> prefix + rest).toList());
            found.forEach(
                    (rest, record) -> assertEquals(image.get(prefix + rest).offset(), record.offset()));
        }
    }
}
