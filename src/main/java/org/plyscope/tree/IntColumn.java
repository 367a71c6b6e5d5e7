package org.plyscope.tree;

import java.util.Arrays;

/** An array of ints that grows by chunks, so that it is never copied. What was not set is 0. */
final class IntColumn {
    /** Small, since the search for one exercise tries hundreds of tiny trees. */
    static final int CHUNK_BITS = 9;

    static final int CHUNK = 1 << CHUNK_BITS;

    private int[][] chunks = new int[4][];
    private int size;

    // The chunk that was written last, as nearly always the next write goes there too.
    private int openNumber = -1;
    private int[] open = {};

    int get(int index) {
        int chunk = index >>> CHUNK_BITS;
        return chunk < chunks.length && chunks[chunk] != null ? chunks[chunk][index & (CHUNK - 1)] : 0;
    }

    void set(int index, int value) {
        int chunk = index >>> CHUNK_BITS;
        if (chunk != openNumber) {
            open(chunk);
        }
        open[index & (CHUNK - 1)] = value;
    }

    void add(int value) {
        set(size++, value);
    }

    /** How many values were added. */
    int size() {
        return size;
    }

    /** How many of the added values, which must ascend, are at most this one. */
    int countUpTo(int value) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (get(middle) <= value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void open(int chunk) {
        if (chunk >= chunks.length) {
            chunks = Arrays.copyOf(chunks, 2 * chunk);
        }
        if (chunks[chunk] == null) {
            chunks[chunk] = new int[CHUNK];
        }
        open = chunks[chunk];
        openNumber = chunk;
    }
}
