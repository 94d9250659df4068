package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.data.row.Row;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A loop's place in a table. The table moves it when rows are inserted or deleted before it. */
public final class Cursor {
    /** Stands for a FROM or TO that a loop with STEP lacks, since the direction decides what that means. */
    public static final int NO_BOUND = Integer.MIN_VALUE;

    private final Run run;
    private final Table table;
    private final @Nullable Cursor outer;
    private final @Nullable SecondaryOrder order;
    private @Nullable Row guarded;
    private @Nullable Object standingBefore;
    private int last;
    private final int tabixBefore;
    private final int from;
    private @Nullable Search search;
    private @Nullable Row probe;
    private int position = -1;
    private int following;
    private boolean present;
    private int passes;
    private int step = 1;
    private int lowest;
    private boolean begun;

    /** Opens a loop over the indexes from and to, which count from 1. It must be closed. */
    public Cursor(Run run, Table table, int from, int to) {
        this.run = run;
        this.table = table;
        following = table instanceof HashedTable hashed ? hashed.first() : Math.max(from, 1) - 1;
        last = to;
        order = table instanceof IndexTable indexed ? indexed.order() : null;
        this.from = from;
        tabixBefore = run.tabix();
        outer = table.innermost();
        table.setInnermost(this);
    }

    /** Visits only the rows that the search finds. */
    public void restrict(Search rows, Row values) {
        search = rows;
        probe = values;
    }

    /** STEP. Backwards, the loop begins at its FROM too, so that is the higher bound. */
    public void stepBy(int size) {
        if (size == 0) {
            throw AbapException.fatal("STEP must not be 0");
        }
        step = size;
        int to = last;
        last = Integer.MAX_VALUE;
        limit(to);
        if (size < 0) {
            // The place after the first row to visit, as if the loop had just been there.
            position = from == NO_BOUND ? table.end() : from > table.end() ? 0 : Math.max(from, 1);
        }
    }

    /** A LOOP reads its TO before each pass. */
    public void limit(int to) {
        if (step < 0) {
            lowest = to == NO_BOUND ? 0 : to < 1 ? Integer.MAX_VALUE : to - 1;
        } else if (to != NO_BOUND) {
            last = to;
        }
    }

    /** The first pass begins at the nearest row, and each later one skips the rows that STEP leaves out. */
    private int stepped() {
        int direction = Integer.signum(step);
        long remaining = begun ? Math.abs((long) step) : 1;
        begun = true;
        int next = step < 0 ? Math.min(position, table.end()) - 1 : following;
        while (next >= 0 && next < table.end() && (table.rowOrNull(next) == null || --remaining > 0)) {
            next += direction;
        }
        return next < lowest ? -1 : next;
    }

    public boolean next() {
        run.tick();
        if (order != null) {
            release();
            run.setAppended(null);
            order.update();
        }
        int next = following;
        if (step != 1) {
            next = stepped();
        } else if (search != null && probe != null) {
            next = search.next(run, table, probe, next);
        } else {
            while (next < table.end() && table.rowOrNull(next) == null) {
                next++;
            }
        }
        present = next >= 0 && next < table.end() && next < last;
        if (present) {
            position = next;
            following = next + 1;
        }
        return present;
    }

    /** Begins a pass of a LOOP statement. */
    public void enter() {
        passes++;
        run.sy().setInt32(SystemFields.TFILL, table.size());
        run.setTabix(table.tabix(position));
        if (order != null && !RowStatus.isFrozen(row())) {
            guarded = row();
            standingBefore = guarded.standing;
            guarded.standing = order.unchangeable();
        }
    }

    private void release() {
        if (guarded != null && !RowStatus.isGone(guarded) && !RowStatus.isFrozen(guarded)) {
            guarded.standing = standingBefore;
        }
        guarded = null;
    }

    public void close() {
        release();
        table.setInnermost(outer);
    }

    /** Closes a LOOP statement. */
    public void leave() {
        close();
        run.setTabix(tabixBefore);
        run.setSubrc(passes > 0 ? 0 : 4);
    }

    public Table table() {
        return table;
    }

    public Row row() {
        return table.row(position);
    }

    /** See {@link Table#rowToRead}. */
    public Row rowToRead() {
        return table.rowToRead(position);
    }

    public int position() {
        return position;
    }

    /** The position, or a miss if the row has been deleted. */
    public int current() {
        return present && position < table.end() ? position : Search.MISS;
    }

    /** The RECORD of the package's row that the loop is at, or 0. */
    public int record() {
        return current() < 0 ? 0 : row().int32(row().size() - 1);
    }

    /** AT NEW and, with an empty key, AT FIRST. */
    public boolean beginsGroup(Key key) {
        return differsFromNeighbour(key, -1);
    }

    /** AT END OF and, with an empty key, AT LAST. */
    public boolean endsGroup(Key key) {
        return differsFromNeighbour(key, 1);
    }

    private boolean differsFromNeighbour(Key key, int direction) {
        if (current() < 0) {
            return false;
        }
        for (int other = position + direction; other >= 0 && other < table.end(); other += direction) {
            Row neighbour = table.rowOrNull(other);
            if (neighbour != null) {
                return !key.matches(neighbour, row());
            }
        }
        return true;
    }

    /** The work area inside AT: right of the key, text is filled with asterisks and all else is initial. */
    public Row masked(Key key) {
        Row masked = Data.copyRow(row(), table.type().line());
        List<Column> leaves = table.type().line().leaves();
        for (Column column : leaves.subList(key.columns().size(), leaves.size())) {
            boolean text = column.type() instanceof Scalar scalar && scalar.isCharacterLike() && !scalar.isString();
            Data.put(
                    masked, column, text ? "*".repeat(((Scalar) column.type()).length()) : Data.initial(column.type()));
        }
        return masked;
    }

    /** SUM: the work area with the totals of the rows that share the current row's key. */
    public Row totals(Key key, Row workArea) {
        if (current() < 0) {
            throw AbapException.fatal("SUM needs the loop's current row, which has been deleted");
        }
        Row totals = Data.copyRow(workArea, table.type().line());
        List<Column> numbers = TableChanges.summedColumns(table, key.columns());
        numbers.forEach(column -> Data.put(totals, column, Data.initial(column.type())));
        for (int direction : new int[] {-1, 1}) {
            for (int other = position + Math.min(direction, 0); other >= 0 && other < table.end(); other += direction) {
                Row member = table.rowOrNull(other);
                if (member != null && !key.matches(member, row())) {
                    break;
                }
                for (int index = 0; member != null && index < numbers.size(); index++) {
                    Data.put(totals, numbers.get(index), TableChanges.sum(totals, member, numbers.get(index)));
                }
            }
        }
        return totals;
    }

    @Nullable
    Cursor outer() {
        return outer;
    }

    void inserted(int at) {
        if (at <= position) {
            position++;
            following++;
        }
    }

    /** The shift is 1 where later rows move up, and 0 where a hole stays. */
    void deleted(int at, int shift) {
        if (at == position && present) {
            present = false;
        } else if (at < position) {
            position -= shift;
        }
        if (at < following) {
            following -= shift;
        }
    }

    public int tabix() {
        return table.tabix(position);
    }

    /** The position of a row that is about to be deleted. The loop's TO counts the rows as they were, so it moves up. */
    public int takeOut() {
        last -= last == Integer.MAX_VALUE ? 0 : 1;
        return position;
    }
}
