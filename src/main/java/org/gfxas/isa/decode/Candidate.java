package org.gfxas.isa.decode;

import java.util.Arrays;
import java.util.IdentityHashMap;
import org.gfxas.isa.Effects;
import org.gfxas.isa.Encoding;
import org.gfxas.isa.Field;
import org.gfxas.isa.Form;
import org.gfxas.isa.Modifier;
import org.gfxas.isa.Operand;
import org.gfxas.isa.Sizing;
import org.gfxas.isa.Syntax;
import org.jspecify.annotations.Nullable;

/** A form as the decoder compares words with it: every bit that no operand or modifier owns must be the template's. */
final class Candidate {
    private static final int FLAW_OF_A_MISSING_MODIFIER = 4;

    final Form form;
    final boolean requiresFlag;
    final long effects;
    final Effects.Rule[] rules;
    /** The field that counts the words which a list of addresses adds. */
    final @Nullable Field extraWords;

    private final int[] constant;

    /** One for each operand. */
    final OperandCache[] caches;

    /** Takes the memos that the forms of its encoding share, and adds to them. */
    Candidate(Form form, IdentityHashMap<Operand, OperandCache> shared) {
        this.form = form;
        boolean anyFlag = false;
        for (Modifier modifier : form.modifiers()) {
            anyFlag |= isRequiredFlag(modifier);
        }
        requiresFlag = anyFlag;
        effects = form.effects();
        rules = form.rules();
        caches = new OperandCache[form.operands().length];
        for (int i = 0; i < caches.length; i++) {
            OperandCache known = shared.get(form.operands()[i]);
            caches[i] = known != null ? known : new OperandCache(form.encoding(), form.operands()[i]);
            shared.put(form.operands()[i], caches[i]);
        }
        Encoding encoding = form.encoding();
        int[] owned = new int[Encoding.MOST_WORDS];
        boolean lists = false;
        for (Operand operand : form.operands()) {
            own(operand.field(), owned);
            for (int bit : operand.flags()) {
                owned[Math.max(bit, 0) >> 5] |= bit < 0 ? 0 : 1 << bit;
            }
            lists |= operand.syntax() == Syntax.LIST || operand.sizing() == Sizing.IMAGE_ADDRESS;
        }
        for (int i = 1; lists && i < encoding.addressFields(); i++) {
            own(encoding.addressField(i), owned);
        }
        extraWords = lists ? encoding.field("nsa") : null;
        own(extraWords, owned);
        for (Modifier modifier : form.modifiers()) {
            own(modifier, owned);
        }
        int[] judged = judged(encoding);
        constant = new int[encoding.words()];
        for (int i = 0; i < constant.length; i++) {
            constant[i] = judged[i] & ~owned[i];
        }
    }

    /** How many bits that no operand or modifier owns are not as the form has them. */
    int strayBits(int[] words) {
        int[] template = form.template();
        int bits = 0;
        for (int i = 0; i < constant.length; i++) {
            int stray = (words[i] ^ template[i]) & constant[i];
            bits += stray == 0 ? 0 : Integer.bitCount(stray);
        }
        return bits;
    }

    /** What it counts against the form that modifiers which it requires are not set. */
    int missingModifiers(int[] words) {
        int flaws = 0;
        for (int i = 0; requiresFlag && i < form.modifiers().length; i++) {
            Modifier modifier = form.modifiers()[i];
            flaws += isRequiredFlag(modifier) && modifier.field().get(words) % 2 == 0 ? FLAW_OF_A_MISSING_MODIFIER : 0;
        }
        return flaws;
    }

    /** Such a flag, or the hint that makes an atomic return, has its lowest bit set. */
    private boolean isRequiredFlag(Modifier modifier) {
        return (form.required() >>> modifier.id() & 1) != 0
                && (modifier.field().totalWidth() == 1 || modifier.name().equals("th"));
    }

    /** One half of a dual instruction answers for its own fields only. */
    private static int[] judged(Encoding encoding) {
        int[] judged = new int[Encoding.MOST_WORDS];
        if (encoding.half() == Encoding.Half.NEITHER) {
            Arrays.fill(judged, -1);
        }
        for (Field field : encoding.fields().values()) {
            own(field, judged);
        }
        return judged;
    }

    private static void own(Modifier modifier, int[] owned) {
        if (modifier.elements().length == 0 && !modifier.group().equals(Modifier.DROPPED)) {
            own(modifier.field(), owned);
        }
        for (int bit : modifier.elements()) {
            if (bit >= 0) {
                modifier.field().put(owned, modifier.field().get(owned) | 1 << bit);
            }
        }
    }

    private static void own(@Nullable Field field, int[] owned) {
        for (Field piece = field; piece != null; piece = piece.rest()) {
            owned[piece.low() >> 5] |= (1 << piece.width()) - 1 << piece.low();
        }
    }
}
