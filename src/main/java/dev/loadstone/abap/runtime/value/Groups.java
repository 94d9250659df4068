package dev.loadstone.abap.runtime.value;

import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.Type;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The groups of a GROUP BY: first it is filled, then a loop moves through it. */
public final class Groups {
    private final Table source;
    private final Table keys;
    private final List<List<Row>> members = new ArrayList<>();
    private final List<Integer> firstIndexes = new ArrayList<>();
    private List<Integer> order = List.of();
    private int current = -1;

    private Groups(Table source, Type keyType) {
        this.source = source;
        keys = Table.of(
                new TableType(TableType.Kind.HASHED, keyType, List.of(TableType.wholeRow(keyType)), true, List.of()));
    }

    public static Groups of(Table source, Type keyType) {
        return new Groups(source, keyType);
    }

    public void add(Run run, Cell key, Cursor at) {
        Row line = keys.lineOf(key);
        int group = keys.findByKey(run, line);
        if (group < 0) {
            group = members.size();
            keys.add(line);
            members.add(new ArrayList<>());
            firstIndexes.add(source.tabix(at.position()));
        }
        members.get(group).add(at.row());
    }

    /** Ends the filling. The direction is 1 for ascending keys, -1 for descending ones, 0 for the order found. */
    public void arrange(int direction) {
        order = IntStream.range(0, members.size())
                .boxed()
                .sorted((one, other) ->
                        direction * Integer.signum(keys.primaryKey().compare(keys.row(one), keys.row(other))))
                .toList();
    }

    public boolean next() {
        return ++current < order.size();
    }

    public int count() {
        return order.size();
    }

    /** The place of the current group in the loop, from 1. */
    public int number() {
        return current + 1;
    }

    public Cell key() {
        return keys.cell(order.get(current));
    }

    public int size() {
        return members.get(order.get(current)).size();
    }

    /** The table index of the group's first row. */
    public int firstIndex() {
        return firstIndexes.get(order.get(current));
    }

    public Row first() {
        return members.get(order.get(current)).get(0);
    }

    /** The rows themselves, in a table of their own. */
    public Table members() {
        Table table = Table.of(TableType.standard(source.type().row()));
        table.adopt(members.get(order.get(current)));
        return table;
    }
}
