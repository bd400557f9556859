package org.gfxas.disassemble;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.gfxas.disassemble.program.Decoders;
import org.gfxas.disassemble.recover.Recovery;
import org.gfxas.disassemble.write.SourceWriter;
import org.gfxas.disassemble.write.Topic;
import org.gfxas.document.Mapping;
import org.gfxas.document.YamlWriter;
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
    private ImageDiff() {}

    /** Empty if the images are the same; or, given the name of a kernel, if that is. */
    public static List<Change> between(CodeObject first, CodeObject second, String kernel) {
        Set<String> kernels = new LinkedHashSet<>(KernelNames.in(first.file()));
        kernels.addAll(KernelNames.in(second.file()));
        if (!kernel.isEmpty() && !kernels.contains(kernel)) {
            throw KernelNames.notAmong(kernel, kernels);
        }
        Optional<String> difference = Comparison.firstDifference(first.file(), second.file());
        List<Change> changes = difference.isEmpty() ? new ArrayList<>() : compare(topics(first), topics(second));
        if (changes.isEmpty() && difference.isPresent()) {
            changes.add(
                    new Change("", "", "only the layout differs: in the second file, " + difference.get(), List.of()));
        }
        changes.removeIf(change -> !kernel.isEmpty() && !change.kernel().equals(kernel));
        return changes;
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
            List<Mapping.Pair> general = new ArrayList<>(note.keys().entries());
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
