package dev.loadstone.abap.opensql;

import dev.loadstone.abap.ast.CodeProblem;
import dev.loadstone.abap.ast.Identifier;
import dev.loadstone.abap.ast.SqlExpression;
import dev.loadstone.abap.query.TableSource;
import dev.loadstone.abap.query.Term;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Spelling;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tables that the columns of a query can belong to: its own, then those of the queries around it. */
final class TableScope {
    private final HostScope abap;
    private final @Nullable TableScope outer;
    private final Map<String, TableSource.Numbered> tables;

    TableScope(HostScope abap, @Nullable TableScope outer, Map<String, TableSource.Numbered> tables) {
        this.abap = abap;
        this.outer = outer;
        this.tables = tables;
    }

    Collection<TableSource.Numbered> tables() {
        return tables.values();
    }

    TableSource.Numbered table(Identifier name) {
        for (TableScope scope = this; scope != null; scope = scope.outer) {
            TableSource.Numbered table = scope.tables.get(name.text());
            if (table != null) {
                return table;
            }
        }
        throw abap.fault(CodeProblem.unknownName(
                name.at(), "FROM names no table " + name + "." + Spelling.hint(name, tables.keySet()), name.text()));
    }

    boolean has(Identifier column) {
        return !holders(tables(), column).isEmpty() || (outer != null && outer.has(column));
    }

    Term.Column column(SqlExpression.Column column) {
        Identifier name = column.name();
        Identifier qualifier = column.table();
        Collection<TableSource.Numbered> candidates = qualifier == null ? tables() : List.of(table(qualifier));
        List<TableSource.Numbered> holders = holders(candidates, name);
        if (holders.size() == 1) {
            return holders.get(0).column(Name.of(name.text()));
        } else if (holders.size() > 1) {
            throw abap.fault(CodeProblem.syntax(
                    name.at(), "More than one table has a column " + name + ". Write table~" + name + "."));
        } else if (qualifier == null && outer != null && outer.has(name)) {
            return outer.column(column);
        }
        List<String> names = candidates.stream()
                .flatMap(table -> table.fields().stream())
                .map(field -> field.name().id())
                .toList();
        List<String> stores = candidates.stream()
                .flatMap(table -> table.tables().stream())
                .map(table -> table.table().store().name().toString())
                .toList();
        throw abap.fault(CodeProblem.unknownName(
                name.at(),
                "There is no column " + name + " in this table"
                        + (stores.isEmpty() ? "" : " of " + String.join(" or ", stores)) + "."
                        + Spelling.hint(name, names),
                Stream.concat(Stream.of(name.text()), stores.stream()).toArray(String[]::new)));
    }

    /** A field goes before a technical column of its name. */
    private static List<TableSource.Numbered> holders(Collection<TableSource.Numbered> tables, Identifier column) {
        Name name = Name.of(column.text());
        List<TableSource.Numbered> holders = tables.stream()
                .filter(table -> Field.find(table.fields(), name).isPresent())
                .toList();
        return !holders.isEmpty()
                ? holders
                : tables.stream()
                        .filter(table -> table instanceof TableSource.Table stored
                                && Field.find(stored.table().technicalFields(), name)
                                        .isPresent())
                        .toList();
    }
}
