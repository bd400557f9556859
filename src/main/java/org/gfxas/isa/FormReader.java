package org.gfxas.isa;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Builds forms and their parts from records of an {@link Image}. It reads them in the order in which the table compiler,
 * in {@code src/build/java}, writes them.
 */
final class FormReader {
    private static final Unit[] UNITS = Unit.values();
    private static final Operation[] OPERATIONS = Operation.values();
    private static final Suffix[] SUFFIXES = Suffix.values();
    private static final Syntax[] SYNTAXES = Syntax.values();
    private static final ValueType[] TYPES = ValueType.values();
    private static final Sizing[] SIZINGS = Sizing.values();

    // By the offsets of their records, since many forms share each.
    private final Map<Integer, List<Form>> instructions = new HashMap<>();
    private final Map<Integer, Encoding> encodings = new HashMap<>();
    private final Map<Integer, Operand> operands = new HashMap<>();
    private final Map<Integer, Modifier> modifiers = new HashMap<>();

    /** It is read for every instruction, so with no lock. */
    private volatile Form[] byId = new Form[0];

    private int formCount;

    Form form(int id) {
        return byId[id];
    }

    synchronized int formCount() {
        return formCount;
    }

    synchronized List<Form> forms(Image.ItemReader in) {
        int offset = in.offset();
        List<Form> known = instructions.get(offset);
        if (known == null) {
            Instruction instruction = new Instruction(
                    in.text(),
                    UNITS[in.number()],
                    OPERATIONS[in.number()],
                    in.number() == 0 ? null : encoding(in.follow()));
            Form[] forms = new Form[in.number()];
            for (int i = 0; i < forms.length; i++) {
                forms[i] = form(instruction, in.numbers(), in.number(), in.follow());
            }
            known = List.of(forms);
            instructions.put(offset, known);
        }
        return known;
    }

    synchronized Encoding encoding(Image.ItemReader in) {
        int offset = in.offset();
        Encoding known = encodings.get(offset);
        if (known == null) {
            String name = in.text();
            Encoding.Half half = Encoding.Half.values()[in.number()];
            int[] mask = in.numbers();
            int[] match = in.numbers();
            Map<String, Field> fields = new LinkedHashMap<>();
            for (int count = in.number(); count > 0; count--) {
                Field field = field(in);
                fields.put(field.name(), field);
            }
            known = Encoding.of(name, half, mask, match, fields);
            encodings.put(offset, known);
        }
        return known;
    }

    private Form form(Instruction instruction, int[] template, int hazardRoles, Image.ItemReader in) {
        Encoding encoding = encoding(in.follow());
        Operand[] ownOperands = new Operand[in.number()];
        for (int i = 0; i < ownOperands.length; i++) {
            ownOperands[i] = operand(in.follow());
        }
        Modifier[] ownModifiers = new Modifier[in.number()];
        long allowed = 0;
        for (int i = 0; i < ownModifiers.length; i++) {
            ownModifiers[i] = modifier(in.follow());
            allowed |= 1L << ownModifiers[i].id();
        }
        Form form = new Form(
                formCount,
                instruction,
                encoding,
                SUFFIXES[in.number()],
                in.number(),
                template,
                ownOperands,
                ownModifiers,
                allowed,
                in.wide(),
                in.wide(),
                in.wide(),
                rules(in),
                hazardRoles);
        Form[] all = formCount < byId.length ? byId : Arrays.copyOf(byId, 2 * formCount + 1);
        all[formCount++] = form;
        byId = all;
        return form;
    }

    private static Effects.Rule[] rules(Image.ItemReader in) {
        Effects.Rule[] rules = new Effects.Rule[in.number()];
        for (int i = 0; i < rules.length; i++) {
            rules[i] = new Effects.Rule(in.wide(), in.wide(), in.number(), in.wide());
        }
        return rules;
    }

    private Operand operand(Image.ItemReader in) {
        int offset = in.offset();
        Operand known = operands.get(offset);
        if (known == null) {
            known = new Operand(
                    SYNTAXES[in.number()],
                    optionalField(in),
                    in.number(),
                    TYPES[in.number()],
                    in.wide(),
                    SIZINGS[in.number()],
                    in.number(),
                    in.number(),
                    in.numbers(),
                    range(in),
                    in.numbers());
            operands.put(offset, known);
        }
        return known;
    }

    private Modifier modifier(Image.ItemReader in) {
        int offset = in.offset();
        Modifier known = modifiers.get(offset);
        if (known == null) {
            known = new Modifier(
                    in.text(),
                    in.number(),
                    field(in),
                    in.number(),
                    range(in),
                    in.text(),
                    in.numbers(),
                    in.number() != 0);
            modifiers.put(offset, known);
        }
        return known;
    }

    private static Field field(Image.ItemReader in) {
        return new Field(in.text(), in.number(), in.number(), in.number(), in.number(), optionalField(in));
    }

    private static @Nullable Field optionalField(Image.ItemReader in) {
        return in.number() == 0 ? null : field(in);
    }

    private static Range range(Image.ItemReader in) {
        return new Range(in.wide(), in.wide(), in.wide());
    }
}
