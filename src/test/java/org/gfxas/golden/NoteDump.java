package org.gfxas.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.msgpack.core.MessagePack;
import org.msgpack.core.MessageUnpacker;
import org.msgpack.value.Value;

/** Shows the notes of a section, with MessagePack metadata as one {@code path: value} a line. */
final class NoteDump {
    private static final int METADATA = 32;
    private static final int YAML_METADATA = 10;

    private NoteDump() {}

    static List<String> lines(byte[] section) throws IOException {
        List<String> lines = new ArrayList<>();
        ByteBuffer notes = ByteBuffer.wrap(section).order(ByteOrder.LITTLE_ENDIAN);
        while (notes.remaining() >= 3 * Integer.BYTES) {
            int nameSize = notes.getInt();
            int size = notes.getInt();
            int type = notes.getInt();
            String owner = new String(padded(notes, nameSize), UTF_8).replace("\0", "");
            byte[] content = padded(notes, size);
            lines.add("note " + owner + " type=" + type + " size=" + size);
            if (owner.equals("AMDGPU") && type == METADATA) {
                try (MessageUnpacker unpacker = MessagePack.newDefaultUnpacker(content)) {
                    flatten("", unpacker.unpackValue(), lines);
                }
            } else if (owner.equals("AMD") && type == YAML_METADATA) {
                new String(content, UTF_8).lines().forEach(line -> lines.add("  " + line));
            } else if (size > 0) {
                lines.add("  " + HexFormat.ofDelimiter(" ").formatHex(content));
            }
        }
        return lines;
    }

    private static byte[] padded(ByteBuffer notes, int size) {
        int start = notes.position();
        notes.position(Math.min(notes.limit(), start + (size + 3 & ~3)));
        return Arrays.copyOfRange(notes.array(), start, start + size);
    }

    private static void flatten(String path, Value value, List<String> lines) {
        if (value.isMapValue() && value.asMapValue().size() > 0) {
            for (var entry : value.asMapValue().entrySet()) {
                String key = entry.getKey().toString();
                flatten(path + (path.isEmpty() || key.startsWith(".") ? "" : ".") + key, entry.getValue(), lines);
            }
        } else if (value.isArrayValue() && value.asArrayValue().list().stream().anyMatch(Value::isMapValue)) {
            for (int i = 0; i < value.asArrayValue().size(); i++) {
                flatten(path + "[" + i + "]", value.asArrayValue().get(i), lines);
            }
        } else {
            lines.add("  " + path + ": " + value.toJson());
        }
    }
}
