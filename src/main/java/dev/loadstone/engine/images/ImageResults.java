package dev.loadstone.engine.images;

import dev.loadstone.data.row.Row;
import dev.loadstone.engine.errors.RecordNumbers;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What the logic has made of a package's images. */
final class ImageResults {
    private final List<Row> written;
    private final List<Row> shares;
    private final int[] starts;
    private final boolean attributed;
    private final boolean inOrder;

    /**
     * @param written the rows for the target, without those of replayed before images
     * @param shares the rows of each image, known by their RECORD
     * @param attributed whether the shares include those of the images that are loaded
     * @param inOrder whether the RECORDs of the written rows can be trusted
     */
    ImageResults(List<Row> written, List<Row> shares, int records, boolean attributed, boolean inOrder) {
        this.written = written;
        this.attributed = attributed;
        this.inOrder = inOrder;
        this.shares = new ArrayList<>(shares);
        this.shares.sort(Comparator.comparingInt(RecordNumbers::of));
        starts = new int[records + 2];
        shares.forEach(row -> starts[RecordNumbers.of(row) + 1]++);
        for (int record = 1; record < starts.length; record++) {
            starts[record] += starts[record - 1];
        }
    }

    List<Row> written() {
        return written;
    }

    List<Row> of(int record) {
        return shares.subList(starts[record], starts[record + 1]);
    }

    boolean areAttributed() {
        return attributed;
    }

    boolean areInOrder() {
        return inOrder;
    }
}
