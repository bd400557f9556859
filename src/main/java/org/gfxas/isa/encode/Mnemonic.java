package org.gfxas.isa.encode;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Form;
import org.gfxas.isa.InstructionSet;
import org.gfxas.isa.Keyword;
import org.gfxas.isa.Operand;
import org.gfxas.isa.OperandKind;
import org.gfxas.isa.Sizing;
import org.gfxas.isa.Suffix;
import org.gfxas.isa.Syntax;
import org.gfxas.isa.Trait;
import org.jspecify.annotations.Nullable;

/**
 * A mnemonic as it is spelt, with the forms that its suffix and the wave size leave, and what reading it needs. All assemblies
 * share those that exist.
 */
final class Mnemonic {
    static final Mnemonic UNKNOWN = new Mnemonic("", List.of());

    private static final Map<List<Object>, Mnemonic> KNOWN = new ConcurrentHashMap<>();

    final String text;
    final Form[] forms;
    /** For each place, the grammar of the operand there; {@code LIST} where brackets hold image addresses. */
    final Syntax[] syntaxes = new Syntax[Statement.MOST_OPERANDS];
    /** The ids of the modifiers that any of the forms takes. */
    final long modifiers;

    final int fewestOperands;
    final int mostOperands;
    final boolean takesOff;
    final boolean dual;
    final boolean accessesMemory;
    /** The inside of an operand that may be written as {@code { name: 1 }}. */
    final @Nullable Encoding namedFields;

    /** By the number of operands, a bit for each form that has so many. */
    final int[] formsByLength = new int[Statement.MOST_OPERANDS + 1];

    /** What {@link FormSelector} has learned. Threads fill it with no lock, since each would write the same. */
    final int[] formsByRegister;

    private Mnemonic(String text, List<Form> forms) {
        this.text = text;
        this.forms = forms.toArray(new Form[0]);
        Arrays.fill(syntaxes, Syntax.VALUE);
        long allowed = 0;
        int fewest = Statement.MOST_OPERANDS;
        int most = 0;
        boolean off = false;
        for (int i = 0; i < forms.size(); i++) {
            Form form = forms.get(i);
            formsByLength[form.operands().length] |= 1 << i;
            allowed |= form.allowed();
            fewest = Math.min(fewest, form.operands().length);
            most = Math.max(most, form.operands().length);
            off |= noteOperands(form);
        }
        modifiers = allowed;
        fewestOperands = fewest;
        mostOperands = most;
        formsByRegister = new int[most * WrittenOperand.SHAPES];
        takesOff = off;
        dual = !forms.isEmpty() && forms.get(0).encoding().half() != Encoding.Half.NEITHER;
        accessesMemory = !forms.isEmpty() && forms.get(0).instruction().unit().accessesMemory();
        boolean hasFields = !forms.isEmpty() && forms.get(0).is(Trait.NAMED_FIELDS);
        namedFields = hasFields ? forms.get(0).instruction().operandLayout() : null;
    }

    boolean takes(Keyword keyword) {
        return (modifiers >>> keyword.modifier() & 1) != 0
                || keyword.isFreeIn(forms[0].instruction().unit());
    }

    static Mnemonic of(String spelling, InstructionSet set, int waveSize) {
        String text = spelling.toLowerCase(Locale.ROOT);
        List<Object> key = List.of(set, waveSize, text);
        Mnemonic mnemonic = KNOWN.get(key);
        if (mnemonic == null) {
            mnemonic = new Mnemonic(text, formsOf(text, set, waveSize));
            if (mnemonic.forms.length > 0) {
                KNOWN.put(key, mnemonic);
            }
        }
        return mnemonic;
    }

    private static List<Form> formsOf(String text, InstructionSet set, int waveSize) {
        Suffix suffix = Suffix.of(text);
        List<Form> forms = new ArrayList<>();
        for (Form form : set.forms(Suffix.strip(text))) {
            if ((form.suffixes() & suffix.bit()) != 0 && form.existsIn(waveSize)) {
                forms.add(form);
            }
        }
        return forms;
    }

    /** Fills in the syntaxes, and tells whether an operand can be {@code off}. */
    private boolean noteOperands(Form form) {
        boolean off = false;
        for (int i = 0; i < form.operands().length; i++) {
            Operand operand = form.operands()[i];
            if (operand.syntax().hasOwnGrammar() || operand.syntax() == Syntax.LIST) {
                syntaxes[i] = operand.syntax();
            } else if (operand.sizing() == Sizing.IMAGE_ADDRESS
                    && form.encoding().addressFields() > 1) {
                syntaxes[i] = Syntax.LIST;
            }
            off |= operand.syntax() == Syntax.OFF || OperandKind.OFF.isIn(operand.kinds());
        }
        return off;
    }
}
