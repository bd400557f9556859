package org.gfxas.isa.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.gfxas.isa.table.HazardTerms.Declaration;

/** Tells whether one form is among the instructions that words of hazards.tbl select, and which operands they mean. */
final class ClassMatcher {
    private static final String EXCEPT = "-";
    private static final String NAMED = "named";

    /** {@code covers=28}: the field of a hardware register that the instruction names includes this bit. */
    private static final String COVERS = "covers";

    private static final Pattern FIELD = Pattern.compile("[^\\[]+");

    private final HazardTerms terms;
    private final Set<String> patterns;
    private final String unit;
    private final FormCompiler.FormTemplate form;
    private final Map<String, WordTest> memberships = new HashMap<>();

    /** Takes those of the table's patterns that fit the form's mnemonic. */
    ClassMatcher(HazardTerms terms, Set<String> patterns, String unit, FormCompiler.FormTemplate form) {
        this.terms = terms;
        this.patterns = patterns;
        this.unit = unit;
        this.form = form;
    }

    WordTest selects(List<String> selection) {
        WordTest test = WordTest.NEVER;
        for (String word : selection) {
            test = word.startsWith(EXCEPT) ? test : test.or(isIn(word));
        }
        for (String word : selection) {
            if (test.isPossible() && word.startsWith(EXCEPT)) {
                test = test.and(isIn(word.substring(1)).not());
            }
        }
        return test;
    }

    WordTest fits(Declaration declaration) {
        WordTest test = selects(declaration.selection());
        for (String condition : declaration.conditions()) {
            test = test.isPossible() ? test.and(holds(EffectRow.Term.of(condition))) : test;
        }
        return test;
    }

    /** Whether the words after a verb mean the operand in a field, or {@link HazardTerms#IMPLICIT}. */
    boolean means(List<String> operands, String field) {
        boolean meant = operands.isEmpty();
        for (String word : operands) {
            if (word.startsWith(EXCEPT)) {
                meant &= !fields(word.substring(1)).contains(field);
            } else {
                meant |= word.equals(NAMED)
                        ? !field.equals(HazardTerms.IMPLICIT)
                        : fields(word).contains(field);
            }
        }
        return meant;
    }

    private List<String> fields(String word) {
        List<Declaration> declarations = terms.operands.get(word);
        if (declarations == null) {
            return List.of(word);
        }
        List<String> fields = new ArrayList<>();
        for (Declaration declaration : declarations) {
            if (fits(declaration).isPossible()) {
                fields.addAll(Tables.split(declaration.head().get(1), ","));
            }
        }
        return fields;
    }

    private WordTest isIn(String word) {
        List<Declaration> declarations = terms.classes.get(word);
        if (declarations == null) {
            return WordTest.of(patterns.contains(word));
        }
        WordTest test = memberships.get(word);
        if (test == null) {
            test = declarations.stream().map(this::fits).reduce(WordTest.NEVER, WordTest::or);
            memberships.put(word, test);
        }
        return test;
    }

    private WordTest holds(EffectRow.Term condition) {
        String name = condition.name();
        List<String> values = condition.values();
        if (values.isEmpty()) {
            return WordTest.of(form.parts().contains(name));
        }
        return switch (name) {
            case "unit" -> WordTest.of(values.contains(unit));
            case "encoding" -> WordTest.of(values.contains(form.layout().name()));
            case COVERS -> covers(Integer.parseInt(values.get(0)));
            default -> hasValue(name, values);
        };
    }

    private WordTest hasValue(String bits, List<String> values) {
        Matcher field = FIELD.matcher(bits);
        if (!field.lookingAt() || form.layout().find(field.group()) == null) {
            return WordTest.NEVER;
        }
        return values.stream()
                .map(value -> WordTest.of(form.layout(), bits, Integer.parseInt(value)))
                .reduce(WordTest.NEVER, WordTest::or);
    }

    /** The operand holds the field's first bit, and its size less one. */
    private WordTest covers(int bit) {
        WordTest test = WordTest.NEVER;
        for (int first = 0; first <= bit; first++) {
            for (int more = bit - first; first + more < Integer.SIZE; more++) {
                test = test.or(WordTest.of(form.layout(), "simm16[6:15]", more << 5 | first));
            }
        }
        return test;
    }
}
