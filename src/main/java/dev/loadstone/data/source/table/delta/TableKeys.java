package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.table.query.PostgresTable;
import dev.loadstone.data.source.table.query.TableAccess;
import dev.loadstone.model.definition.SourceDefinition;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns that order a table's rows and tell them apart. They need not be among the source's fields.
 *
 * @param order the source's key, then the primary key, which orders the rows that the former leaves tied
 * @param unique the primary key or another that the database enforces; empty if there is none
 */
public record TableKeys(List<String> order, List<String> unique) {
    public static TableKeys of(TableAccess access, SourceDefinition source) throws SQLException {
        List<String> primary = access.table().primaryKey();
        List<String> order = union(access.table().columnsOf(source.columnsOf(source.key())), primary);
        List<String> read =
                access.values().stream().map(value -> value.column().name()).toList();
        PostgresTable postgres = access.postgres();
        // The account may have no right to the columns of other indexes.
        List<List<String>> indexed = postgres == null
                ? List.of()
                : postgres.uniqueKeys().stream().filter(read::containsAll).toList();
        return new TableKeys(order, !primary.isEmpty() || indexed.isEmpty() ? primary : indexed.get(0));
    }

    /** Whether no two rows can be equal in the order's columns. */
    public boolean ordersFully() {
        return !unique.isEmpty() && order.containsAll(unique);
    }

    /** For ORDER BY. Of rows that the keys leave tied, the one with the newer stamp comes later, and so wins. */
    public List<String> orderBy(TableAccess access, @Nullable DeltaColumn stamp) {
        List<String> terms = new ArrayList<>();
        order.forEach(column -> terms.add("t." + access.table().quoted(column)));
        if (stamp != null && !ordersFully() && !order.contains(stamp.column().name())) {
            terms.addAll(stamp.order());
        }
        PostgresTable postgres = access.postgres();
        if (postgres != null && postgres.stored() && !terms.isEmpty() && !ordersFully()) {
            terms.add("t.ctid");
        }
        return terms;
    }

    static List<String> union(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
