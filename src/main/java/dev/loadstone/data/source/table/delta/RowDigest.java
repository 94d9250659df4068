package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.table.query.QueryRows;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** 64 bits that stand for some columns of a row. They are stored, so the ways they are made must never change. */
final class RowDigest {
    private final MessageDigest sha;

    RowDigest() {
        try {
            sha = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }

    /** For the ledger, which needs two for every row of a first load. */
    static long quick(QueryRows row, int[] columns) {
        long state = 0;
        for (int column : columns) {
            String text = row.probed(column);
            for (int index = 0; index < text.length(); index++) {
                state = mix(state, text.charAt(index));
            }
            state = mix(state, Character.MAX_VALUE + 1);
        }
        return state;
    }

    /** One step of SplitMix64, in which each bit of the input changes about half of the result's. */
    private static long mix(long state, int value) {
        long bits = state + value + 0x9E3779B97F4A7C15L;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }

    /** For marks. */
    long of(QueryRows row, int[] columns) {
        for (int column : columns) {
            sha.update(row.probed(column).getBytes(StandardCharsets.UTF_8));
            // No UTF-8 text holds this byte, so values cannot run into each other.
            sha.update((byte) 0xFF);
        }
        return ByteBuffer.wrap(sha.digest()).getLong();
    }
}
