package org.gfxas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;

/**
 * The real launcher, in a scratch folder, running the classes under test with no class cache. It uses the machine's own
 * runtime and libraries, so no test may write to a descriptor that it has not opened itself.
 */
final class Installation {
    /** In a script, {@code served} fails unless the server runs the command, and {@code alone} keeps it from doing so. */
    private static final String FUNCTIONS = """
            set -e
            trap 'find . -type l -exec rm {} +' EXIT
            gfxas() { "$GFXAS" -mcpu=gfx942 "$@"; }
            served() { JAVA_HOME=$NO_JAVA "$GFXAS" -mcpu=gfx942 "$@"; }
            alone() { XDG_RUNTIME_DIR=/dev/null "$GFXAS" -mcpu=gfx942 "$@"; }
            status() { want=$1 got=0; shift; "$@" || got=$?; [ $got = "$want" ] || { echo "status $got of $*"; exit 1; }; }
            handed_over() { status 97 served "$@"; }
            holds() { [ "$(cat "$1")" = "$2" ] || { echo "$1 holds: $(cat "$1")"; exit 1; }; }
            says() { grep -qF -- "$1" err || { cat err; exit 1; }; }
            echo '.ascii "good"' >k.s
            """;

    private static final int PATIENCE_SECONDS = 120;

    private final Path home;

    Installation(Path folder) throws Exception {
        home = folder.toRealPath();
        Files.createDirectories(home.resolve("bin"));
        Files.createDirectories(home.resolve("lib"));
        Files.createDirectories(home.resolve("no-java/bin"));
        Files.createFile(home.resolve("cache"));
        program("bin/gfxas", Files.readString(Path.of("src/main/sh/gfxas")));
        program("no-java/bin/java", "#!/bin/sh\nexit 97\n");
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(home.resolve("lib/gfxas.jar")), manifest).close();
    }

    Path serverFolder() {
        return Path.of(home + "/run/gfxas" + home + "/server");
    }

    /** Runs a shell script in a folder, and fails unless each of its commands succeeds. */
    void check(Path folder, String script) throws IOException, InterruptedException {
        Path log = Files.createTempFile(home, "script", ".log");
        ProcessBuilder builder = new ProcessBuilder("sh", "-c", FUNCTIONS + script)
                .directory(folder.toFile())
                .redirectInput(new File("/dev/null"))
                .redirectOutput(log.toFile())
                .redirectErrorStream(true);
        Map<String, String> environment = builder.environment();
        environment
                .keySet()
                .removeAll(List.of("GFXAS_JAVA_OPTIONS", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        environment.put("GFXAS", home + "/bin/gfxas");
        environment.put("NO_JAVA", home + "/no-java");
        environment.put("JAVA_HOME", System.getProperty("java.home"));
        environment.put("XDG_RUNTIME_DIR", home + "/run");
        environment.put("XDG_CACHE_HOME", "/dev/null");
        environment.put("LC_ALL", "C");
        Process shell = builder.start();
        try {
            assertTrue(shell.waitFor(PATIENCE_SECONDS, TimeUnit.SECONDS), "the script hangs");
            assertEquals(0, shell.exitValue(), new String(Files.readAllBytes(log), UTF_8));
        } finally {
            shell.descendants().forEach(ProcessHandle::destroyForcibly);
            shell.destroyForcibly();
        }
    }

    private void program(String name, String text) throws IOException {
        assertTrue(Files.writeString(home.resolve(name), text).toFile().setExecutable(true));
    }
}
