package org.gfxas.isa;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import org.gfxas.isa.HazardRoles.Guard;
import org.gfxas.isa.HazardRoles.GuardedRows;
import org.gfxas.isa.HazardRoles.Side;
import org.gfxas.isa.HazardRoles.SideMasks;
import org.jspecify.annotations.Nullable;

/** Unpacks what hazards.tbl says of one set, only as far as it is asked. */
public final class HazardTable {
    // The places in a filter, after one for each scalar operand code.
    public static final int VGPR = OperandKind.FIRST_VECTOR_CODE;
    public static final int AGPR = VGPR + 1;
    public static final int HARDWARE_REGISTER = VGPR + 2;
    public static final int SINGLE = VGPR + 3;
    public static final int SEVERAL = VGPR + 4;
    public static final int FILTER_SIZE = VGPR + 5;

    private static final HazardRow.Grade[] GRADES = HazardRow.Grade.values();

    private final Image image;
    private final InstructionSet set;
    private @Nullable HazardRoles[] byForm = {};
    private final int[] rows;
    private final Map<Integer, HazardRoles> byRecord = new HashMap<>();
    private final @Nullable HazardRow[] unpacked;
    private final Map<Side, long[]> filters = new EnumMap<>(Side.class);

    HazardTable(Image image, InstructionSet set) {
        this.set = set;
        this.image = image;
        rows = image.get("hazard rows").numbers();
        unpacked = new HazardRow[rows.length];
    }

    public int size() {
        return rows.length;
    }

    /** Each kernel asks for many rows. They never change, so threads share them with no lock. */
    public HazardRow row(int number) {
        HazardRow known = unpacked[number];
        return known != null ? known : learnRow(number);
    }

    private synchronized HazardRow learnRow(int number) {
        HazardRow row = unpacked[number] != null ? unpacked[number] : unpack(number);
        unpacked[number] = row;
        return row;
    }

    private HazardRow unpack(int number) {
        Image.ItemReader in = image.record(rows[number]);
        return new HazardRow(
                number,
                in.text(),
                GRADES[in.number()],
                in.text(),
                in.text(),
                in.texts(),
                in.number(),
                in.number(),
                in.number(),
                in.text(),
                in.numbers(),
                in.number(),
                in.number(),
                in.texts(),
                in.text());
    }

    /** For each kind of register, and for one register or several, the rows that accept it on this side. Do not change it. */
    public synchronized long[] filter(Side side) {
        long[] filter = filters.containsKey(side) ? filters.get(side) : unpack(side);
        filters.put(side, filter);
        return filter;
    }

    private long[] unpack(Side side) {
        Image.ItemReader in = image.get("hazard filter " + side.name());
        long[] filter = new long[FILTER_SIZE];
        for (int start = 0; start < FILTER_SIZE; ) {
            int end = in.number();
            Arrays.fill(filter, start, end, in.wide());
            start = end;
        }
        return filter;
    }

    /** Takes the id of a {@link Form}. Roles never change, so one that is known needs no lock. */
    public HazardRoles roles(int form) {
        @Nullable HazardRoles[] known = byForm;
        HazardRoles roles = form < known.length ? known[form] : null;
        return roles != null ? roles : learn(form);
    }

    private synchronized HazardRoles learn(int form) {
        byForm = form < byForm.length ? byForm : Arrays.copyOf(byForm, 2 * form + 1);
        HazardRoles roles = rolesAt(set.form(form).hazardRoles());
        byForm[form] = roles;
        return roles;
    }

    private HazardRoles rolesAt(int record) {
        HazardRoles roles = byRecord.get(record);
        if (roles == null) {
            Image.ItemReader in = image.record(record);
            SideMasks first = sideMasks(in.follow());
            long[] filter = filter(Side.FIRST);
            roles = new HazardRoles(
                    first,
                    sideMasks(in.follow()),
                    sideMasks(in.follow()),
                    sideMasks(in.follow()),
                    first.withoutScalarWrites(filter[VGPR] | filter[AGPR]),
                    guards(in));
            byRecord.put(record, roles);
        }
        return roles;
    }

    private static SideMasks sideMasks(Image.ItemReader in) {
        return new SideMasks(in.wide(), guardedRows(in), guardedRows(in), masks(in), masks(in));
    }

    private static GuardedRows guardedRows(Image.ItemReader in) {
        return new GuardedRows(in.wide(), guards(in));
    }

    private static long[] masks(Image.ItemReader in) {
        long[] masks = new long[in.number()];
        for (int i = 0; i < masks.length; i++) {
            masks[i] = in.wide();
        }
        return masks;
    }

    private static Guard[] guards(Image.ItemReader in) {
        Guard[] guards = new Guard[in.number()];
        for (int i = 0; i < guards.length; i++) {
            guards[i] = new Guard(in.numbers(), in.numbers(), in.wide());
        }
        return guards;
    }
}
