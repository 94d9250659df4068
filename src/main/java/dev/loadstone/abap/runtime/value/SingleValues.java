package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import java.util.List;

/** Looks a value up in a long table of ranges that are all I EQ, as routines build them from a package's keys. */
public final class SingleValues {
    private static final int SHORTEST = 32;

    private final Key signAndOption;
    private final Key low;
    private final Row probe;

    SingleValues(Table ranges) {
        Structure line = ranges.type().line();
        signAndOption = new Key(List.of(Column.of(line, 0), Column.of(line, 1)));
        low = new Key(List.of(Column.of(line, 2)));
        probe = ranges.newLine();
        probe.setText(0, "I");
        probe.setText(1, "EQ");
    }

    /** Whether {@link #contain} can answer: the table is of that kind, and the value compares with LOW as it is. */
    public static boolean apply(Run run, Table ranges, Cell value) {
        Type lowType = ranges.type().line().typeAt(2);
        if (ranges.size() < SHORTEST
                || !run.indexesTables()
                || ranges.frozen() != null
                || !(lowType instanceof Scalar)
                || !(lowType.equals(value.type())
                        || (lowType.is(Scalar.Kind.C) && value.type().is(Scalar.Kind.C)))) {
            return false;
        }
        SingleValues values = ranges.indexes().singleValues();
        return ranges.indexes().allMatch(run, values.signAndOption, values.probe);
    }

    public static boolean contain(Run run, Table ranges, Cell value) {
        SingleValues values = ranges.indexes().singleValues();
        values.probe.set(2, value.get());
        return ranges.indexes().next(run, values.low, values.probe, 0, false) >= 0;
    }
}
