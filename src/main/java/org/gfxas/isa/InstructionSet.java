package org.gfxas.isa;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The instructions of one processor. Only what is asked for is unpacked, so loading costs the same however many
 * instructions and processors there are. All threads share one for each processor, so a batch unpacks each form once.
 */
public final class InstructionSet {
    private static final Map<String, InstructionSet> LOADED = new ConcurrentHashMap<>();

    private final String processor;
    private final Image image;
    private final int[] properties;
    // Every symbol among an instruction's operands is looked for in these two, so they are unpacked at once.
    private final Map<String, NamedRegister> registers = new HashMap<>();
    private final Map<String, Keyword> keywords = new HashMap<>();

    private final FormReader reader = new FormReader();
    private final Map<String, NameGroup> groups = new ConcurrentHashMap<>();
    private final Map<String, Encoding> layouts = new ConcurrentHashMap<>();
    private volatile @Nullable Waits waits;
    private volatile @Nullable HazardTable hazards;

    InstructionSet(String processor, Image image) {
        this.processor = processor;
        this.image = image;
        this.properties = image.get("properties").numbers();
        OperandKind[] kinds = OperandKind.values();
        for (Map.Entry<String, Image.ItemReader> register :
                image.recordsUnder("register ").entrySet()) {
            Image.ItemReader in = register.getValue();
            String name = register.getKey();
            registers.put(name, new NamedRegister(name, in.number(), in.number(), kinds[in.number()]));
        }
        Keyword.Style[] styles = Keyword.Style.values();
        for (Map.Entry<String, Image.ItemReader> keyword :
                image.recordsUnder("keyword ").entrySet()) {
            Image.ItemReader in = keyword.getValue();
            String text = keyword.getKey();
            keywords.put(
                    text, new Keyword(text, in.number(), styles[in.number()], in.text(), in.numbers(), in.numbers()));
        }
    }

    /** Loads the tables of a processor, named as {@code gfx803} and not as {@code fiji}. */
    public static InstructionSet of(String processor) {
        InstructionSet known = LOADED.get(processor);
        return known != null ? known : load(processor);
    }

    private static synchronized InstructionSet load(String processor) {
        InstructionSet set = LOADED.get(processor);
        if (set == null) {
            set = new InstructionSet(
                    processor,
                    Image.load(Image.load("processors").get(processor).text()));
            LOADED.put(processor, set);
        }
        return set;
    }

    public String processor() {
        return processor;
    }

    public int get(Property property) {
        return properties[property.ordinal()];
    }

    public boolean has(Property property) {
        return get(property) != 0;
    }

    public Waits waits() {
        Waits known = waits;
        if (known == null) {
            known = new Waits(
                    this, image.get("waits").texts(), image.get("counters").numbers());
            waits = known;
        }
        return known;
    }

    public HazardTable hazards() {
        HazardTable known = hazards;
        return known != null ? known : loadHazards();
    }

    private synchronized HazardTable loadHazards() {
        hazards = hazards != null ? hazards : new HazardTable(image, this);
        return hazards;
    }

    /** The forms of a mnemonic or an alias, with no suffix, in order of preference; none if the set lacks it. */
    public List<Form> forms(String mnemonic) {
        Image.ItemReader record = image.find("instruction " + mnemonic);
        return record == null ? List.of() : reader.forms(record);
    }

    /** The forms that have this opcode in this encoding. */
    public List<Form> forms(Encoding encoding, int opcode) {
        List<Form> found = new ArrayList<>();
        Image.ItemReader in = image.find("opcode " + encoding.name() + " " + opcode);
        for (int count = in == null ? 0 : in.number(); in != null && count > 0; count--) {
            for (Form form : reader.forms(in.follow())) {
                if (form.encoding().name().equals(encoding.name()) && encoding.read("op", form.template()) == opcode) {
                    found.add(form);
                }
            }
        }
        return found;
    }

    /** The form with this {@link Form#id}. */
    public Form form(int id) {
        return reader.form(id);
    }

    /** How many forms have been unpacked, which is above every {@link Form#id} so far. */
    public int formCount() {
        return reader.formCount();
    }

    /** Every mnemonic and alias. */
    public List<String> mnemonics() {
        return List.copyOf(image.recordsUnder("instruction ").keySet());
    }

    /** The encodings that a first word may belong to, when only the bits in {@code known} are known. */
    public List<Encoding> encodings(int firstWord, int known) {
        List<Encoding> encodings = new ArrayList<>();
        Image.ItemReader in = image.get("encodings");
        for (int count = in.number(); count > 0; count--) {
            boolean fits = (known & in.number() & (firstWord ^ in.number())) == 0;
            Image.ItemReader record = in.follow();
            if (fits) {
                encodings.add(reader.encoding(record));
            }
        }
        return encodings;
    }

    /** An encoding, or the inside of an operand such as {@code waitcnt}. */
    public Encoding layout(String name) {
        Encoding known = layouts.get(name);
        if (known == null) {
            known = reader.encoding(image.get("layout " + name));
            layouts.put(name, known);
        }
        return known;
    }

    public @Nullable NamedRegister register(String name) {
        return registers.get(name);
    }

    /** The names of the named registers; of two for one register, the printed one comes first. */
    public List<String> registerNames() {
        return image.get("registers").texts();
    }

    public @Nullable Keyword keyword(String text) {
        return keywords.get(text);
    }

    /** The keywords that give this modifier a value; of two for one value, the printed one comes first. */
    public List<String> keywordsOf(Modifier modifier) {
        return image.get("modifier " + modifier.name()).texts();
    }

    /** A group of names; an empty one if the set lacks it. */
    public NameGroup names(String group) {
        NameGroup known = groups.get(group);
        if (known == null) {
            Image.ItemReader in = image.find("names " + group);
            known = in == null ? new NameGroup(List.of(), new int[0]) : new NameGroup(in.texts(), in.numbers());
            groups.put(group, known);
        }
        return known;
    }
}
