package org.gfxas.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.gfxas.diagnostic.Check;
import org.gfxas.diagnostic.Cure;
import org.gfxas.diagnostic.Message;
import org.gfxas.diagnostic.Reporter;
import org.gfxas.elf.Symbol;
import org.gfxas.flow.CodeFlow;
import org.gfxas.flow.code.CodeImage;
import org.gfxas.flow.code.DecodedCode;
import org.gfxas.flow.hazard.Hazards;
import org.gfxas.flow.timing.Inquiry;
import org.gfxas.flow.timing.Routine;
import org.gfxas.flow.timing.Shortfall;
import org.gfxas.flow.wait.MissingWaits;
import org.gfxas.kernel.CodeObject;
import org.gfxas.kernel.Kernel;
import org.gfxas.parallel.HelperTask;
import org.gfxas.text.Printable;

/** The checks of waits and hazards. The analyses say what is wrong, and this says where. */
final class TimingRules {
    private static final int INSTRUCTIONS_WORTH_A_THREAD = 500;

    private final CodeObject object;
    private final Reporter reporter;
    private final Inquiry inquiry;
    private final HelperTask<List<Shortfall>> hazards;
    private final DecodedCode code;

    /** By word, the kernels and functions. It is filled for the first instruction that has no line. */
    private final NavigableMap<Integer, Enclosure> owners = new TreeMap<>();

    private record Enclosure(String description, int position) {}

    private record HazardSearch(Inquiry inquiry, boolean wanted) implements Callable<List<Shortfall>> {
        @Override
        public List<Shortfall> call() {
            return wanted ? Hazards.find(inquiry) : List.of();
        }
    }

    private TimingRules(CodeObject object, CodeFlow flow, SpoiltCode spoilt, boolean mayUseHelper, Reporter reporter) {
        this.object = object;
        this.reporter = reporter;
        code = flow.graph().code();
        List<Routine> sound = new ArrayList<>();
        for (Routine routine : flow.routines()) {
            if (!spoilt.isReachedBy(flow.graph(), routine)) {
                sound.add(routine);
            }
        }
        boolean strict = reporter.wants(Check.HAZARD_STRICT);
        inquiry = flow.inquiry(sound, strict ? Inquiry.Standard.STRICT : Inquiry.Standard.AGREED);
        boolean wanted = reporter.wants(Check.HAZARD) || strict;
        hazards = new HelperTask<>(
                new HazardSearch(inquiry, wanted),
                wanted && mayUseHelper && code.count() >= INSTRUCTIONS_WORTH_A_THREAD);
    }

    /** Starts to look for hazards, beside the other rules if a helper thread may do so. */
    static TimingRules start(
            CodeObject object, CodeFlow flow, SpoiltCode spoilt, boolean mayUseHelper, Reporter reporter) {
        return new TimingRules(object, flow, spoilt, mayUseHelper, reporter);
    }

    DecodedCode code() {
        return code;
    }

    void check() {
        List<Shortfall> found = new ArrayList<>();
        if (reporter.wants(Check.MISSING_WAIT)) {
            found.addAll(MissingWaits.find(inquiry));
        }
        found.addAll(hazards.result());
        Map<Long, Shortfall> inOrder = new TreeMap<>();
        for (Shortfall shortfall : found) {
            inOrder.put((long) code.word(shortfall.instruction()) << Integer.SIZE | inOrder.size(), shortfall);
        }
        for (Shortfall shortfall : inOrder.values()) {
            reporter.report(toMessage(shortfall));
        }
    }

    private Message toMessage(Shortfall shortfall) {
        int instruction = shortfall.instruction();
        List<String> lines = shortfall.remedy().spell(code.set().waits());
        String cure = lines.isEmpty()
                ? ""
                : "; put " + shortfall.remedy().describe(code.set().waits()) + " before it";
        int line = line(instruction);
        Message message = Message.of(
                shortfall.check(),
                line != Message.NOWHERE ? line : owner(instruction).getValue().position,
                shortfall.problem() + cure + place(instruction));
        for (String statement : lines) {
            message = message.withCure(Cure.insertStatement(line, statement));
        }
        return shortfall.origin() == DecodedCode.NONE
                ? message
                : message.withNote(line(shortfall.origin()), shortfall.beginning() + place(shortfall.origin()));
    }

    private int line(int instruction) {
        Kernel.SectionOffset location = code.locate(instruction);
        return object.origins().statement(location.sectionIndex(), location.offset());
    }

    /** Empty for an instruction that has a line. */
    private String place(int instruction) {
        if (line(instruction) != Message.NOWHERE) {
            return "";
        }
        Map.Entry<Integer, Enclosure> owner = owner(instruction);
        String offset = Integer.toHexString((code.word(instruction) - owner.getKey()) * Integer.BYTES);
        return " (" + owner.getValue().description + " at +0x" + offset + ", "
                + DescriptorFindings.spell(code.locate(instruction)) + ")";
    }

    private Map.Entry<Integer, Enclosure> owner(int instruction) {
        if (owners.isEmpty()) {
            CodeImage image = code.image();
            owners.put(0, new Enclosure("the code", Message.NOWHERE));
            List<Symbol> symbols = object.file().knownSymbols();
            for (int i = 0; i < symbols.size(); i++) {
                if (symbols.get(i).type() == Symbol.Type.FUNC) {
                    String name = Printable.quote(symbols.get(i).name());
                    owners.put(
                            image.entryOf(symbols.get(i)),
                            new Enclosure("function " + name, object.origins().symbol(i)));
                }
            }
            for (Kernel kernel : object.kernels()) {
                owners.put(
                        image.entryOf(kernel),
                        new Enclosure(kernel.describe(), kernel.source().entry()));
            }
        }
        return owners.floorEntry(code.word(instruction));
    }
}
