package org.gfxas.isa;

/** For each register file, how many registers some instructions need, and the first of them that needs so many. */
public final class RegisterUse {
    private static final RegisterFile[] FILES = RegisterFile.values();

    private final int[] counts = new int[FILES.length];
    private final int[] places = new int[FILES.length];

    /**
     * Counts an instruction.
     *
     * @param count one more than the highest register that it names
     * @param place where it lies, in any numbering that rises along the code
     */
    public void add(RegisterFile file, int count, int place) {
        int index = file.ordinal();
        if (count > counts[index] || (count == counts[index] && place < places[index])) {
            counts[index] = count;
            places[index] = place;
        }
    }

    public int count(RegisterFile file) {
        return counts[file.ordinal()];
    }

    public int place(RegisterFile file) {
        return places[file.ordinal()];
    }
}
