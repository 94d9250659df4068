package dev.loadstone.abap.check;

import dev.loadstone.abap.ast.TableStatement;
import dev.loadstone.abap.ir.Calls;
import dev.loadstone.abap.ir.Step;
import dev.loadstone.abap.ir.Value;
import dev.loadstone.abap.runtime.value.TextOrder;
import dev.loadstone.abap.type.Generic;
import dev.loadstone.abap.type.TableType;
import java.util.Collections;
import java.util.List;

/** Checks SORT. */
final class SortChecker {

    private SortChecker() {}

    static Step check(TableStatement.Sort sort, Value table) {
        if (TableOperands.typeOf(table).kind() == TableType.Kind.SORTED) {
            throw CheckAborted.expected(sort.table().at(), "a standard or hashed table to sort", table.type());
        }
        boolean asText = sort.asText() || sort.columns().stream().anyMatch(TableStatement.SortColumn::asText);
        if (asText && TableOperands.typeOf(table).row() != Generic.UNKNOWN) {
            return sortAsText(sort, table);
        }
        List<Boolean> descending = sort.columns().isEmpty()
                ? List.of(sort.descending())
                : sort.columns().stream()
                        .map(TableStatement.SortColumn::descending)
                        .toList();
        return Calls.run(
                table,
                "sort",
                ColumnResolver.key(
                        table,
                        sort.columns().stream()
                                .map(TableStatement.SortColumn::column)
                                .toList(),
                        descending));
    }

    private static Step sortAsText(TableStatement.Sort sort, Value table) {
        TableType type = TableOperands.typeOf(table);
        if (type.isGeneric()) {
            throw CheckAborted.unsupported(sort.at(), "SORT AS TEXT on a generic table");
        }
        List<TableStatement.SortColumn> named = sort.columns();
        TextOrder order = named.isEmpty()
                ? new TextOrder(
                        type.key(),
                        Collections.nCopies(type.key().size(), sort.descending()),
                        Collections.nCopies(type.key().size(), true))
                : new TextOrder(
                        named.stream()
                                .map(column -> ColumnResolver.of(type, column.column()))
                                .toList(),
                        named.stream()
                                .map(TableStatement.SortColumn::descending)
                                .toList(),
                        named.stream().map(TableStatement.SortColumn::asText).toList());
        return Calls.run(Calls.object(order), "sort", table);
    }
}
