package dev.loadstone.data.source.spool;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Objects;

/** A temporary file that is gone once it is closed or the process ends. One thread appends; any thread reads. */
public final class ScratchFile implements AutoCloseable {
    private final FileChannel channel;
    private long size;

    public ScratchFile() {
        try {
            channel = FileChannel.open(
                    Files.createTempFile("loadstone-", ".tmp"),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    /** Returns the offset at which the bytes begin. */
    public long append(byte[] bytes, int from, int length) {
        long start = size;
        try {
            for (ByteBuffer rest = ByteBuffer.wrap(bytes, from, length); rest.hasRemaining(); ) {
                size += channel.write(rest, size);
            }
        } catch (IOException failure) {
            throw unusable(failure);
        }
        return start;
    }

    public byte[] read(long offset, int length) {
        try {
            byte[] bytes = new byte[length];
            streamFrom(offset).readNBytes(bytes, 0, length);
            return bytes;
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    /** Closing the stream leaves the file open. */
    public InputStream streamFrom(long offset) {
        return new InputStream() {
            private long position = offset;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
            }

            @Override
            public int read(byte[] into, int from, int length) throws IOException {
                int count = channel.read(ByteBuffer.wrap(into, from, length), position);
                position += Math.max(0, count);
                return count;
            }
        };
    }

    public long size() {
        return size;
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException failure) {
            throw unusable(failure);
        }
    }

    private static UncheckedIOException unusable(IOException failure) {
        return new UncheckedIOException(
                "A temporary file in " + System.getProperty("java.io.tmpdir") + " cannot be used: "
                        + Objects.requireNonNullElse(failure.getMessage(), "it was closed"),
                failure);
    }
}
