package dev.loadstone.engine.errors;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.row.RowType;
import dev.loadstone.data.source.ExtractedRows;
import dev.loadstone.data.source.ValueFault;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.program.ErrorPolicy;
import dev.loadstone.model.problem.Place;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The source rows of one package that are in error or held back, by record. */
public final class PackageErrors {
    private static final String HELD = "Held back behind an earlier row with the same key.";
    private static final String MERGED = "Held back with a row that it was merged with.";

    private final ErrorPolicy policy;
    private final RowType sourceType;
    private final int packageNumber;
    private final int records;
    private final Supplier<ExtractedRows> readAgain;
    private final SortedMap<Integer, LoadMessage> failed = new TreeMap<>();
    private final RecordTies ties = new RecordTies();
    private final BitSet taken = new BitSet();
    private final BitSet alreadyRemoved = new BitSet();
    private final BitSet givenToRoutines = new BitSet();
    private final BitSet merged = new BitSet();
    private final BitSet withSourceKey = new BitSet();
    private int unmerged;
    private @Nullable ExtractedRows original;

    /** Routines change rows in place, so the stack gets its rows from a second read, made only if there is an error. */
    public PackageErrors(
            ErrorPolicy policy, RowType sourceType, int packageNumber, int records, Supplier<ExtractedRows> readAgain) {
        this.policy = policy;
        this.sourceType = sourceType;
        this.packageNumber = packageNumber;
        this.records = records;
        this.readAgain = readAgain;
    }

    /** A RECORD that left earlier can only be back because a routine renumbered a sound row. */
    public boolean isKnown(int record) {
        return record >= 1 && record <= records && !alreadyRemoved.get(record);
    }

    public void fail(int record, Place where, int line, String text) {
        boolean known = isKnown(record);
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
        if (policy.holds() && !policy.keysShareAPackage()) {
            throw new GroupingNeeded();
        }
        failed.putIfAbsent(record, LoadMessage.error(packageNumber, record, where, line, text));
        taken.set(record);
    }

    /** For a row that has the key of one on the stack. */
    public void hold(int record) {
        if (!policy.stacks()) {
            fail(
                    record,
                    Place.of("errors", "handling"),
                    1,
                    "An earlier row with the same key is on the error stack, and would overwrite this one. Load or discard it first.");
        }
        // The row may have further keys, whose later rows must wait in turn.
        if (policy.holdsTargetKeys() && !policy.keysShareAPackage()) {
            throw new GroupingNeeded();
        }
        taken.set(record);
    }

    /** For a row that a routine has merged into one that is bound for the stack. */
    public void holdAsMerged(int record) {
        merged.set(record);
        taken.set(record);
    }

    public void enterRoutines(List<Row> rows) {
        if (policy.stacks()) {
            rows.forEach(row -> givenToRoutines.set(RecordNumbers.of(row)));
        }
    }

    /** Notes that the rows of two records became one, so that neither can go to the stack without the other. */
    public void merged(int kept, int absorbed) {
        if (policy.stacks()) {
            ties.merged(kept, absorbed);
            for (int record : new int[] {kept, absorbed}) {
                if (isKnown(record)) {
                    merged.set(record);
                }
            }
        }
    }

    /** Notes a key in the target that the record gives. */
    public void hasKey(int record, Object targetKey) {
        if (record >= 1 && record <= records) {
            ties.hasKey(record, targetKey);
        }
    }

    public boolean isTaken(int record) {
        return taken.get(record);
    }

    public int count() {
        return taken.cardinality();
    }

    /** Whether records were taken since the rows were last rid of them. */
    public boolean hasNewRecords() {
        return !taken.equals(alreadyRemoved);
    }

    public BitSet records() {
        return (BitSet) taken.clone();
    }

    public BitSet recordsGivenToRoutines() {
        return (BitSet) givenToRoutines.clone();
    }

    /** Those given to the routines whose rows have not been taken out. */
    public BitSet recordsOnTheirWay() {
        BitSet onTheirWay = recordsGivenToRoutines();
        onTheirWay.andNot(alreadyRemoved);
        return onTheirWay;
    }

    /** As they were extracted. The caller must not change them. */
    public List<Row> sourceRows(BitSet wanted) {
        return wanted.stream()
                .mapToObj(record -> original().rows().get(record - 1))
                .toList();
    }

    /** Holds back what must wait behind the errors so far, and returns the rows that go on. */
    public List<Row> withoutErrors(List<Row> rows) {
        holdDependents(rows);
        if (!hasNewRecords()) {
            return rows;
        }
        List<Row> sound = new ArrayList<>(rows);
        sound.removeIf(row -> isKnown(RecordNumbers.of(row)) && taken.get(RecordNumbers.of(row)));
        alreadyRemoved.or(taken);
        return sound;
    }

    /** Takes the records that were merged with taken ones, and the later ones of their keys. */
    public void holdDependents(List<Row> rows) {
        if (taken.isEmpty()) {
            return;
        }
        if (!policy.holdKey().isEmpty()) {
            int[] slots = policy.holdKey().stream().mapToInt(sourceType::slotOf).toArray();
            Stream.of(
                            taken.stream(),
                            merged.stream(),
                            rows.stream().mapToInt(RecordNumbers::of).filter(this::isKnown))
                    .flatMapToInt(some -> some)
                    .forEach(record -> noteSourceKey(record, slots));
        }
        for (int record : ties.dependingOn(taken)) {
            if (record < 1 || record > records) {
                throw inseparable();
            }
            taken.set(record);
        }
    }

    private void noteSourceKey(int record, int[] slots) {
        if (!withSourceKey.get(record)) {
            withSourceKey.set(record);
            Row source = original().rows().get(record - 1);
            ties.hasKey(
                    record,
                    new SourceKey(Arrays.stream(slots).mapToObj(source::get).toList()));
        }
    }

    private record SourceKey(List<Object> values) {}

    /** How many rows that a merge had absorbed have been taken since the last call. */
    public int takeUnmerged() {
        int before = unmerged;
        unmerged = taken.isEmpty() ? 0 : ties.absorbedAmong(taken);
        return unmerged - before;
    }

    public PackageFailure inseparable() {
        LoadMessage first = failed.isEmpty() ? held(taken.nextSetBit(0)) : failed.get(failed.firstKey());
        Objects.requireNonNull(first);
        return new PackageFailure(LoadMessage.error(
                packageNumber,
                first.record(),
                first.where(),
                first.line(),
                first.text()
                        + " The row cannot go to the error stack, because a routine mixes it with other rows or does not keep their RECORD."
                        + " Remove the cause, or give each row that the routine leaves the RECORD of its source row."));
    }

    public List<ErrorRow> errorRows() {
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
                        failed.getOrDefault(record, held(record)),
                        unreadable.getOrDefault(
                                record, sourceType.format(source.rows().get(record - 1)))))
                .toList();
    }

    private LoadMessage held(int record) {
        return LoadMessage.error(packageNumber, record, Place.NONE, 0, merged.get(record) ? MERGED : HELD);
    }

    private ExtractedRows original() {
        if (original == null) {
            original = readAgain.get();
        }
        return original;
    }
}
