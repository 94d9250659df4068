package dev.loadstone.abap.dynamic;

import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.value.Cell;
import dev.loadstone.abap.runtime.value.Comparisons;
import dev.loadstone.abap.runtime.value.Cursor;
import dev.loadstone.abap.runtime.value.Data;
import dev.loadstone.abap.runtime.value.Search;
import dev.loadstone.abap.runtime.value.Table;
import dev.loadstone.abap.type.Column;
import dev.loadstone.abap.type.Scalar;
import dev.loadstone.abap.type.TableType;
import dev.loadstone.abap.type.TypeRules;
import dev.loadstone.data.row.Row;
import java.util.ArrayList;
import java.util.List;

/** The {@code column = value} that every row of a dynamic WHERE must meet, so that a key or an index finds the rows. */
final class Equalities {

    private final TableType type;
    private final Row probe;
    private final List<Column> columns = new ArrayList<>();

    Equalities(Table table) {
        type = table.type();
        probe = table.newLine();
    }

    /** An equality that a search cannot stand for is left to the test of each row. */
    void add(String name, Cell value) {
        Column column = TableType.column(type.row(), name);
        if (column == null
                || columns.contains(column)
                || !(column.type() instanceof Scalar own && value.type() instanceof Scalar other)
                || !staysDistinct(own, TypeRules.comparison(own, other))) {
            return;
        }
        try {
            Object stored = value.as(own);
            if (Comparisons.cells(Cell.of(stored, own), value) == 0) {
                Data.put(probe, column, stored);
                columns.add(column);
            }
        } catch (AbapException misfit) {
            // The column cannot hold the value. If the comparison fails too, the first row's test says so.
        }
    }

    /** The texts {@code 1} and {@code 01}, for example, do not when they are compared as numbers. */
    private static boolean staysDistinct(Scalar own, Scalar compared) {
        return own.kind() == compared.kind()
                || switch (own.kind()) {
                    case C, D, T -> compared.is(Scalar.Kind.C) || compared.is(Scalar.Kind.STRING);
                    case I, INT8, P -> !compared.is(Scalar.Kind.F);
                    case N, STRING, X, XSTRING, F, DECFLOAT, EXACT -> false;
                };
    }

    void restrict(Cursor cursor) {
        if (!columns.isEmpty()) {
            cursor.restrict(new Search(type, columns, false), probe);
        }
    }
}
