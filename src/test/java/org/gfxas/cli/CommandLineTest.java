package org.gfxas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.gfxas.cli.Console.Screen;
import org.gfxas.cli.files.Caller;
import org.gfxas.cli.files.Drafts;
import org.gfxas.cli.files.Failure;
import org.gfxas.cli.files.InputFiles;
import org.gfxas.container.Samples;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What golden tests cannot see: exact exit statuses, and terminals. */
class CommandLineTest {
    @TempDir
    Path folder;

    private record Outcome(int status, String messages) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            -mcpu=gfx900                        | no input files
            -mpcu=gfx900 -                      | unknown option '-mpcu'; did you mean '-mcpu'?
            -outptu-dir d -                     | unknown option '-outptu-dir'; did you mean '--output-dir'?
            -q -                                | unknown option '-q'; see 'gfxas --help'
            -c=1 -                              | -c takes no value
            - -o                                | -o needs a value, as in -o FILE
            -mcpu=gfx9422 -                     | 'gfx942'
            -mcpu=gfx900 -mattr=+xnak -         | did you mean 'xnack'?
            -Wno-arg-bounds -                   | unknown check 'arg-bounds'; did you mean 'args-bounds'?
            -mcode-object-version=7 -           | there is no code object version 7; use 2 to 6
            -defsym K -                         | -defsym needs a name and a value, as in -defsym=K=1
            -Wa,-defsym,K=x -                   | -defsym needs an integer of at most 64 bits, not 'x'
            -triple=amdgcn--amdpal -            | PAL, Mesa and R600 objects are out of scope
            -target x86_64-linux-gnu -          | unknown target 'x86_64-linux-gnu'
            -filetype=asm -                     | -filetype takes obj or null, not 'asm'
            -Wl,--build-id=sha3 -               | unknown build id 'sha3'
            -j0 -                               | -j needs a number above 0
            - -                                 | standard input can be read only once
            -c a.s b.s -o k.o                   | use --output-dir DIR
            --output-dir d a.s -o k             | -o and --output-dir cannot be used together
            --output-dir d -MF k.d a.s b.s      | -MF and -MT are for one output
            -MD a.s -o k.d                      | 'k.d' would be both the output and the dependency file
            @absent                             | cannot read the response file 'absent': No such file
            --flagfile=absent                   | cannot read the response file 'absent': No such file
            - --flagfile                        | --flagfile needs a value, as in --flagfile=FILE
            -Wa,--flagfile=f -                  | --flagfile must be an argument of its own
            --offload-arch=gfx900,gfx942 -w -   | names both gfx900 and gfx942; name one, or build for each with --bundle
            check a.s -o k                      | 'gfxas check' writes no files
            server begin                        | takes one of start, status and stop
            """)
    void refusesWrongUsage(String line, String message) {
        Outcome outcome = run(Screen.NONE, "", line);
        assertEquals(2, outcome.status, outcome.messages);
        assertTrue(
                outcome.messages.startsWith("gfxas: error: ") && outcome.messages.contains(message), outcome.messages);
    }

    @ParameterizedTest
    @CsvSource({"10, 10", "0x10, 16", "010, 8", "0b10, 2", "-0x10, -16", "0, 0", "0xffffffffffffffff, -1"})
    void readsIntegersAsLlvmDoes(String text, long value) throws Failure {
        assertEquals(value, OptionValues.integer("-defsym", text));
    }

    @Test
    void readsResponseFilesAsClangDoes() throws Exception {
        Files.writeString(folder.resolve("outer"), "\ufeff-c 'a b'\r\n\"c\\\"d\" e\\ f @inner");
        Files.writeString(folder.resolve("inner"), "g''h");
        InputFiles files = new InputFiles(folder, InputStream.nullInputStream(), new Caller(new Drafts()));
        assertEquals(
                List.of("-c", "a b", "c\"d", "e f", "gh", "@"), ResponseFiles.expand(List.of("@outer", "@"), files));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '>', textBlock = """
            gfx90a:xnack-.o > gfx90a\\:xnack-.o
            a b#c$d|e       > a\\ b\\#c$$d\\|e
            a\\b\\ c        > a\\b\\\\\\ c
            t[1].inc        > t\\[1].inc
            +=x             > ./+=x
            last\\          > last\\\\
            """)
    void escapesNamesForMake(String name, String escaped) {
        assertEquals(escaped, DependencyFile.escape(name));
    }

    @ParameterizedTest
    @ValueSource(strings = {"a;b", "a\nb"})
    void aNameNeverBecomesPartOfAMakefile(String name) {
        assertEquals("a?b", DependencyFile.escape(name));
    }

    @ParameterizedTest
    @EnumSource
    void theManualNamesEveryOption(Option option) throws IOException {
        String manual = Files.readString(Path.of("docs/command-line.md"));
        for (String name : option == Option.FEATURE_OFF ? option.names().subList(0, 1) : option.names()) {
            assertTrue(manual.contains("`" + name) || manual.contains(" " + name), name);
        }
    }

    @Test
    void aPipeGetsEveryErrorAndNoColour() {
        Outcome outcome = run(Screen.NONE, ".error \"x\"\n".repeat(30_000), "-mcpu=gfx900 -");
        assertEquals(1, outcome.status);
        assertEquals(
                30_000,
                outcome.messages
                        .lines()
                        .filter(line -> line.contains(": error: "))
                        .count());
        assertFalse(outcome.messages.contains("\033"));
    }

    @Test
    void aTerminalGetsColourAndTwentyErrors() {
        String messages = run(Screen.COLOUR, ".error \"x\"\n".repeat(25), "-mcpu=gfx900 -").messages;
        assertEquals(
                20,
                messages.lines()
                        .filter(line -> line.contains("\033[1;31merror: "))
                        .count());
        assertTrue(messages.contains("20 of 25 errors shown"), messages);
    }

    @Test
    void aLongBatchKeepsItsOrderAndShowsProgress() throws IOException {
        List<String> expected = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            Files.writeString(folder.resolve(i + ".s"), ".warning \"w\"");
            expected.add(i + ".s:1:1: warning: w");
        }
        String line = "-mcpu=gfx900 -j3 --output-dir out "
                + String.join(
                        " ", IntStream.range(0, 200).mapToObj(i -> i + ".s").toList());
        assertEquals(
                expected,
                run(Screen.NONE, "", line)
                        .messages
                        .lines()
                        .filter(text -> text.contains("warning:"))
                        .toList());
        assertTrue(run(Screen.PLAIN, "", line).messages.contains("gfxas: 199 of 200 files\r\033[K"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            disassemble a.so -o a.kpack       | a.kpack
            disassemble a.so --output-dir .   | a.so.1.gfx942.s
            extract a.so --output-dir .       | a.so.1.gfx942.hsaco
            """)
    void noOutputReplacesThePackOfASplitLibrary(String line, String packName) throws IOException {
        byte[] pack = Samples.kpack(false, "gfx942", List.of("a.so#0"), Samples.codeObject("gfx942", "k", ""));
        Files.write(folder.resolve(packName), pack);
        Files.write(folder.resolve("a.so"), Samples.split("a.so", packName));
        Outcome outcome = run(Screen.NONE, "", line);
        assertEquals(2, outcome.status, outcome.messages);
        assertTrue(outcome.messages.contains("the output would replace the kpack"), outcome.messages);
        assertArrayEquals(pack, Files.readAllBytes(folder.resolve(packName)));
    }

    @Test
    void theTrainingRunEndsAsMeant() throws IOException {
        assertArrayEquals(new int[] {0, 0, 1, 0, 0, 0, 0, 0}, TrainingRun.run(1));
    }

    private Outcome run(Screen screen, String input, String line) {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(
                folder, new ByteArrayInputStream(input.getBytes(UTF_8)), OutputStream.nullOutputStream(), err, screen);
        return new Outcome(Main.run(List.of(line.split(" ")), console), err.toString(UTF_8));
    }
}
