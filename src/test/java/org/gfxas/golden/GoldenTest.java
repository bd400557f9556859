package org.gfxas.golden;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/** Makes a test of every file in {@code testdata/}. */
class GoldenTest {
    private static final Path ROOT = Path.of("testdata").toAbsolutePath();

    @TestFactory
    Stream<DynamicTest> testdata() throws IOException {
        return GoldenFile.under(ROOT).stream()
                .map(file -> dynamicTest(ROOT.relativize(file.path()).toString(), () -> file.run(Toolbox.standard())));
    }
}
