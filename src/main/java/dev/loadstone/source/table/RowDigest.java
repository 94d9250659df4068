package dev.loadstone.source.table;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** 64 bits of SHA-256 over some columns of a row. Marks store these, so the way they are made must never change. */
final class RowDigest {
    private final MessageDigest sha;

    RowDigest() {
        try {
            sha = MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }

    long of(TableRows row, int[] columns) {
        for (int column : columns) {
            sha.update(row.probed(column).getBytes(StandardCharsets.UTF_8));
            // No UTF-8 text holds this byte, so values cannot run into each other.
            sha.update((byte) 0xFF);
        }
        return ByteBuffer.wrap(sha.digest()).getLong();
    }
}
