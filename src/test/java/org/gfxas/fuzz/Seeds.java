package org.gfxas.fuzz;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.gfxas.Gfxas;
import org.gfxas.Input;
import org.gfxas.Result;
import org.gfxas.container.Samples;
import org.gfxas.elf.Bytes;
import org.gfxas.elf.ElfFormatException;
import org.gfxas.elf.ElfReader;
import org.gfxas.elf.Note;

/** Sound inputs for the fuzzers to start from, made from the project's own sources. */
public final class Seeds {
    private static final int LARGEST = 8192;
    private static final Pattern COMMENT = Pattern.compile("(?m)//.*$");
    private static final Pattern YAML = Pattern.compile("(?s)metadata\n(.*?)\\.end_amd");

    private Seeds() {}

    /** Takes the fuzzer's kind and the folder to fill. */
    public static void main(String[] arguments) throws IOException, ElfFormatException {
        Path folder = Files.createDirectories(Path.of(arguments[1]));
        List<byte[]> seeds = of(arguments[0]);
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(folder.resolve("seed-" + i), seeds.get(i));
        }
    }

    static List<byte[]> of(String kind) throws IOException, ElfFormatException {
        if (kind.equals("container")) {
            return Samples.all();
        }
        List<byte[]> seeds = new ArrayList<>();
        for (String source : sources()) {
            switch (kind) {
                case "source" -> seeds.add(source.getBytes(StandardCharsets.ISO_8859_1));
                case "object" -> seeds.addAll(objects(source));
                default -> seeds.addAll(metadata(source));
            }
        }
        seeds.removeIf(seed -> seed.length > LARGEST);
        return seeds;
    }

    private static List<String> sources() throws IOException {
        List<String> sources = new ArrayList<>();
        for (String root : List.of("examples", "testdata")) {
            try (Stream<Path> files = Files.walk(Path.of(root))) {
                for (Path file : files.filter(path -> path.toString().endsWith(".s"))
                        .sorted()
                        .toList()) {
                    String text = Files.readString(file, StandardCharsets.ISO_8859_1);
                    sources.add(COMMENT.matcher(text).replaceAll(""));
                }
            }
        }
        sources.removeIf(source -> source.length() > LARGEST);
        return sources;
    }

    private static List<byte[]> objects(String source) {
        Gfxas gfxas = Subject.assembler(0);
        Input input = Input.of("seed.s", source);
        return Stream.of(gfxas.assemble(input), gfxas.link(input))
                .filter(Result::succeeded)
                .map(Result::bytes)
                .toList();
    }

    private static List<byte[]> metadata(String source) throws ElfFormatException {
        List<byte[]> seeds = new ArrayList<>();
        Matcher block = YAML.matcher(source);
        if (block.find()) {
            seeds.add(block.group(1).getBytes(StandardCharsets.ISO_8859_1));
            for (byte[] object : objects(source)) {
                for (Note note : ElfReader.read(Bytes.wrap(object)).notes()) {
                    seeds.add(note.description().toArray());
                }
            }
        }
        return seeds;
    }
}
