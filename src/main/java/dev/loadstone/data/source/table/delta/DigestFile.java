package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.spool.ScratchFile;
import java.io.InputStream;
import java.nio.ByteBuffer;

/** Digests in the order in which they came, kept out of the heap. */
final class DigestFile implements AutoCloseable {
    private final ScratchFile file = new ScratchFile();
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16);

    void add(long digest) {
        if (!buffer.hasRemaining()) {
            flush();
        }
        buffer.putLong(digest);
    }

    long bytes() {
        return file.size() + buffer.position();
    }

    InputStream content() {
        flush();
        return file.streamFrom(0);
    }

    private void flush() {
        file.append(buffer.array(), 0, buffer.position());
        buffer.clear();
    }

    @Override
    public void close() {
        file.close();
    }
}
