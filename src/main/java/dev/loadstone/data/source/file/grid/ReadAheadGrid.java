package dev.loadstone.data.source.file.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;

/** Splits the next rows into cells on a second thread, while the caller converts and stores the present ones. */
public final class ReadAheadGrid implements Grid {
    private static final int BATCH_CHARACTERS = 100_000;

    private final Grid grid;
    private final ExecutorService thread = Executors.newSingleThreadExecutor(
            Thread.ofPlatform().name("loadstone-file-reader").factory());
    private Batch batch = new Batch(Collections.emptyIterator(), false, null);
    private CompletableFuture<Batch> coming;

    /** A failure is kept until the rows before it have been looked at, so that faults stay in line order. */
    private record Batch(
            Iterator<Line> lines, boolean last, @Nullable RuntimeException failure) {}

    public ReadAheadGrid(Grid grid) {
        this.grid = grid;
        coming = CompletableFuture.supplyAsync(this::readBatch, thread);
    }

    @Override
    public Header header() {
        return grid.header();
    }

    @Override
    public @Nullable Line next() {
        while (!batch.lines().hasNext()) {
            if (batch.failure() != null) {
                throw batch.failure();
            }
            if (batch.last()) {
                return null;
            }
            batch = coming.join();
            if (!batch.last()) {
                coming = CompletableFuture.supplyAsync(this::readBatch, thread);
            }
        }
        return batch.lines().next();
    }

    private Batch readBatch() {
        List<Line> lines = new ArrayList<>();
        try {
            for (long characters = 0; characters < BATCH_CHARACTERS; ) {
                Line line = grid.next();
                if (line == null) {
                    return new Batch(lines.iterator(), true, null);
                }
                lines.add(line);
                characters += line.characters();
            }
            return new Batch(lines.iterator(), false, null);
        } catch (RuntimeException failure) {
            return new Batch(lines.iterator(), true, failure);
        }
    }

    /** Waits for the thread: interrupting it would close the upload's file, which a second pass needs. */
    @Override
    public void close() {
        thread.shutdown();
        try (grid) {
            coming.join();
        }
    }
}
