package dev.loadstone.data.source.table.delta;

import dev.loadstone.data.source.table.query.QueryRows;
import dev.loadstone.data.source.table.query.SourceTable;
import dev.loadstone.data.source.table.query.SqlFragment;
import dev.loadstone.data.source.table.query.TableQuery;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Gathers what the parts of a delta want to know about each row besides its fields, and gives them their answers. */
final class RowProbe {
    private final List<String> columns = new ArrayList<>();
    private final Set<String> ofEveryRow = new HashSet<>();
    private final List<SqlFragment> conditions = new ArrayList<>();
    private final RowDigest digest = new RowDigest();

    final class Columns {
        private final int[] places;

        private Columns(List<String> names) {
            names.stream().filter(name -> !columns.contains(name)).forEachOrdered(columns::add);
            places = names.stream().mapToInt(columns::indexOf).toArray();
        }

        long digest(QueryRows row) {
            return digest.of(row, places);
        }

        long quickDigest(QueryRows row) {
            return RowDigest.quick(row, places);
        }

        String text(QueryRows row) {
            return Arrays.stream(places)
                    .mapToObj(place -> columns.get(place) + " = " + row.probed(place))
                    .collect(Collectors.joining(", "));
        }
    }

    record Flag(int place) {
        boolean isSet(QueryRows row) {
            return (row.flags() >> place & 1) == 1;
        }
    }

    /** A row without a key has its version for one. */
    record Identity(Columns keyColumns, Columns versionColumns) {
        long key(QueryRows row) {
            return keyColumns.quickDigest(row);
        }

        long version(QueryRows row) {
            return versionColumns.quickDigest(row);
        }
    }

    /** These are known only for rows within a window. */
    Columns inWindow(List<String> names) {
        return new Columns(names);
    }

    Columns always(List<String> names) {
        ofEveryRow.addAll(names);
        return new Columns(names);
    }

    Identity always(RowIdentity identity) {
        return new Identity(
                always(identity.key().isEmpty() ? identity.version() : identity.key()), always(identity.version()));
    }

    Flag flag(SqlFragment condition) {
        conditions.add(condition);
        return new Flag(conditions.size() - 1);
    }

    TableQuery.Probe toQuery(SourceTable table, SqlFragment windows) throws SQLException {
        return new TableQuery.Probe(table.describe(columns), Set.copyOf(ofEveryRow), windows, List.copyOf(conditions));
    }
}
