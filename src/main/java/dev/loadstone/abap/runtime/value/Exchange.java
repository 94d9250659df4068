package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import java.util.List;

/** What passes between the engine and the routine that is running. */
public final class Exchange {
    /** The rows of {@code MONITOR}. */
    public static final Structure MONITOR_ROW = new Structure(List.of(
            new Structure.Component("MSGID", Scalar.character(20)),
            new Structure.Component("MSGTY", Scalar.FLAG),
            new Structure.Component("MSGNO", Scalar.numc(3)),
            new Structure.Component("MSGV1", Scalar.character(50)),
            new Structure.Component("MSGV2", Scalar.character(50)),
            new Structure.Component("MSGV3", Scalar.character(50)),
            new Structure.Component("MSGV4", Scalar.character(50)),
            new Structure.Component("DETLEVEL", Scalar.FLAG),
            new Structure.Component("RECNO", Scalar.INT),
            new Structure.Component("SKIPPED", Scalar.FLAG)));

    private static final Row NO_ROW = Data.newRow(MONITOR_ROW);

    private final Table monitor = Table.of(TableType.standard(MONITOR_ROW));
    private List<Row> given = List.of();
    private UnnumberedRows unnumbered = new UnnumberedRows();
    private List<Row> returned = List.of();
    private Row source = NO_ROW;
    private Row[] lookups = {};
    private Row target = NO_ROW;
    private boolean inRule;
    private boolean skipped;
    private int packageNumber;
    private long packagesBegun;

    public Table monitor() {
        return monitor;
    }

    public int packageNumber() {
        return packageNumber;
    }

    /** The package that a routine is given, as a table of the rows themselves. */
    public Table givenAs(TableType type) {
        Table table = Table.of(type);
        for (Row row : given) {
            // A routine may have deleted the row in an earlier run.
            if (row.standing != null) {
                row.standing = null;
            }
        }
        table.adopt(given);
        return table;
    }

    public void giveBack(Table table) {
        returned = table.rows();
    }

    /** The package in copies that lack RECORD. */
    public Table givenUnnumbered(TableType type) {
        return unnumbered.of(given, type);
    }

    public void giveBackNumbered(Table table, Structure numbered) {
        returned = unnumbered.numbered(table.rows(), numbered.prototype());
    }

    /** The row that a rule reads. */
    public Row source() {
        return source;
    }

    /** For a rehearsal of the rules. */
    public void rehearseWith(Row sourceRow) {
        source = sourceRow;
    }

    public Row lookup(int index) {
        return lookups[index];
    }

    public Row target() {
        return target;
    }

    /** Drops the row that a rule is working on. */
    public void skipRow() {
        skipped = true;
    }

    public void beginPackage(int number) {
        packagesBegun++;
        packageNumber = number;
    }

    public void beginRoutine(List<Row> rows) {
        given = rows;
        unnumbered = new UnnumberedRows();
        returned = List.of();
        inRule = false;
    }

    public List<Row> endRoutine() {
        List<Row> rows = returned;
        beginRoutine(List.of());
        return rows;
    }

    public void beginRule(Row sourceRow, Row[] lookupRows, Row targetRow) {
        source = sourceRow;
        lookups = lookupRows;
        target = targetRow;
        inRule = true;
        skipped = false;
    }

    public boolean skipped() {
        return skipped;
    }

    /** The RECORD of the row that a rule is working on, otherwise 0. */
    public int record() {
        return inRule ? source.int32(source.size() - 1) : 0;
    }

    /** Unlike the package's number, it also changes when a package is run again. */
    public long packagesBegun() {
        return packagesBegun;
    }
}
