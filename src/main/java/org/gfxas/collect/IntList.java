package org.gfxas.collect;

import java.util.Arrays;
import java.util.Objects;

/** A list of ints that grows, with no object for each. */
public final class IntList {
    private int[] values = {};
    private int size;

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public int get(int index) {
        return values[Objects.checkIndex(index, size)];
    }

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, size + size / 2 + 8);
        }
        values[size++] = value;
    }

    public void set(int index, int value) {
        values[Objects.checkIndex(index, size)] = value;
    }

    /** Drops all but the first so many, if there are more. */
    public void truncate(int count) {
        size = Math.min(size, count);
    }

    public int removeLast() {
        int last = get(size - 1);
        size--;
        return last;
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
