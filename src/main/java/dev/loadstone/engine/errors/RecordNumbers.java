package dev.loadstone.engine.errors;

import dev.loadstone.data.row.Row;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.problem.Place;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** RECORD, the last field of a package's row, ties it to its source row and so to its place in the source's order. */
public final class RecordNumbers {

    private RecordNumbers() {}

    public static int of(Row row) {
        return row.int32(row.size() - 1);
    }

    public static void set(Row row, int record) {
        row.setInt32(row.size() - 1, record);
    }

    /**
     * Puts rows back into source order, so that a routine's SORT cannot make the result depend on the package size. A
     * row that a routine made without a RECORD stays behind the row before it.
     */
    public static void sort(List<Row> rows, int records) {
        int previous = 1;
        boolean sorted = true;
        for (Row row : rows) {
            int record = of(row);
            if (record < 1 || record > records) {
                record = record < 1 ? previous : records;
                set(row, record);
            }
            sorted &= record >= previous;
            previous = record;
        }
        if (!sorted) {
            rows.sort(Comparator.comparingInt(RecordNumbers::of));
        }
    }

    /** The rows in the order that {@link #sort} would give them. It changes neither the list nor a RECORD. */
    public static List<Row> inSourceOrder(List<Row> rows) {
        long[] places = new long[rows.size()];
        int previous = 1;
        boolean sorted = true;
        for (int index = 0; index < places.length; index++) {
            int record = of(rows.get(index)) < 1 ? previous : of(rows.get(index));
            places[index] = (long) record << Integer.SIZE | index;
            sorted &= record >= previous;
            previous = record;
        }
        return sorted
                ? rows
                : Arrays.stream(places)
                        .sorted()
                        .mapToObj(place -> rows.get((int) place))
                        .toList();
    }

    /** For sorted rows: the source row's position, then the row's number among those made from that source row. */
    public static long[] positions(List<Row> rows, long[] sourcePositions, int packageNumber) {
        long[] positions = new long[rows.size()];
        int previous = 0;
        int sequence = 0;
        for (int index = 0; index < positions.length; index++) {
            int record = of(rows.get(index));
            sequence = record == previous ? sequence + 1 : 0;
            if (sequence >= 1 << PackageOutput.SEQUENCE_BITS) {
                throw new PackageFailure(
                        LoadMessage.error(
                                packageNumber,
                                record,
                                Place.NONE,
                                0,
                                "More than " + (1 << PackageOutput.SEQUENCE_BITS)
                                        + " rows stem from one source row. Give each result row the RECORD of its source row, or use smaller packages."));
            }
            positions[index] = sourcePositions[record - 1] << PackageOutput.SEQUENCE_BITS | sequence;
            previous = record;
        }
        return positions;
    }
}
