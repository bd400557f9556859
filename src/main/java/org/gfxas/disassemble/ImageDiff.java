package org.gfxas.disassemble;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.recover.Recovery;
import org.gfxas.disassemble.write.SourceWriter;
import org.gfxas.disassemble.write.Topic;
import org.gfxas.document.Mapping;
import org.gfxas.document.YamlWriter;
import org.gfxas.elf.Bytes;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.KernelNames;
import org.gfxas.metadata.KernelMetadata;
import org.gfxas.metadata.Keys;
import org.gfxas.metadata.Metadata;

/**
 * Tells how two images differ, by comparing their disassemblies topic by topic. One more instruction moves every address
 * after it, but changes the text of only one kernel.
 */
public final class ImageDiff {
    /** A line of a hunk. The two words are {@code s_nop 0} and {@code s_code_end}. */
    private static final Pattern UNCHANGED_OR_PADDING =
            Pattern.compile("^([ @]|[-+] *\\.(p2align|fill \\d+, 4, 0xbf(80|9f)0000))");

    private ImageDiff() {}

    /**
     * One side of a comparison.
     *
     * @param bytes its whole file, if it is linked
     */
    public record Side(CodeObject object, Bytes bytes) {}

    /** Empty if the images are the same. Given the name of a kernel, it leaves out the other kernels. */
    public static List<Change> between(Side one, Side other, String kernel) {
        CodeObject first = one.object();
        CodeObject second = other.object();
        Set<String> kernels = new LinkedHashSet<>(KernelNames.in(first.file()));
        kernels.addAll(KernelNames.in(second.file()));
        if (!kernel.isEmpty() && !kernels.contains(kernel)) {
            throw KernelNames.notAmong(kernel, kernels);
        }
        Optional<String> difference = Comparison.firstDifference(first.file(), second.file());
        List<Change> changes = difference.isEmpty() ? new ArrayList<>() : compare(topics(first), topics(second));
        changes.addAll(TableComparison.lookups(first.file(), second.file()));
        if (changes.isEmpty()) {
            difference
                    .or(() -> TableComparison.firstDifference(one, other))
                    .ifPresent(clause ->
                            changes.add(Change.saying("only the layout differs: in the second file, " + clause)));
        }
        changes.removeIf(change -> !kernel.isEmpty() && !concerns(change, kernel));
        return changes;
    }

    /** A kernel may call any function and read any variable. The padding between them depends on the other kernels. */
    private static boolean concerns(Change change, String kernel) {
        if (!change.kernel().isEmpty()) {
            return change.kernel().equals(kernel);
        }
        return !change.summary().startsWith("section ")
                || change.lines().isEmpty()
                || !change.lines().stream().allMatch(UNCHANGED_OR_PADDING.asPredicate());
    }

    private static List<Change> compare(Map<Topic, List<String>> first, Map<Topic, List<String>> second) {
        Set<Topic> all = new LinkedHashSet<>(first.keySet());
        all.addAll(second.keySet());
        List<Change> changes = new ArrayList<>();
        for (Topic topic : all) {
            Topic code = Topic.ofKernel("", topic.kernel());
            boolean isLone = first.containsKey(code) != second.containsKey(code);
            if (isLone ? topic.equals(code) : first.containsKey(topic) != second.containsKey(topic)) {
                changes.add(
                        Change.onlyIn(first.containsKey(topic), topic.title()).of(topic.kernel()));
            } else if (!isLone) {
                List<String> hunks =
                        LineDiff.hunks(first.getOrDefault(topic, List.of()), second.getOrDefault(topic, List.of()));
                if (!hunks.isEmpty()) {
                    changes.add(new Change("", topic.kernel(), topic.title(), hunks));
                }
            }
        }
        return changes;
    }

    private static Map<Topic, List<String>> topics(CodeObject object) {
        Decoders decoders = new Decoders(object.target().processor());
        Map<Topic, List<String>> topics = new LinkedHashMap<>();
        topics.put(new Topic("the target", ""), List.of(object.target().shortId(), "code object " + object.version()));
        topics.putAll(SourceWriter.byTopic(Recovery.recover(object, decoders), decoders));
        for (Metadata note : object.metadata()) {
            List<Mapping.Entry> general = new ArrayList<>(note.keys().entries());
            general.removeIf(pair -> pair.key().text().equals(Keys.KERNELS));
            addYaml(
                    new Topic("the metadata", ""),
                    new Mapping(general, note.keys().position()),
                    topics);
            for (KernelMetadata entry : note.kernels()) {
                addYaml(Topic.ofKernel("the metadata of ", entry.name()), entry.keys(), topics);
            }
        }
        return topics;
    }

    private static void addYaml(Topic topic, Mapping keys, Map<Topic, List<String>> topics) {
        topics.computeIfAbsent(topic, fresh -> new ArrayList<>())
                .addAll(YamlWriter.write(keys)
                        .lines()
                        .filter(line -> !line.equals("---") && !line.equals("..."))
                        .toList());
    }
}
