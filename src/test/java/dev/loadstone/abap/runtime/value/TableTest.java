package dev.loadstone.abap.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import dev.loadstone.abap.runtime.RecordingHost;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.Structure;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.data.row.Row;
import dev.loadstone.model.definition.DtpDefinition;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Each kind of table against a plain list of key and payload pairs. */
class TableTest {
    private static final Structure LINE =
            new Structure(List.of(new Structure.Component("K", Scalar.INT), new Structure.Component("V", Scalar.INT)));
    private static final List<Column> KEY = List.of(Column.of(LINE, 0));

    private final Run run = new Run(new RecordingHost(), DtpDefinition.Buffering.AUTO);

    @Property(tries = 150, seed = "3")
    void everyKindAgreesWithAListUnderRandomChanges(@ForAll long seed) {
        Random random = new Random(seed);
        TableType.Kind kind = List.of(TableType.Kind.STANDARD, TableType.Kind.SORTED, TableType.Kind.HASHED)
                .get(random.nextInt(3));
        boolean unique = kind == TableType.Kind.HASHED || (kind == TableType.Kind.SORTED && random.nextBoolean());
        TableType type = new TableType(kind, LINE, KEY, unique, List.of());
        Table table = Table.of(type);
        Search search = new Search(type, KEY, false);
        List<List<Integer>> expected = new ArrayList<>();
        for (int step = 0; step < 600; step++) {
            int key = random.nextInt(60);
            int first = expected.stream().map(pair -> pair.get(0)).toList().indexOf(key);
            int found = search.find(run, table, row(key, 0));
            assertThat(found < 0 ? null : pair(table.row(found))).isEqualTo(first < 0 ? null : expected.get(first));
            int action = random.nextInt(30);
            if (action < 8) {
                boolean free = !unique || first < 0;
                assertThat(table.add(row(key, step))).isEqualTo(free);
                int before = (int)
                        expected.stream().filter(pair -> pair.get(0) < key).count();
                if (free) {
                    expected.add(kind == TableType.Kind.SORTED ? before : expected.size(), List.of(key, step));
                }
            } else if (action < 10 && first >= 0) {
                table.delete(found);
                expected.remove(first);
            } else if (action == 10 && first >= 0 && kind == TableType.Kind.STANDARD) {
                Cell.at(table.row(found), 0, Scalar.INT).set(run, key / 2);
                expected.set(first, List.of(key / 2, expected.get(first).get(1)));
            }
        }
        assertThat(table.rows().stream().map(TableTest::pair)).containsExactlyElementsOf(expected);
    }

    @Property(tries = 300, seed = "4")
    void aLoopSeesEachRowOnceWhileRowsComeAndGo(@ForAll long seed) {
        Random random = new Random(seed);
        Table table = Table.of(TableType.standard(LINE));
        List<Integer> expected = new ArrayList<>();
        for (int key = 0; key < 40; key++) {
            table.add(row(key, 0));
            expected.add(key);
        }
        Deque<Integer> due = new ArrayDeque<>(expected);
        Cursor cursor = new Cursor(run, table, 1, Integer.MAX_VALUE);
        for (int fresh = 100; cursor.next(); fresh++) {
            Integer current = due.remove();
            assertThat(cursor.row().int32(0)).isEqualTo(current);
            int position = random.nextInt(expected.size());
            if (random.nextBoolean()) {
                table.delete(position);
                due.remove(/* element */ expected.remove(/* index */ position));
            } else if (position <= expected.indexOf(current)) {
                TableChanges.insertAt(run, table, row(fresh, 0), position + 1);
                expected.add(position, fresh);
            }
        }
        assertThat(due).isEmpty();
        assertThat(table.rows().stream().map(row -> row.int32(0))).containsExactlyElementsOf(expected);
    }

    private static Row row(int key, int payload) {
        Row row = Data.newRow(LINE);
        row.setInt32(0, key);
        row.setInt32(1, payload);
        return row;
    }

    private static List<Integer> pair(Row row) {
        return List.of(row.int32(0), row.int32(1));
    }
}
