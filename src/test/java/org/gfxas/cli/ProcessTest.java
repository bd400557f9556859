package org.gfxas.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.OwnProcess;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a process of its own shows: descriptors, signals, the locale and the JVM's options. */
@EnabledOnOs(OS.LINUX)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ProcessTest {
    private Installation installation;

    @TempDir
    Path folder;

    @BeforeAll
    void install(@TempDir Path home) throws Exception {
        installation = new Installation(home);
    }

    @Test
    void aClosedDescriptorIsNotRead() throws Exception {
        installation.check(folder, """
                for n in 3 4 5 6; do
                    status 2 gfxas -c /dev/fd/$n -o out 2>err 3<&- 4<&- 5<&- 6<&-
                    says "descriptor $n is not open"
                done
                ln -s /proc/self/fd/3 link
                status 2 gfxas -c link -o out 2>err 3<&-
                says "cannot read 'link': descriptor 3 is not open"
                status 2 gfxas @/dev/fd/3 2>err 3<&-
                says "descriptor 3 is not open"
                echo '.incbin "/dev/fd/3", 0, 4' >blob.s
                status 1 gfxas blob.s -o out 2>err 3<&-
                says "blob.s:1:9: error: cannot read '/dev/fd/3': descriptor 3"
                status 2 gfxas -c - -o out 2>err <&-
                says "descriptor 0 is not open"
                status 2 gfxas -c /dev/stdin -o out 2>err <&-
                says "descriptor 0 is not open"
                [ ! -e out ]
                """);
    }

    @Test
    void thePreprocessorIsNeededOnlyWhereItWouldChangeSomething() throws Exception {
        installation.check(folder, """
                echo 's_endpgm' >plain.S
                echo 's_mov_b32 s0, TILE' >tiled.S
                export CPP=absent
                gfxas -DTILE=4 -c plain.S
                status 2 gfxas -DTILE=4 -c tiled.S 2>err
                says "'tiled.S' needs a C preprocessor, but cannot run 'absent'"
                cat >fake <<'END'
                printf '# 1 "sizes.h" 1\\n# 9 "tiled.S" 2\\ns_mov_b32 s0, 4\\n'
                echo 'sizes.h:3:2: warning: beware' >&2
                END
                CPP='sh fake' gfxas -DTILE=4 -MD -c tiled.S 2>err
                says "sizes.h:3:2: warning: beware"
                grep -q sizes.h tiled.d
                """);
    }

    @Test
    void aClosedStreamFailsOnlyWhenItIsUsed() throws Exception {
        installation.check(folder, """
                gfxas --raw-text k.s <&- >&- 2>&-
                holds k.bin good
                quiet() { gfxas "$@" <&- >&- 2>&-; }
                status 2 quiet -E k.s
                """);
    }

    /** This is the writing side, on files that the test owns. */
    @Test
    void theJvmsOwnFilesAreNotWritten() throws IOException {
        Path jar = Files.writeString(folder.resolve("library.jar"), "kept");
        Path later = Files.writeString(folder.resolve("later"), "kept");
        Files.writeString(folder.resolve("k.s"), ".long 1");
        try (InputStream classes = new FileInputStream(jar.toFile())) {
            OwnProcess process = new OwnProcess();
            try (OutputStream log = new FileOutputStream(later.toFile(), true)) {
                for (Path file : List.of(jar, later)) {
                    OutputStream nowhere = OutputStream.nullOutputStream();
                    Console console = new Console(
                            folder, InputStream.nullInputStream(), nowhere, nowhere, Console.Screen.NONE, process);
                    String name = "/dev/fd/" + descriptorOf(file);
                    Failure refusal = assertThrows(
                            Failure.class,
                            () -> Session.on(console).outputFiles().destination(name));
                    assertTrue(refusal.getMessage().endsWith("is not open"), refusal.getMessage());
                    assertEquals(2, Main.run(List.of("-mcpu=gfx942", "k.s", "-o", name), console));
                    assertEquals("kept", Files.readString(file));
                }
            }
        }
    }

    @Test
    void anOpenDescriptorIsUsedAsItWasOpened() throws Exception {
        installation.check(folder, """
                gfxas --raw-text /dev/fd/4 -o /dev/fd/3 3>new 4<k.s
                holds new good
                printf 'was ' >log
                gfxas --raw-text k.s -o /dev/fd/3 3>>log
                holds log 'was good'
                gfxas --raw-text k.s -o /dev/stderr 2>>log
                holds log 'was goodgood'
                (printf 'was ' >&3 && gfxas --raw-text k.s -o /dev/fd/3) 3>begun
                holds begun 'was good'
                ln -s /dev/stdout link
                gfxas --raw-text k.s -o link >>log
                holds log 'was goodgoodgood'
                status 2 gfxas k.s -o /dev/fd/3 3<new 2>err
                says 'descriptor 3 is not open for writing'
                holds new good
                """);
    }

    @Test
    void anInputIsKnownByAnyOfItsNames() throws Exception {
        installation.check(folder, """
                status 2 gfxas - -o k.s <k.s 2>err
                says 'would replace the file that is standard input'
                status 2 gfxas /dev/fd/3 -o k.s 3<k.s 2>err
                says 'would replace the input'
                status 2 gfxas k.s -o /dev/fd/3 3<>k.s 2>err
                says 'would replace the input'
                ln k.s twin.s
                status 2 gfxas k.s -o /dev/fd/3 3<>twin.s 2>err
                says 'would replace the input'
                status 2 gfxas k.s -o /dev/stdout >>k.s 2>err
                says 'would replace the input'
                holds k.s '.ascii "good"'
                """);
    }

    @Test
    void aSignalLeavesNoDraftAndTheEarlierOutput() throws Exception {
        installation.check(folder, """
                cp k.s new.s && mkfifo never.s && mkdir out && echo earlier >out/k.hsaco
                "$GFXAS" -mcpu=gfx942 -j1 --output-dir out k.s new.s never.s &
                exec 3>never.s
                ls -A out | grep -q '^.gfxas-'
                kill $!
                status 143 wait $!
                [ "$(echo $(ls -A out))" = 'k.hsaco new.hsaco' ]
                holds out/k.hsaco earlier
                """);
    }

    @Test
    void aNameThatIsNotUtf8IsRefused() throws Exception {
        installation.check(folder, """
                odd=$(printf 'caf\\351')
                mkdir out "$odd" && cp k.s "$odd" && ln -s "out/$odd" link
                status 2 gfxas k.s -o "out/$odd" 2>err
                says 'is not valid UTF-8'
                status 2 gfxas k.s -o link 2>err
                says 'is not valid UTF-8'
                [ -z "$(ls -A out)" ]
                here=$PWD
                (cd "$odd" && status 2 gfxas --output-dir out k.s 2>../err)
                says 'is not valid UTF-8'
                (cd "$odd" && gfxas --raw-text "$here/k.s" -o "$here/k.bin")
                holds k.bin good
                rm -r "$odd" link
                marked=$(printf 'a\\357\\277\\275')
                mkdir "$marked" && cp k.s "$marked"
                gfxas --raw-text "$marked/k.s" -o "$marked/k.bin"
                holds "$marked/k.bin" good
                rm -r "$marked"
                """);
    }

    @Test
    void theUsersCollectorIsTakenInSilence() throws Exception {
        installation.check(folder, """
                for variable in JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS GFXAS_JAVA_OPTIONS; do
                    env "$variable=-XX:+UseSerialGC -Xlog:gc:file=$variable.log" "$GFXAS" -mcpu=gfx942 k.s 2>err
                    holds err ''
                done
                grep -q 'Using Serial' GFXAS_JAVA_OPTIONS.log
                JAVA_TOOL_OPTIONS='-XX:+UseParallelGC -Dwords="a b"' gfxas k.s
                """);
    }

    @Test
    void aBatchGetsTheCollectorThatFitsTheCores() throws Exception {
        installation.check(folder, """
                for i in 1 2 3; do cp k.s k$i.s; done
                for cores in 2 64; do
                    export GFXAS_JAVA_OPTIONS="-XX:ActiveProcessorCount=$cores -Xlog:gc:file=$cores.log"
                    gfxas -mcpu=gfx942 --output-dir out k?*.s
                done
                grep -q 'Using Serial' 2.log
                grep -q 'Using Parallel' 64.log
                """);
    }

    private static String descriptorOf(Path file) throws IOException {
        for (String number : Path.of("/proc/self/fd").toFile().list()) {
            if (Path.of("/proc/self/fd", number)
                    .toFile()
                    .getCanonicalPath()
                    .equals(file.toFile().getCanonicalPath())) {
                return number;
            }
        }
        throw new AssertionError(file + " is not open");
    }
}
