package org.gfxas.assemble;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gfxas.diagnostic.Limit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LimitsPageTest {
    private static final Pattern AMOUNT = Pattern.compile("([0-9][0-9,]*)( [MGT]iB)?");
    private static final Map<String, Integer> SHIFTS = Map.of(" MiB", 20, " GiB", 30, " TiB", 40);

    @Test
    void theManualHasARowForEachLimitInOrder() throws IOException {
        List<Long> rows = Files.readAllLines(Path.of("docs/limits.md")).stream()
                .filter(line -> line.startsWith("| ") && !line.startsWith("| What |"))
                .map(line -> firstAmount(line.substring(line.lastIndexOf(" | "))))
                .toList();
        assertEquals(Arrays.stream(Limit.values()).map(Limit::most).toList(), rows);
    }

    @ParameterizedTest
    @EnumSource
    void theMessageNamesTheLimit(Limit limit) {
        assertEquals(limit.most(), firstAmount(limit.message(0).text()));
    }

    private static long firstAmount(String text) {
        Matcher amount = AMOUNT.matcher(text);
        assertTrue(amount.find(), text);
        return Long.parseLong(amount.group(1).replace(",", ""))
                << SHIFTS.getOrDefault(String.valueOf(amount.group(2)), 0);
    }
}
