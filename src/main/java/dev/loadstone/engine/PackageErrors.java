package dev.loadstone.engine;

import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.row.Row;
import dev.loadstone.row.RowIndex;
import dev.loadstone.row.RowKey;
import dev.loadstone.row.RowType;
import dev.loadstone.source.ExtractedRows;
import dev.loadstone.source.ValueFault;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The source rows of one package that are in error or held back, by record. */
final class PackageErrors {
    private static final String HELD = "Held back behind an earlier row with the same key.";

    private final ErrorPolicy policy;
    private final RowType sourceType;
    private final int packageNumber;
    private final int records;
    private final Supplier<ExtractedRows> readAgain;
    private final SortedMap<Integer, LoadMessage> failed = new TreeMap<>();
    private final BitSet taken = new BitSet();
    private final BitSet alreadyRemoved = new BitSet();
    private @Nullable ExtractedRows original;

    /** Routines change rows in place, so the stack gets its rows from a second read, made only if there is an error. */
    PackageErrors(
            ErrorPolicy policy, RowType sourceType, int packageNumber, int records, Supplier<ExtractedRows> readAgain) {
        this.policy = policy;
        this.sourceType = sourceType;
        this.packageNumber = packageNumber;
        this.records = records;
        this.readAgain = readAgain;
    }

    void fail(int record, String where, int line, String text) {
        boolean known = record >= 1 && record <= records && !alreadyRemoved.get(record);
        if (!policy.stacks()) {
            throw new PackageFailure(LoadMessage.error(packageNumber, known ? record : 0, where, line, text));
        }
        if (!known) {
            throw new PackageFailure(
                    LoadMessage.error(
                            packageNumber,
                            0,
                            where,
                            line,
                            text
                                    + " The row cannot go to the error stack, because a routine made it without the RECORD of its source row."));
        }
        if (!policy.holdKey().isEmpty() && !policy.keysShareAPackage()) {
            throw new GroupingNeeded();
        }
        failed.putIfAbsent(record, LoadMessage.error(packageNumber, record, where, line, text));
        taken.set(record);
    }

    void hold(int record) {
        if (!policy.stacks()) {
            fail(
                    record,
                    "errors.handling",
                    1,
                    "An earlier row with the same key is on the error stack, and would overwrite this one. Load or discard it first.");
        }
        taken.set(record);
    }

    int count() {
        return taken.cardinality();
    }

    /** Holds back what must wait behind the errors so far, and returns the rows that go on. */
    List<Row> withoutErrors(List<Row> rows) {
        if (taken.equals(alreadyRemoved)) {
            return rows;
        }
        if (!failed.isEmpty() && !policy.holdKey().isEmpty()) {
            holdLaterRowsOfFailedKeys(rows);
        }
        List<Row> sound = new ArrayList<>(rows);
        // A RECORD that left earlier can only be back because a routine renumbered a sound row.
        sound.removeIf(
                row -> Records.of(row) > 0 && taken.get(Records.of(row)) && !alreadyRemoved.get(Records.of(row)));
        alreadyRemoved.or(taken);
        return sound;
    }

    private void holdLaterRowsOfFailedKeys(List<Row> rows) {
        List<Row> source = original().rows();
        RowKey key = sourceType.key(policy.holdKey());
        RowIndex firstFailure = new RowIndex(key, failed.size());
        for (int record : failed.keySet()) {
            firstFailure.putIfAbsent(source.get(record - 1));
        }
        for (Row row : rows) {
            int record = Records.of(row);
            Row first = record >= 1 && record <= records ? firstFailure.find(source.get(record - 1), key) : null;
            if (first != null && Records.of(first) < record) {
                taken.set(record);
            }
        }
    }

    List<ErrorRow> errorRows() {
        if (taken.isEmpty()) {
            return List.of();
        }
        ExtractedRows source = original();
        Map<Integer, Map<String, String>> unreadable =
                source.faults().stream().collect(Collectors.toMap(ValueFault::record, ValueFault::texts));
        return taken.stream()
                .mapToObj(record -> new ErrorRow(
                        source.positions()[record - 1],
                        !failed.containsKey(record),
                        failed.getOrDefault(record, LoadMessage.error(packageNumber, record, "", 0, HELD)),
                        unreadable.getOrDefault(
                                record, sourceType.format(source.rows().get(record - 1)))))
                .toList();
    }

    private ExtractedRows original() {
        if (original == null) {
            original = readAgain.get();
        }
        return original;
    }
}
