package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.spool.ScratchFile;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The digests of rows' keys and versions, kept out of the heap. They come back in parts, by the key's first byte, so
 * only one part in 256 need be in memory.
 */
final class DigestPairs implements AutoCloseable {
    static final int PARTS = 256;
    static final int PAIR_BYTES = 2 * Long.BYTES;
    private static final int BLOCK_BYTES = 256 * PAIR_BYTES;

    private final ScratchFile file = new ScratchFile();
    private final List<Part> parts = Stream.generate(
                    () -> new Part(ByteBuffer.allocate(BLOCK_BYTES), new ArrayList<>()))
            .limit(PARTS)
            .toList();

    private long size;

    record Pair(long key, long version) {}

    private record Part(ByteBuffer lastBlock, List<Long> blockOffsets) {}

    void add(long key, long version) {
        size++;
        Part part = parts.get((int) (key >>> (Long.SIZE - Byte.SIZE)));
        ByteBuffer block = part.lastBlock().putLong(key).putLong(version);
        if (!block.hasRemaining()) {
            byte[] bytes = new byte[BLOCK_BYTES];
            block.get(0, bytes).clear();
            part.blockOffsets().add(file.append(bytes, 0, BLOCK_BYTES));
        }
    }

    long size() {
        return size;
    }

    List<Pair> part(int number) {
        Part part = parts.get(number);
        List<Pair> pairs = new ArrayList<>();
        for (long offset : part.blockOffsets()) {
            read(ByteBuffer.wrap(file.read(offset, BLOCK_BYTES)), pairs);
        }
        read(part.lastBlock().duplicate().flip(), pairs);
        return pairs;
    }

    static void read(ByteBuffer bytes, List<Pair> into) {
        while (bytes.hasRemaining()) {
            into.add(new Pair(bytes.getLong(), bytes.getLong()));
        }
    }

    @Override
    public void close() {
        file.close();
    }
}
